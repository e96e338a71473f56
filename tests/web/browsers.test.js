// Firefox and WebKit, and what only a browser's real keys and buttons can show.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { openWindow } from "./support/window.js";

const OPTIONS = { timeout: 600_000, skip: process.platform !== "linux" && "it needs Xvfb" };
const MATCH = "?level=medium&seed=7";
/** Longer than the game takes a second press for a double one. */
const PAUSE_MS = 1000;

for (const browser of ["Firefox", "WebKit"]) {
  test(`${browser} plays a match through a reload in mid-row and an offline start`, OPTIONS, async (t) => {
    const { site, lines, hear, keys } = await openWindow(t, browser, MATCH);
    await hear("Stored for offline play.");
    keys("1 1 2 2 Return 2 5");
    await hear("Try 1 of 10: circle, circle, triangle, triangle. 1 in the right place, 1 in another position.");
    await hear("Slot 2, diamond.");
    keys("F5");
    await hear("Now: try 2 of 10. Slot 1, triangle. Slot 2, diamond.");
    await hear("Ready.");
    keys("2");
    await hear("Slot 3, triangle.");

    site.overrides.set("", (response) => response.destroy());
    keys("F5");
    await hear("Ready.");
    keys("6 Return");
    await hear("Cracked in 2 tries!");
    await hear("Play again.");
    await sleep(PAUSE_MS);
    keys("Return");
    await hear(browser === "WebKit" ? "Keep your progress." : "Now: try 1 of 10.");
    assert.deepEqual(lines.filter((line) => line.startsWith("Error")), []);
  });
}

test("Chromium's own Back closes one page at a time", OPTIONS, async (t) => {
  const { hear, keys } = await openWindow(t, "Chromium", MATCH);
  for (const [presses, page] of [["Escape", "Menu."], ["Tab Tab Tab Tab Return", "Settings."], ["Tab Tab Return", "Language."]]) {
    await sleep(PAUSE_MS);
    keys(presses);
    await hear(page);
  }
  await hear("English, chosen.");
  for (const page of ["Settings.", "Menu.", "Back at the board"]) {
    await sleep(PAUSE_MS);
    keys("alt+Left");
    await hear(page);
  }
});
