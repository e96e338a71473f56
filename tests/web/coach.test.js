import assert from "node:assert/strict";
import { Finger, Keys } from "./support/devices.js";
import { hearTry } from "./support/match.js";
import { browserTest } from "./support/visit.js";

browserTest("taps take a hint and notes, and reopen the match in a review", { touch: true }, async ({ tab }) => {
  await tab.open("?level=medium&seed=7");
  const finger = new Finger(tab);
  await new Keys(tab).guess("3344");
  await finger.press("hint");
  await tab.hear(/^Hint: .*Nothing scored in try 1, so square and star are not in the code\.$/);
  for (const id of ["suggest", "hint", "notes", "whole-code", "piece-1"]) await finger.press(id);
  await tab.hear(/^Noted: circle is crossed off\.$/);

  await tab.reload();
  await tab.hear(/^Noted as crossed off: circle, square and star\.$/);
  await new Keys(tab).guess("");
  await new Keys(tab).guess("2526");
  await tab.hear(/^Cracked in \d tries!$/);

  await tab.reload();
  for (const id of ["statistics", "past-matches", "review-1"]) await finger.press(id);
  await tab.hear(/^You cracked it in \d tries\. Accuracy: \d+ of 100\.$/);
});

browserTest("marks and a supposition outlast a reload, and Control+Z undoes", { touch: true }, async ({ tab }) => {
  await tab.open("?level=medium&seed=7");
  const finger = new Finger(tab);
  await new Keys(tab).guess("4456");
  for (const id of ["mark-1-1", "drum-2", "suppose", "note-23", "close-card"]) await finger.press(id);
  await tab.hear(/^Noted: square is crossed off for slot 2\.$/);

  await tab.reload();
  await tab.hear(/^You are supposing\.$/);
  assert.equal((await tab.control("mark-1-1")).label, "Try 1, slot 1: star, not here");
  await finger.press("take-it-back");
  await tab.hear(/^Taken back\.$/);
  await tab.page.keyboard.press("Control+z");
  await tab.hear(/^Undone\.$/);
  await finger.press("keep-it");
  await tab.hear(/^Your marks are kept\.$/);
});

browserTest("the browser's hints on Hard are the native ones", {}, async ({ tab }) => {
  await tab.open("?level=hard&seed=7");
  const keys = new Keys(tab);
  await keys.guess("12345");
  assert.deepEqual(await hearTry(tab, 1, "12345"), [0, 2]);
  await keys.place("g");
  await tab.hear(/^Hint: Try /);
  await keys.guess("g");
  await hearTry(tab, 2, "21667");
});
