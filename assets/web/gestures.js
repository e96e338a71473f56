// Safari allows the clipboard, the share sheet and the file chooser only within the player's
// gesture, and the game acts a frame later. So the game says beforehand what each control will ask
// for, this starts it within the gesture, and the game then finds it under way.

import { canvas } from "./page.js";

/** @typedef {{ id: string, kind: keyof typeof STARTS, text: string }} Offer */

/** A finger that has moved further is scrolling. */
const TAP_PIXELS = 10;
/** The game may drop a second press that comes this soon, so it must ask for that one itself. */
const DOUBLE_PRESS_MS = 350;
const FILE_INPUT = "file";

/** Each is async, so that what a browser lacks is a rejection like any other. */
const STARTS = {
  send: async (/** @type {string} */ text) => navigator.share(toShare(text)),
  copy: async (/** @type {string} */ text) => navigator.clipboard.writeText(text),
  paste: async () => navigator.clipboard.readText(),
  choose: pickFile,
};

/** @type {Offer[]} */
let offers = [];
/** @type {{ offer: Offer, outcome: Promise<unknown> } | undefined} */
let underWay;

/**
 * Some targets keep only the `url` and others only the text, so a closing link goes into both.
 * @param {string} text
 * @returns {ShareData}
 */
function toShare(text) {
  const link = /\s(https?:\/\/\S+)$/.exec(text);
  if (!link) return { text };
  // Android's browsers join the two, which would show the link twice.
  const joins = navigator.userAgent.includes("Android");
  return { title: document.title, text: joins ? text.slice(0, link.index) : text, url: link[1] };
}

/** @returns {Promise<File | undefined>} */
function pickFile() {
  // Left over if its picker was cancelled.
  document.getElementById(FILE_INPUT)?.remove();
  const input = Object.assign(document.createElement("input"), { id: FILE_INPUT, type: "file", hidden: true });
  // An iPhone may discard one that is not in the page while its picker is open.
  document.body.append(input);
  return new Promise((resolve) => {
    input.onchange = () => {
      resolve(input.files?.[0]);
      input.remove();
    };
    input.click();
  });
}

/** @param {string} json */
export function offerGestures(json) {
  offers = JSON.parse(json);
}

/**
 * What the last gesture started, if it is this; otherwise it starts now.
 * @template {keyof typeof STARTS} Kind
 * @param {Kind} kind
 * @returns {ReturnType<(typeof STARTS)[Kind]>}
 */
export function outcomeOf(kind, text = "") {
  const started = underWay?.offer.kind === kind && underWay.offer.text === text && underWay.outcome;
  underWay = undefined;
  return /** @type {ReturnType<(typeof STARTS)[Kind]>} */ (started || STARTS[kind](text));
}

/** @param {string | undefined} id The control that is being pressed. */
export function startFor(id) {
  const offer = offers.find((it) => it.id === id);
  // A second press before the game has answered the first is the same wish.
  if (!offer || underWay?.offer === offer) return;
  underWay = { offer, outcome: STARTS[offer.kind](offer.text) };
  // The game hears of a failure when it asks.
  underWay.outcome.catch(() => {});
}

/** @param {() => import("./host.js").Control[]} controls */
export function watchGestures(controls) {
  /** @param {PointerEvent} event */
  function controlAt({ clientX, clientY }) {
    const { left, top } = canvas.getBoundingClientRect();
    const isWithin = (/** @type {number} */ at, /** @type {number} */ length) => at >= 0 && at <= length;
    const isUnder = (/** @type {import("./host.js").Control} */ it) =>
      isWithin(clientX - left - it.x, it.width) && isWithin(clientY - top - it.reach[0], it.reach[1] - it.reach[0]);
    return controls().filter(isUnder).at(-1)?.id;
  }
  /** @type {{ id?: string, x: number, y: number, isSecond: boolean } | undefined} */
  let down;
  let last = { x: 0, y: 0, time: -Infinity };
  canvas.addEventListener("pointerdown", (event) => {
    const { clientX: x, clientY: y, timeStamp } = event;
    const isSecond = timeStamp - last.time < DOUBLE_PRESS_MS && Math.hypot(x - last.x, y - last.y) < 3 * TAP_PIXELS;
    down = event.button === 0 ? { id: controlAt(event), x, y, isSecond } : undefined;
  });
  canvas.addEventListener("pointerup", (event) => {
    const isTap = down && Math.hypot(event.clientX - down.x, event.clientY - down.y) < TAP_PIXELS;
    if (isTap && !down?.isSecond && down?.id === controlAt(event)) startFor(down?.id);
    last = { x: event.clientX, y: event.clientY, time: event.timeStamp };
    down = undefined;
  });
  let lastKey = { key: "", time: -Infinity };
  canvas.addEventListener("keydown", ({ key, repeat, ctrlKey, altKey, metaKey, timeStamp }) => {
    const presses = ["Enter", " "].includes(key) && !(repeat || ctrlKey || altKey || metaKey);
    const isSecond = key === lastKey.key && timeStamp - lastKey.time < DOUBLE_PRESS_MS;
    lastKey = { key, time: timeStamp };
    if (presses && !isSecond) startFor(controls().find((it) => it.focused)?.id);
  });
}
