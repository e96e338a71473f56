/** Keys of the game that would also scroll the page, move the focus or navigate. */
const GAME_KEYS = new Set([
  "Tab",
  " ",
  "Backspace",
  "ArrowLeft",
  "ArrowRight",
  "ArrowUp",
  "ArrowDown",
]);

/**
 * Sends keys to the game without a click first, and leaves the browser its own shortcuts.
 * @param {HTMLCanvasElement} canvas
 */
export function giveInputToCanvas(canvas) {
  canvas.addEventListener("keydown", (event) => {
    const isShortcut = event.ctrlKey || event.altKey || event.metaKey;
    if (GAME_KEYS.has(event.key) && !isShortcut) event.preventDefault();
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // Safari zooms on a pinch whatever `touch-action` says.
  canvas.addEventListener("gesturestart", (event) => event.preventDefault());
  addEventListener("focus", () => canvas.focus());
  addEventListener("pointerup", () => canvas.focus());
}
