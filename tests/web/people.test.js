// Links, keys and presses as people really give them.

import assert from "node:assert/strict";
import { Keys } from "./support/devices.js";
import { KNOWN_MATCH, hearTry } from "./support/match.js";
import { browserTest } from "./support/visit.js";

browserTest("a link that a chat app escaped plays the same code", {}, async ({ tab }) => {
  for (const ampersand of ["&amp;", "&#38;"]) {
    await tab.open(`?ref=chat&level=medium${ampersand}seed=42`);
    await new Keys(tab).guess("1334");
    await tab.hear(/^Cracked in 1 try!$/);
    assert.equal(await tab.run(() => location.search + location.hash), "?ref=chat");
  }
});

browserTest("every key of the game is kept from the browser, and no other", {}, async ({ tab }) => {
  await tab.open(KNOWN_MATCH);
  const isKept = (init) =>
    tab.run((given) => {
      const event = new KeyboardEvent("keydown", { ...given, bubbles: true, cancelable: true });
      return !document.getElementById("game").dispatchEvent(event);
    }, init);
  for (const [key, code] of [["'", "Digit4"], ["&", "Digit1"], ["End", "Numpad1"], ["r", "KeyR"], ["PageDown", "PageDown"]]) {
    assert.ok(await isKept({ key, code }), key);
  }
  await new Keys(tab).guess("1");
  await hearTry(tab, 1, "4111");
  assert.ok(!(await isKept({ key: "F5", code: "F5" })));
  assert.ok(!(await isKept({ key: "r", code: "KeyR", ctrlKey: true })));
});

browserTest("lasting storage is asked for once there is something to keep", {}, async ({ tab }) => {
  await tab.page.addInitScript(() => {
    globalThis.asked = 0;
    navigator.storage.persist = async () => (globalThis.asked += 1) < 0;
  });
  await tab.open(KNOWN_MATCH);
  await tab.rest();
  assert.equal(await tab.run(() => globalThis.asked), 0);
  await tab.page.keyboard.type("1122\n1334\n\n");
  await tab.hear(/^Cracked in 2 tries!$/);
  await tab.control("again");
  assert.equal(await tab.run(() => globalThis.asked), 1);
});
