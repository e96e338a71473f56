import assert from "node:assert/strict";
import { Finger, Gamepad, Keys, Mouse } from "./support/devices.js";
import { crack, hearTry, KNOWN_MATCH } from "./support/match.js";
import { browserTest } from "./support/visit.js";

/** From the menu through a panel, a whole match and the start of the next, back to the menu. */
async function playFromTheMenu(tab, player) {
  for (const id of ["help", "back", "play"]) await player.press(id);
  await tab.control("check");
  await crack(tab, player);
  await player.press("again");
  await tab.control("check");
  await player.press("leave");
  await tab.control("together");
}

browserTest("taps alone play a whole match", { touch: true }, async ({ tab }) => {
  await tab.open();
  await playFromTheMenu(tab, new Finger(tab));
});

browserTest("keys alone play a whole match, with no click first", {}, async ({ tab }) => {
  await tab.open();
  await playFromTheMenu(tab, new Keys(tab));
});

browserTest("a gamepad alone plays a whole match", {}, async ({ tab }) => {
  await tab.open();
  const gamepad = await Gamepad.plugIn(tab);
  await playFromTheMenu(tab, gamepad);

  const focused = await tab.focusedLabel();
  assert.ok(focused, "the focus shows");
  await gamepad.flickStick(0, 1);
  await tab.until("the stick to move the focus", async () => (await tab.focusedLabel()) !== focused);

  await gamepad.press("play");
  await gamepad.place("12");
  await gamepad.push("east");
  await gamepad.push("start");
  await tab.control("settings");
  await gamepad.push("east");
  await gamepad.guess("111");
  await hearTry(tab, 1, "1111");
});

browserTest("a gamepad rumbles on its own checks only", {}, async ({ tab }) => {
  await tab.open(KNOWN_MATCH);
  const gamepad = await Gamepad.plugIn(tab);
  await new Keys(tab).guess("2222");
  await hearTry(tab, 1, "2222");
  assert.deepEqual(await gamepad.rumbles(), []);

  await gamepad.guess("1111");
  await hearTry(tab, 2, "1111");
  const [{ duration, weakMagnitude }, ...others] = await gamepad.rumbles();
  assert.ok(duration >= 20 && duration <= 500, `${duration} ms`);
  assert.ok(weakMagnitude > 0 && weakMagnitude <= 0.5, `strength ${weakMagnitude}`);
  assert.deepEqual(others, []);
});

browserTest("two players take a round with the mouse, and swap", {}, async ({ tab }) => {
  await tab.open("?players=2&level=medium");
  const mouse = new Mouse(tab);
  const saidBefore = (await tab.narration()).length;
  await mouse.place("5526");
  await mouse.press("check");
  await tab.hear(/^The code is hidden\. Hand over the device\.$/);
  const saidWhileHiding = (await tab.narration()).slice(saidBefore).join("\n");
  assert.doesNotMatch(saidWhileHiding, /diamond|triangle|cross/i);
  const saved = await tab.run(() => Object.values(localStorage).join("\n"));
  assert.notEqual(saved, "");
  assert.doesNotMatch(saved, /\b5\W*5\W*2\W*6\b|diamond/i);

  await mouse.press("check");
  await mouse.guess("5255");
  assert.deepEqual(await hearTry(tab, 1, "5255"), [1, 2]);
  await mouse.guess("5526");
  await tab.hear(/^Cracked in 2 tries!$/);
  await mouse.press("again");
  await tab.shows("Hide the code");
});

browserTest("the game takes its own keys and leaves the browser the rest", {}, async ({ tab }) => {
  await tab.open(KNOWN_MATCH);
  await tab.run(() => {
    globalThis.taken = [];
    for (const type of ["keydown", "contextmenu"]) {
      addEventListener(type, (event) => {
        if (event.defaultPrevented) globalThis.taken.push(event.key ?? type);
      });
    }
  });
  const browserKeys = ["F5", "F11", "F12", "Control+r", "Control+1", "Control+Tab", "Alt+ArrowRight"];
  const gameKeys = ["Backspace", "ArrowDown", " ", "Tab"];
  for (const key of browserKeys) await tab.page.keyboard.press(key);
  await new Keys(tab).guess("2345");
  await hearTry(tab, 1, "2345");
  for (const key of gameKeys) await tab.page.keyboard.press(key);
  await tab.page.locator("main h1").click({ button: "right" });
  assert.deepEqual(await tab.run(() => globalThis.taken), [..."2345", "Enter", ...gameKeys, "contextmenu"]);
});
