import assert from "node:assert/strict";
import { Gamepad, Keys } from "./support/devices.js";
import { KNOWN_MATCH } from "./support/match.js";
import { browserTest, PHONE_ON_ITS_SIDE } from "./support/visit.js";

browserTest("at rest nothing is drawn, and a key, a resize or a pad wakes it", {}, async ({ tab }) => {
  await tab.open(KNOWN_MATCH);
  let gamepad;
  const stirs = {
    "a key": () => tab.page.keyboard.press("3").then(() => tab.hear(/^Slot 1.*square/)),
    "a resize": () => tab.resize(PHONE_ON_ITS_SIDE),
    "plugging in": async () => (gamepad = await Gamepad.plugIn(tab)),
    "a button": () => gamepad.push("east").then(() => tab.hear(/^Slot 1 cleared/)),
  };
  for (const [stir, cause] of Object.entries(stirs)) {
    const atRest = await tab.rest();
    await tab.frames(60);
    assert.equal(await tab.draws(), atRest, `drew before ${stir}`);
    await cause();
    await tab.until(`a frame after ${stir}`, async () => (await tab.draws()) > atRest);
  }
});

browserTest("reduced motion follows the browser", {}, async ({ tab }) => {
  await tab.page.emulateMedia({ reducedMotion: "reduce" });
  await tab.open();
  const keys = new Keys(tab);
  await keys.press("settings");
  await keys.focus("reduce-motion");
  await tab.hear(/^Reduce motion, on\./);

  const atRest = await tab.rest();
  await tab.page.emulateMedia({ reducedMotion: "no-preference" });
  await tab.until("a new picture", async () => (await tab.draws()) > atRest);
  await keys.focus("back");
  await keys.focus("reduce-motion");
  await tab.hear(/^Reduce motion, off\./);
});
