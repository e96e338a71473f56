/** Besides these, the game takes every key that types a character. */
const NAMED_KEYS = new Set([
  ...["Tab", "Enter", "Backspace", "Delete", "Escape", "PageUp", "PageDown", "Dead"],
  ...["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"],
]);

/**
 * A piece's key goes by its place, whatever it types: on AZERTY, 4 would open Firefox's Quick Find.
 * @param {KeyboardEvent} event
 */
function isGameKey({ key, code }) {
  return [...key].length === 1 || NAMED_KEYS.has(key) || /^(Digit|Numpad)\d$/.test(code);
}

/**
 * Sends keys to the game without a click first, and leaves the browser its own shortcuts.
 * @param {HTMLCanvasElement} canvas
 */
export function giveInputToCanvas(canvas) {
  canvas.addEventListener("keydown", (event) => {
    const isShortcut = event.ctrlKey || event.altKey || event.metaKey;
    if (isGameKey(event) && !isShortcut) event.preventDefault();
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // Safari zooms on a pinch whatever `touch-action` says.
  canvas.addEventListener("gesturestart", (event) => event.preventDefault());
  addEventListener("focus", () => canvas.focus());
  addEventListener("pointerup", () => canvas.focus());
}
