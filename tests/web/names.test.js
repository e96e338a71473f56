import assert from "node:assert/strict";
import { browserTest } from "./support/visit.js";

const FROM_NGUYEN =
  "?challenge=72RS-PT14-74BH&with=04hg1sd2hq9ehdm6ok1ik0089pjnauf1ne2ms0831ekh51ob00000000000007fj2ge0";

/** Keeps each text that leaves ink on a canvas. */
function watchLettering() {
  const { prototype } = CanvasRenderingContext2D;
  const { fillText } = prototype;
  globalThis.inked = [];
  prototype.fillText = function (text, x, y) {
    fillText.call(this, text, x, y);
    const { data } = this.getImageData(0, 0, this.canvas.width, this.canvas.height);
    if (data.includes(255)) globalThis.inked.push(text);
  };
}

browserTest("the browser draws a name that the typeface lacks, and none of its sentence", {}, async ({ tab }) => {
  await tab.page.addInitScript(watchLettering);
  await tab.open(FROM_NGUYEN);
  await tab.until("the name", () => tab.run(() => globalThis.inked.length > 0));
  assert.deepEqual(new Set(await tab.run(() => globalThis.inked)), new Set(["Nguyễn"]));
});
