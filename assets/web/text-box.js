// Where the browser keeps the clipboard from the game, a box lets the player use it themselves.

import { t } from "./language.js";
import { canvas } from "./page.js";

const ID = "copy";

/**
 * @param {string} explanation
 * @param {{ value?: string, readOnly?: boolean, rows?: number }} properties
 * @param {HTMLButtonElement[]} buttons
 */
function show(explanation, properties, buttons) {
  document.getElementById(ID)?.remove();
  const dialog = Object.assign(document.createElement("dialog"), { id: ID });
  const box = Object.assign(document.createElement("textarea"), properties);
  const label = Object.assign(document.createElement("label"), { textContent: explanation });
  label.append(box);
  dialog.append(label, ...buttons);
  dialog.addEventListener("close", () => {
    dialog.remove();
    canvas.focus();
  });
  document.body.append(dialog);
  dialog.showModal();
  box.select();
  return { dialog, box };
}

/**
 * @param {string} textContent
 * @param {() => void} onclick
 */
function button(textContent, onclick, className = "") {
  return Object.assign(document.createElement("button"), { textContent, onclick, className });
}

/**
 * @param {string} text
 * @param {string} explanation
 * @param {string} close
 * @param {() => void} onCopied
 */
export function showForCopying(text, explanation, close, onCopied) {
  const copy = button(t("page-copy"), () => {
    box.select();
    // Unlike the clipboard's own interface, this works in a frame that has no permission.
    if (!document.execCommand("copy")) return;
    closeTextBox();
    onCopied();
  });
  const properties = { value: text, readOnly: true, rows: text.split("\n").length + 2 };
  const { box } = show(explanation, properties, [copy, button(close, closeTextBox, "plain")]);
}

/** @returns {Promise<string>} What was put into the box by the time it closed. */
export function showForPasting() {
  const { dialog, box } = show(t("page-paste-here"), { rows: 3 }, [button(t("page-close"), closeTextBox, "plain")]);
  // The box's own events tell it, so the page's listener for pastes must not.
  box.onpaste = (event) => event.stopPropagation();
  // A phone's keyboard pastes as if it typed, but many characters at once.
  box.oninput = (event) => {
    const { inputType, data } = /** @type {InputEvent} */ (event);
    if (inputType === "insertFromPaste" || (inputType === "insertText" && (data?.length ?? 0) > 1)) closeTextBox();
  };
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(box.value)));
}

/**
 * A press of its button is a fresh gesture for the share sheet.
 * @param {string} name
 * @param {() => void} send
 */
export function askToSend(name, send) {
  const sendNow = button(t("page-send"), () => {
    closeTextBox();
    send();
  });
  show(t("page-file-ready"), { value: name, readOnly: true, rows: 2 }, [sendNow, button(t("page-close"), closeTextBox, "plain")]);
}

/** A gamepad cannot reach the box, so it also closes with the game's own panel. */
export function closeTextBox() {
  /** @type {HTMLDialogElement | null} */ (document.getElementById(ID))?.close();
}
