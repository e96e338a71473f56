import assert from "node:assert/strict";
import { Finger, Keys } from "./support/devices.js";
import { hearTry } from "./support/match.js";
import { browserTest } from "./support/visit.js";

browserTest("taps take a hint and notes, and reopen the match in a review", { touch: true }, async ({ tab }) => {
  await tab.open("?level=medium&seed=7");
  const finger = new Finger(tab);
  await new Keys(tab).guess("3344");
  for (const label of ["Hint", "Tell me"]) await finger.press(label);
  await tab.hear(/^Try 1 scored nothing, so square and star are out\.$/);
  for (const label of ["Next", "Place it", "Notes", "star"]) await finger.press(label);
  await tab.hear(/^Noted: star is crossed off\.$/);

  await tab.reload();
  await tab.hear(/^Noted as crossed off: star\.$/);
  await new Keys(tab).guess("");
  await new Keys(tab).guess("2526");
  await tab.hear(/^Cracked in \d tries!$/);

  await tab.reload();
  for (const label of ["Statistics", "Past matches"]) await finger.press(label);
  await finger.press((await tab.labels()).find((label) => label.startsWith("1. Cracked")));
  await tab.hear(/Every guess was a good one!$/);
});

browserTest("the browser's hints on Hard are the native ones", {}, async ({ tab }) => {
  await tab.open("?level=hard&seed=7");
  const keys = new Keys(tab);
  await keys.guess("12345");
  assert.deepEqual(await hearTry(tab, 1, "12345"), [0, 2]);
  for (let presses = 0; !(await tab.labels()).includes("Place it"); presses += 1) {
    assert.ok(presses < 20, "the hint never reached a guess");
    await keys.place("h");
    await tab.hear(/Escape closes the hint\.$/);
    await tab.frames(2);
  }
  await keys.guess("h");
  await hearTry(tab, 2, "21667");
});
