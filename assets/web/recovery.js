// Gets over a lost graphics context. The engine cannot rebuild one, so the page reloads, and
// carries along in its history entry whatever the game could not save.

import { t } from "./language.js";
import { canvas, onReloadButton, showProblem, showWaiting } from "./page.js";

const MOST_RELOADS_IN_A_ROW = 2;
/** After this long in play, a loss is a new one and not the same fault again. */
const SETTLED_MS = 30_000;

/** @type {{ values: [string, string][], reloads: number } | undefined} */
const carried = history.state?.carried;
// Used once: at any later reload these values would be out of date.
if (carried) history.replaceState({ ...history.state, carried: undefined }, "");

const recalled = new Map(carried?.values);
const remembered = new Map(recalled);
let reloads = carried?.reloads ?? 0;
let recovering = false;

/**
 * @param {string} key
 * @param {string} text
 */
export function remember(key, text) {
  remembered.set(key, text);
}

/** @param {string} key */
export function recall(key) {
  return recalled.get(key);
}

export function noteGameStarted() {
  setTimeout(() => {
    if (!recovering) reloads = 0;
  }, SETTLED_MS);
}

/** The engine may fail on a lost context before the browser announces the loss. */
export function recoverIfContextLost() {
  if (!recovering && canvas.getContext("webgl2")?.isContextLost()) recover();
  return recovering;
}

function recover() {
  if (recovering) return;
  recovering = true;
  if (reloads >= MOST_RELOADS_IN_A_ROW) {
    onReloadButton(reloadWithSave);
    showProblem(t("page-graphics-failing"));
    return;
  }
  showWaiting(t("page-graphics-restarting"));
  // Phones take the context from hidden pages, and would take a new one too.
  if (document.hidden) {
    document.addEventListener("visibilitychange", reloadWithSave, { once: true });
  } else {
    reloadWithSave();
  }
}

function reloadWithSave() {
  const next = { values: [...remembered], reloads: reloads + 1 };
  history.replaceState({ ...history.state, carried: next }, "");
  location.reload();
}

canvas.addEventListener("webglcontextlost", (event) => {
  // Tells the browser that the page still wants graphics.
  event.preventDefault();
  recover();
});
