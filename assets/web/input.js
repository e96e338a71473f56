// Gets keys and pointers to the canvas, also through the elements that lie over it.

import { canvas } from "./page.js";
import { tree } from "./tree.js";

/** Besides these, the game takes every key that types a character. */
const NAMED_KEYS = new Set([
  ...["Tab", "Enter", "Backspace", "Delete", "Escape", "PageUp", "PageDown", "Dead"],
  ...["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"],
]);
/** A screen reader's own shortcuts begin with these, and must not move its place. */
const MODIFIERS = new Set(["Shift", "Control", "Alt", "Meta", "CapsLock", "Insert"]);
/** In a field, only these are the game's. */
const LEAVING_KEYS = new Set(["Enter", "Escape", "Tab", "ArrowUp", "ArrowDown"]);
/** The click that belongs to a tap comes within this long of the finger lifting. */
const CLICK_DELAY_MS = 500;

/**
 * Sends keys to the game without a click first, and leaves the browser its own shortcuts.
 * @param {() => { focused: boolean }[]} controls The game's, in the order of Tab.
 */
export function giveInputToCanvas(controls) {
  canvas.addEventListener("keydown", (event) => {
    if (isGameKey(event) && !leavesTheFrame(event, controls())) event.preventDefault();
  });
  for (const element of [canvas, tree]) {
    element.addEventListener("contextmenu", (event) => event.preventDefault());
    // Safari zooms on a pinch whatever `touch-action` says.
    element.addEventListener("gesturestart", (event) => event.preventDefault());
  }
  addEventListener("focus", () => {
    if (document.activeElement === document.body) canvas.focus();
  });
  passKeysThrough();
  passPointersThrough();
}

/**
 * A piece's key goes by its place, whatever it types: on AZERTY, 4 would open Firefox's Quick Find.
 * @param {KeyboardEvent} event
 */
function isGameKey({ key, code, ctrlKey, altKey, metaKey }) {
  const isUsed = [...key].length === 1 || NAMED_KEYS.has(key) || /^(Digit|Numpad)\d$/.test(code);
  return isUsed && !(ctrlKey || altKey || metaKey);
}

/**
 * Past the last control, or back from the first, Tab belongs to the page around the game.
 * @param {KeyboardEvent} event
 * @param {{ focused: boolean }[]} controls
 */
function leavesTheFrame({ key, shiftKey }, controls) {
  return key === "Tab" && parent !== window && Boolean(controls.at(shiftKey ? 0 : -1)?.focused);
}

/** Enter and Space press the element that a reader has focused. Other keys are the game's. */
function passKeysThrough() {
  tree.addEventListener("keydown", (event) => {
    const presses = event.target instanceof HTMLButtonElement && ["Enter", " "].includes(event.key);
    const writes = isInField(event) && (event.isComposing || !LEAVING_KEYS.has(event.key));
    if (presses || writes || MODIFIERS.has(event.key) || !isGameKey(event)) return;
    event.preventDefault();
    canvas.focus();
    canvas.dispatchEvent(new KeyboardEvent("keydown", event));
  });
}

/**
 * The elements must catch pointers, or exploring by touch would not find them. The game handles a
 * real one itself, so its click is dropped, and one tap is one action.
 */
function passPointersThrough() {
  /** @type {Set<number>} */
  const down = new Set();
  /** @type {Set<number>} Those that came down on an element, and whose end the canvas awaits. */
  const passed = new Set();
  let liftedAt = -Infinity;
  addEventListener("pointerdown", (event) => isReal(event) && down.add(event.pointerId), true);
  addEventListener("pointercancel", (event) => down.delete(event.pointerId), true);
  addEventListener("pointerup", (event) => {
    if (!down.delete(event.pointerId)) return;
    liftedAt = event.timeStamp;
    if (!isInField(event) && !document.querySelector("dialog")) canvas.focus();
  });
  tree.addEventListener(
    "click",
    (event) => {
      const followsATap = event.detail > 0 && event.timeStamp - liftedAt < CLICK_DELAY_MS;
      if (event.isTrusted && followsATap) event.stopPropagation();
    },
    true,
  );
  tree.addEventListener("pointerdown", (event) => {
    if (!isReal(event) || isInField(event)) return;
    // The rest of the gesture then goes to the canvas, even if the element goes away.
    canvas.setPointerCapture(event.pointerId);
    passed.add(event.pointerId);
    passOn(event);
  });
  // Safari may leave a finger with its element despite the capture.
  for (const end of /** @type {const} */ (["pointerup", "pointercancel"])) {
    tree.addEventListener(end, (event) => passed.delete(event.pointerId) && passOn(event));
    canvas.addEventListener(end, (event) => passed.delete(event.pointerId));
  }
  // Otherwise the element would take the keyboard from the canvas.
  tree.addEventListener("mousedown", (event) => isInField(event) || event.preventDefault());
  tree.addEventListener("pointermove", passOn);
  // A control at the page's edge would stay lit after the mouse has left.
  tree.addEventListener("pointerout", (event) => event.relatedTarget || passOn(event));
  tree.addEventListener("wheel", (event) => canvas.dispatchEvent(new WheelEvent("wheel", event)));
}

/** @param {PointerEvent} event */
function passOn(event) {
  const copy = new PointerEvent(event.type, event);
  // The engine reads a move only from this list. The original's is measured from another element.
  copy.getCoalescedEvents = () => [copy];
  canvas.dispatchEvent(copy);
}

/** @param {Event} event */
function isInField({ target }) {
  return target instanceof HTMLInputElement;
}

/**
 * Browsers act out a screen reader's press with a pointer that has no size, or with a mouse whose
 * button bears no pressure. Only the id -1 means no pointer: Safari gives fingers other negative ones.
 * @param {PointerEvent} event
 */
function isReal({ isTrusted, pointerType, pointerId, width, pressure }) {
  const isActedOut = pointerId === -1 || width === 0 || (pointerType === "mouse" && pressure === 0);
  return isTrusted && !isActedOut;
}
