// The clipboard, chosen files and the date. What comes later waits here until the game takes it.

import { outcomeOf } from "./gestures.js";
import { showForCopying, showForPasting } from "./text-box.js";
import { wakeGame } from "./wake.js";

/** @type {{ copied?: boolean, sent?: boolean, pasted?: string, file?: Uint8Array }} */
const waiting = {};
let lastSent = "";

/** The local date, as in 2026-12-25. */
export function today() {
  const now = new Date();
  const twoDigits = (/** @type {number} */ number) => String(number).padStart(2, "0");
  return `${now.getFullYear()}-${twoDigits(now.getMonth() + 1)}-${twoDigits(now.getDate())}`;
}

/** A portal's frame has an address of its own, which changes with each upload. */
export function siteAddress() {
  return parent === window ? location.origin + location.pathname : undefined;
}

/** @param {Partial<typeof waiting>} news */
function tell(news) {
  Object.assign(waiting, news);
  wakeGame();
}

/**
 * @param {string} text
 * @param {string} failure What to say above the text if it cannot be copied.
 * @param {string} close
 */
export async function copyText(text, failure, close) {
  try {
    await outcomeOf("copy", text);
    tell({ copied: true });
  } catch {
    showForCopying(text, failure, close, () => tell({ copied: true }));
    tell({ copied: false });
  }
}

/**
 * @param {string} text
 * @param {string} failure
 * @param {string} close
 */
export async function sendText(text, failure, close) {
  lastSent = text;
  try {
    await outcomeOf("send", text);
    // A sheet that stayed open for an earlier text says nothing about the one on screen.
    if (text === lastSent) tell({ sent: true });
  } catch (error) {
    // The player closed the sheet, or still has it open.
    const isTheirChoice = error instanceof Error && ["AbortError", "InvalidStateError"].includes(error.name);
    if (!isTheirChoice) await copyText(text, failure, close);
  }
}

export async function askForPaste() {
  tell({ pasted: await outcomeOf("paste").catch(showForPasting) });
}

export function listenForPaste() {
  addEventListener("paste", (event) => {
    if (event.target instanceof HTMLInputElement) return;
    tell({ pasted: event.clipboardData?.getData("text") ?? "" });
  });
}

export function takeSent() {
  const { sent = false } = waiting;
  delete waiting.sent;
  return sent;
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

/** @param {number} mostBytes No more is read, however large the file is. */
export function chooseFile(mostBytes) {
  void outcomeOf("choose").then(async (file) => {
    const bytes = file?.slice(0, mostBytes).arrayBuffer();
    // The game reports a file that cannot be read as an empty one.
    tell({ file: new Uint8Array((await bytes?.catch(() => undefined)) ?? new ArrayBuffer(0)) });
  });
}

export function takeFile() {
  const { file } = waiting;
  delete waiting.file;
  return file;
}
