// What the page itself shows: the loader, problems and the narration.

import { isEnglish, t } from "./language.js";

const NARRATION_LINES = 200;

export const canvas = /** @type {HTMLCanvasElement} */ (element("game"));
const progress = /** @type {HTMLProgressElement} */ (element("progress"));

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * The bar's end is the wasm's size, written into the page by the build. `Content-Length` would
 * not do: it counts compressed bytes when the host gzips.
 * @param {number} bytes
 */
export function showProgress(bytes) {
  progress.value = bytes;
  element("wheel").style.setProperty("--downloaded", String(progress.position));
  if (bytes >= progress.max) element("status").textContent = t("page-starting");
}

function hasProblem() {
  return !element("problem").hidden;
}

export function showGame() {
  if (hasProblem()) return;
  element("cover").hidden = true;
  canvas.focus();
}

/** @param {string} status */
export function showWaiting(status) {
  element("status").textContent = status;
  element("cover").hidden = false;
}

/**
 * Only the first problem is shown, since later ones follow from it.
 * @param {string} explanation
 * @param {unknown} [cause] Small print for a bug report.
 */
export function showProblem(explanation, cause = "") {
  if (hasProblem()) return;
  element("explanation").textContent = explanation;
  element("detail").textContent = String(cause).slice(0, 300);
  element("loader").hidden = true;
  element("problem").hidden = false;
  element("cover").hidden = false;
  element("stage").inert = true;
  element("reload").focus();
}

/** @param {() => void} reload What the Reload button does from now on. */
export function onReloadButton(reload) {
  element("reload").onclick = reload;
}

/**
 * @param {string} english For scripts.
 * @param {string} [spoken] For screen readers, in the player's language.
 */
export function appendNarration(english, spoken = english) {
  append(element("narration"), english);
  if (!isEnglish()) append(element("speech"), spoken);
}

/**
 * @param {HTMLElement} log
 * @param {string} line
 */
function append(log, line) {
  log.appendChild(document.createElement("p")).textContent = line;
  while (log.childElementCount > NARRATION_LINES) log.firstElementChild?.remove();
}
