// What the game asks of the page. src/platform/web declares the same functions in Rust.

import { dropLeftoverEntry, setBackDepth, takeBackPresses } from "./back.js";
import { keepBackup, recallBackup, takeOpenedLink } from "./backup.js";
import { saveFile, takeSaved } from "./files.js";
import { offerGestures } from "./gestures.js";
import { browserLanguages, rememberLanguage, setLanguage, t } from "./language.js";
import { drawText } from "./lettering.js";
import * as requests from "./requests.js";
import { appendNarration, canvas, showGame, showProblem } from "./page.js";
import { noteGameStarted, recall, recoverIfContextLost, remember } from "./recovery.js";
import { holdLoops, loadSample, playNotes } from "./sound.js";
import { askForLastingStorage, storageKeys, storageLimit, storageWorks } from "./storage.js";
import { closeTextBox } from "./text-box.js";
import { fetchLanguage, takeLanguage } from "./translations.js";
import { showTree, takeActivated, takeRevealed, takeWritten } from "./tree.js";
import { hasVoice, say } from "./voice.js";
import { connectedGamepads, onWake, prefersReducedMotion } from "./wake.js";

/**
 * Something on screen that can be pressed, in CSS pixels from the canvas's corner.
 * @typedef {object} Control
 * @property {string} id
 * @property {string} label
 * @property {number} x
 * @property {number} y
 * @property {number} width
 * @property {number} height
 * @property {boolean} focused
 * @property {[number, number]} reach The top and the bottom of the part that is in view.
 */

/** Only once the game runs, since it fetches every language, and finds the wasm already cached. */
async function keepForOffline() {
  try {
    await navigator.serviceWorker.register("service-worker.js");
  } catch {
    // Plain http and denied storage rule it out, and the game plays all the same.
  }
}

function ready() {
  performance.mark("ready");
  showGame();
  noteGameStarted();
  dropLeftoverEntry();
  void keepForOffline();
}

/** An ampersand that a chat app escaped as a number starts the fragment. */
const ESCAPED_AMPERSAND = /&#(?:0*38|x0*26);/gi;

function wholeAddress() {
  return new URL(location.href.replace(ESCAPED_AMPERSAND, "&"));
}

function launchQuery() {
  return wholeAddress().search.slice(1);
}

/** @param {string} query */
function leaveInAddress(query) {
  history.replaceState(history.state, "", Object.assign(wholeAddress(), { search: query }));
}

/** @param {string} message */
function crashed(message) {
  if (recoverIfContextLost()) return;
  if (canvas.getContext("webgl2")) showProblem(t("page-crashed"), message);
  else showProblem(t("page-needs-feature", "WebGL2"));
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

/** @param {Uint32Array} pattern Milliseconds on and off in turn. */
function vibrate(pattern) {
  // Not every browser can, and asking before the first gesture logs an error.
  if (navigator.userActivation?.hasBeenActive ?? true) navigator.vibrate?.([...pattern]);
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
  showTree: guarded(showTree),
  takeActivated,
  takeRevealed,
  takeWritten,
  narrate: guarded(appendNarration),
  ready: guarded(ready),
  setLanguage: guarded(setLanguage),
  browserLanguages: () => browserLanguages().join(),
  rememberLanguage: guarded(rememberLanguage),
  fetchLanguage,
  takeLanguage,
  hasVoice: guarded(hasVoice, false),
  say: guarded(say),
  launchQuery: guarded(launchQuery, location.search.slice(1)),
  leaveInAddress: guarded(leaveInAddress),
  askForLastingStorage: () => void askForLastingStorage().catch(() => {}),
  storageLimit,
  hasFocus: () => document.hasFocus(),
  now: () => Date.now(),
  crashed: guarded(crashed),
  loadSample: guarded(loadSample),
  playNotes: guarded(playNotes),
  holdLoops: guarded(holdLoops),
  storageWorks: guarded(storageWorks, false),
  storageKeys: guarded(storageKeys),
  remember,
  recall: guarded((/** @type {string} */ key) => recall(key) ?? recallBackup(key)),
  keepBackup: guarded(keepBackup),
  takeOpenedLink,
  drawText: guarded(drawText, new Uint8Array()),
  setBackDepth: guarded(setBackDepth),
  takeBackPresses,
  canFullscreen: () => Boolean(document.fullscreenEnabled),
  isFullscreen: () => Boolean(document.fullscreenElement),
  setFullscreen: guarded(setFullscreen),
  rumble: guarded(rumble),
  vibrate: guarded(vibrate),
  prefersReducedMotion,
  onWake: guarded(onWake),
  closeCopyDialog: guarded(closeTextBox),
  today: requests.today,
  siteAddress: requests.siteAddress,
  copyText: requests.copyText,
  takeCopied: requests.takeCopied,
  canSend: () => typeof navigator.share === "function",
  sendText: requests.sendText,
  takeSent: requests.takeSent,
  offerGestures: guarded(offerGestures),
  askForPaste: requests.askForPaste,
  takePasted: requests.takePasted,
  saveFile: guarded(saveFile, false),
  takeSaved,
  chooseFile: guarded(requests.chooseFile),
  takeFile: requests.takeFile,
};
