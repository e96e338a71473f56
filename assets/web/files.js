// Hands a file to the player: as a download, or through the share sheet where an app drops those.

import { mayDropDownloads } from "./browser.js";
import { askToSend } from "./text-box.js";
import { wakeGame } from "./wake.js";

/** A download has long begun by then. */
const FILE_LIFETIME_MS = 60_000;

/** @type {string[]} */
const outcomes = [];

/**
 * @param {"saved" | "sent" | "offered"} outcome
 * @param {File} file
 */
function tell(outcome, file) {
  outcomes.push(`${outcome} ${file.name}`);
  wakeGame();
}

/** @param {File} file */
function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), FILE_LIFETIME_MS);
  // An app or a sandboxed frame drops a download without a word.
  tell(mayDropDownloads() || parent !== window ? "offered" : "saved", file);
}

/**
 * @param {File} file
 * @param {boolean} isWithinGesture
 */
async function send(file, isWithinGesture) {
  try {
    await navigator.share({ files: [file] });
    tell("sent", file);
  } catch (error) {
    const cause = error instanceof Error ? error.name : "";
    // Making the file may have taken longer than a gesture lasts.
    if (cause === "NotAllowedError" && !isWithinGesture) askToSend(file.name, () => void send(file, true));
    else if (cause !== "AbortError") download(file);
  }
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes A view of the game's memory, so it is copied.
 */
export function saveFile(name, bytes) {
  const type = name.endsWith(".pdf") ? "application/pdf" : "application/octet-stream";
  const file = new File([bytes.slice()], name, { type });
  if (mayDropDownloads() && navigator.canShare?.({ files: [file] })) void send(file, false);
  else download(file);
  return true;
}

export function takeSaved() {
  return outcomes.shift();
}
