// What the game asks of the page. src/platform/web declares the same functions in Rust.

import { dropLeftoverEntry, setBackCatches, takeBackPresses } from "./back.js";
import * as errands from "./errands.js";
import { appendNarration, showGame, showProblem } from "./page.js";
import { noteGameStarted, recall, recoverIfContextLost, remember } from "./recovery.js";
import { playSound } from "./sound.js";
import { connectedGamepads, onWake, prefersReducedMotion } from "./wake.js";

/**
 * Something on screen that can be pressed, in CSS pixels from the canvas's corner.
 * @typedef {object} Control
 * @property {string} label
 * @property {number} x
 * @property {number} y
 * @property {number} width
 * @property {number} height
 * @property {boolean} focused
 */

const START_PARAMETERS = [
  ...["level", "players", "seed", "count", "daily", "puzzle"],
  ...["grade", "challenge", "shifty", "board", "tries", "strict"],
];

/** @param {string} line */
function narrate(line) {
  appendNarration(line);
  if (line === "Ready.") {
    performance.mark("ready");
    showGame();
    noteGameStarted();
    dropLeftoverEntry();
  }
}

/** Takes the start parameters out of the address, so that a reload resumes the match. */
function launchQuery() {
  const address = new URL(location.href);
  const query = address.search.slice(1);
  for (const name of START_PARAMETERS) address.searchParams.delete(name);
  history.replaceState(history.state, "", address);
  return query;
}

/** @param {string} message */
function crashed(message) {
  if (recoverIfContextLost()) return;
  showProblem("Sorry, the game has crashed. Reload to go on from the last save.", message);
}

function storageWorks() {
  localStorage.getItem("");
  return true;
}

/** @param {boolean} on */
function setFullscreen(on) {
  if (on === Boolean(document.fullscreenElement)) return;
  const change = on ? document.documentElement.requestFullscreen() : document.exitFullscreen();
  // Refused without a recent gesture. The game polls `isFullscreen`, so its switch stays true.
  change.catch(() => {});
}

/**
 * @param {number} strength From 0 to 1.
 * @param {number} milliseconds
 */
function rumble(strength, milliseconds) {
  const effect = { duration: milliseconds, weakMagnitude: strength, strongMagnitude: strength };
  for (const pad of connectedGamepads()) {
    // Not every gamepad or browser can.
    pad.vibrationActuator?.playEffect("dual-rumble", effect).catch(() => {});
  }
}

/** @param {string} json */
function showControls(json) {
  host.controls = JSON.parse(json);
}

/**
 * An exception thrown through the game's frames would leave it stuck, so none may get out.
 * @template {unknown[]} Arguments
 * @template Answer
 * @param {(...values: Arguments) => Answer} action
 * @param {Answer} [fallback]
 * @returns {(...values: Arguments) => Answer | undefined}
 */
function guarded(action, fallback) {
  return (...values) => {
    try {
      return action(...values);
    } catch (error) {
      console.debug(`${action.name} failed:`, error);
      return fallback;
    }
  };
}

export const host = {
  /** @type {Control[]} */
  controls: [],
  showControls: guarded(showControls),
  narrate: guarded(narrate),
  launchQuery: guarded(launchQuery, location.search.slice(1)),
  crashed: guarded(crashed),
  playSound: guarded(playSound),
  storageWorks: guarded(storageWorks, false),
  remember,
  recall,
  setBackCatches: guarded(setBackCatches),
  takeBackPresses,
  canFullscreen: () => Boolean(document.fullscreenEnabled),
  isFullscreen: () => Boolean(document.fullscreenElement),
  setFullscreen: guarded(setFullscreen),
  rumble: guarded(rumble),
  prefersReducedMotion,
  onWake: guarded(onWake),
  closeCopyDialog: guarded(errands.closeCopyDialog),
  today: errands.today,
  siteAddress: errands.siteAddress,
  copyText: errands.copyText,
  takeCopied: errands.takeCopied,
  askForPaste: errands.askForPaste,
  takePasted: errands.takePasted,
  saveFile: guarded(errands.saveFile, false),
  chooseFile: guarded(errands.chooseFile),
  takeFile: errands.takeFile,
};
