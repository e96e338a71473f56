// Draws the loading page's door. As plain SVG, each kind of gradient has the graphics process
// compile a shader, and the game's start waits a second for them.

const MOST_PIXELS = 1024;

export function drawDoor() {
  const art = /** @type {HTMLTemplateElement} */ (document.getElementById("door-art")).content;
  const [gradients, ...layers] = art.children;
  for (const [index, layer] of layers.entries()) {
    layer.prepend(gradients.cloneNode(true));
    const canvas = /** @type {HTMLCanvasElement} */ (document.querySelectorAll("#door canvas")[index]);
    // The page works without its picture.
    draw(canvas, layer).catch(() => {});
  }
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Element} layer An `<svg>`, which has a width if it need not be sharp.
 */
async function draw(canvas, layer) {
  const sharp = Math.min(Math.ceil(canvas.offsetWidth * devicePixelRatio), MOST_PIXELS);
  const size = Number(layer.getAttribute("width")) || sharp;
  // Firefox draws no SVG that lacks a size.
  for (const side of ["width", "height"]) layer.setAttribute(side, String(size));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(layer))}`;
  await image.decode();
  canvas.width = canvas.height = size;
  // This option keeps the work off the graphics process.
  canvas.getContext("2d", { willReadFrequently: true })?.drawImage(image, 0, 0, size, size);
}
