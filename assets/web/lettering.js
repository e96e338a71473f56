// Draws a word with the browser's fonts, for scripts that the game's typeface lacks.

/**
 * @param {string} text
 * @param {boolean} isBold
 * @param {number} size All lengths are in pixels.
 * @param {number} height
 * @param {number} baseline
 * @param {number} margin Left and right.
 * @returns {Uint8Array} The ink of each pixel, row by row.
 */
export function drawText(text, isBold, size, height, baseline, margin) {
  const context = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!context) return new Uint8Array();
  const font = `${isBold ? 700 : 500} ${size}px system-ui, sans-serif`;
  context.font = font;
  const width = Math.ceil(context.measureText(text).width + 2 * margin);
  Object.assign(context.canvas, { width, height });
  // A new size resets it.
  context.font = font;
  context.fillText(text, margin, baseline);
  const { data } = context.getImageData(0, 0, width, height);
  return Uint8Array.from({ length: width * height }, (_, pixel) => data[4 * pixel + 3]);
}
