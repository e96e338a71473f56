// The clipboard, files and the date. What comes later waits here until the game takes it.

import { canvas } from "./page.js";
import { wakeGame } from "./wake.js";

/** A download has long begun by then. */
const FILE_LIFETIME_MS = 60_000;

/** @type {{ copied?: boolean, pasted?: string, file?: Uint8Array }} */
const waiting = {};

/** The local date, as in 2026-12-25. */
export function today() {
  const now = new Date();
  const twoDigits = (/** @type {number} */ number) => String(number).padStart(2, "0");
  return `${now.getFullYear()}-${twoDigits(now.getMonth() + 1)}-${twoDigits(now.getDate())}`;
}

export function siteAddress() {
  return location.origin + location.pathname;
}

/**
 * @param {string} text
 * @param {string} failure What to say above the text if it cannot be copied.
 * @param {string} close
 */
export async function copyText(text, failure, close) {
  try {
    await navigator.clipboard.writeText(text);
    waiting.copied = true;
  } catch {
    waiting.copied = false;
    showForCopying(text, failure, close);
  }
  wakeGame();
}

/**
 * Text on the canvas cannot be selected, so the page shows it.
 * @param {string} text
 * @param {string} failure
 * @param {string} close
 */
function showForCopying(text, failure, close) {
  document.getElementById("copy")?.remove();
  const dialog = Object.assign(document.createElement("dialog"), { id: "copy" });
  const rows = text.split("\n").length + 1;
  const box = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, rows });
  const button = Object.assign(document.createElement("button"), { textContent: close });
  const label = Object.assign(document.createElement("label"), { textContent: failure });
  label.append(box);
  dialog.append(label, button);
  button.onclick = () => dialog.close();
  dialog.onclose = () => {
    dialog.remove();
    canvas.focus();
  };
  document.body.append(dialog);
  dialog.showModal();
  box.select();
}

/** A gamepad cannot reach the dialog, so it closes with the game's own panel. */
export function closeCopyDialog() {
  /** @type {HTMLDialogElement | null} */ (document.getElementById("copy"))?.close();
}

export async function askForPaste() {
  try {
    waiting.pasted = await navigator.clipboard.readText();
  } catch {
    waiting.pasted = "";
  }
  wakeGame();
}

export function listenForPaste() {
  addEventListener("paste", (event) => {
    waiting.pasted = event.clipboardData?.getData("text") ?? "";
    wakeGame();
  });
}

export function takeCopied() {
  const { copied } = waiting;
  delete waiting.copied;
  return copied;
}

export function takePasted() {
  const { pasted } = waiting;
  delete waiting.pasted;
  return pasted;
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes A view of the game's memory, so it is copied.
 */
export function saveFile(name, bytes) {
  const type = name.endsWith(".pdf") ? "application/pdf" : "application/octet-stream";
  const href = URL.createObjectURL(new Blob([bytes.slice()], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), FILE_LIFETIME_MS);
  return true;
}

/** @param {number} mostBytes No more is read, however large the file is. */
export function chooseFile(mostBytes) {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.onchange = async () => {
    const bytes = input.files?.[0]?.slice(0, mostBytes).arrayBuffer();
    // The game reports a file that cannot be read as an empty one.
    waiting.file = new Uint8Array((await bytes?.catch(() => undefined)) ?? new ArrayBuffer(0));
    wakeGame();
  };
  input.click();
}

export function takeFile() {
  const { file } = waiting;
  delete waiting.file;
  return file;
}
