// What stays in the browser's history and address, and a window too large for its buffer.

import assert from "node:assert/strict";
import { Keys } from "./support/devices.js";
import { hearTry, KNOWN_MATCH } from "./support/match.js";
import { browserTest } from "./support/visit.js";

const DARE =
  "?challenge=72RS-PT14-74BH&with=04f01sd2hq9ehdm6ok1ik00385n620831ekh51ob00000000000012qqbvl0";

browserTest("Back closes the notes or a hint, and stays on the site", {}, async ({ tab }) => {
  await tab.open(KNOWN_MATCH);
  await new Keys(tab).guess("1122");
  await hearTry(tab, 1, "1122");
  const hasCard = async () => (await tab.controls()).some(({ id }) => id === "close-card");
  for (const key of ["n", "h"]) {
    await tab.page.keyboard.press(key);
    await tab.until("the card's entry", () => tab.run(() => history.state?.panel === 1));
    await tab.until("the card", hasCard);
    await tab.run(() => void setTimeout(() => history.back()));
    await tab.until("the card to close", async () => !(await hasCard()));
    await tab.control("check");
  }
});

browserTest("a dare stays in the address until it is played or left", {}, async ({ tab }) => {
  const query = () => tab.run(() => location.search);
  await tab.open(DARE);
  await new Keys(tab).guess("1122");
  await hearTry(tab, 1, "1122");
  assert.equal(await query(), DARE);
  await tab.reload();
  await hearTry(tab, 1, "1122");
  for (const id of ["menu", "leave"]) await new Keys(tab).press(id);
  await tab.until("a clean address", () => tab.run(() => !history.state?.panel && location.search === ""));
});

/** Stands in for a browser that gives a canvas at most 500 pixels a side. */
function limitDrawingBuffer() {
  for (const [name, side] of [["drawingBufferWidth", "width"], ["drawingBufferHeight", "height"]]) {
    Object.defineProperty(WebGL2RenderingContext.prototype, name, {
      get() {
        return Math.min(this.canvas[side], 500);
      },
    });
  }
  const { viewport } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.viewport = function (...area) {
    globalThis.drawnArea = area;
    return viewport.apply(this, area);
  };
}

browserTest("a window larger than its buffer is drawn whole", { viewport: { width: 1000, height: 600 } }, async ({ tab }) => {
  await tab.page.addInitScript(limitDrawingBuffer);
  await tab.open();
  await tab.rest();
  const canvas = await tab.run(() => [document.getElementById("game")].flatMap((it) => [it.width, it.height, it.clientWidth]));
  assert.deepEqual([canvas, await tab.run(() => globalThis.drawnArea)], [[500, 300, 1000], [0, 0, 500, 300]]);
});
