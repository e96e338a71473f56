import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Keys } from "./support/devices.js";
import { hearTry, KNOWN_MATCH } from "./support/match.js";
import { browserTest } from "./support/visit.js";

/** The codes that the desktop's tests pin for the largest seed, which needs all 64 bits. */
function goldenCodes() {
  const source = readFileSync(new URL("../../crates/core/tests/seeds.rs", import.meta.url), "utf8");
  const [easy, medium, hard] = JSON.parse(/\(u64::MAX, (\[.*?\])\)/.exec(source)[1]);
  return { easy, medium, hard };
}

browserTest("a seed gives the same code as on the desktop", {}, async ({ tab }) => {
  for (const [level, code] of Object.entries(goldenCodes())) {
    await tab.open(`?level=${level}&seed=${2n ** 64n - 1n}`);
    await new Keys(tab).guess(code);
    await tab.hear(/^Cracked in 1 try!$/);
  }
});

browserTest("parameters are used once, and the log tells the match", {}, async ({ tab, site }) => {
  await tab.open("?level=medium&ref=chat&seed=42&count=1&players=1#top");
  assert.equal(await tab.run(() => location.href), `${site.address}?ref=chat#top`);
  const keys = new Keys(tab);
  await keys.guess("1122");
  assert.deepEqual(await hearTry(tab, 1, "1122"), [1, 0]);
  await tab.hear(/^Possible codes: 256\.$/);
  for (let number = 2; number <= 10; number += 1) await keys.guess("5555");
  await tab.hear(/^Out of tries\. The code was circle, square, square, star\.$/);
  assert.equal((await tab.narration()).filter((line) => line === "Ready.").length, 1);

  const log = await tab.run(() => {
    for (let line = 1; line <= 500; line += 1) codeBreakerHost.narrate(`<b>${line}</b>`);
    return [...document.querySelector("#narration[role=log]").children].map((p) => p.textContent);
  });
  assert.ok(log.length >= 100 && log.length < 500, `${log.length} lines`);
  assert.equal(log.at(-1), "<b>500</b>");
});

browserTest("a bad parameter gives a message and the menu", {}, async ({ tab, site }) => {
  await tab.open("?level=impossible&seed=1");
  await tab.hear(/link.*level/i);
  await tab.control("together");
  assert.equal(await tab.run(() => location.href), site.address);
});

browserTest("Back closes each open panel, then leaves the page", {}, async ({ tab }) => {
  const keys = new Keys(tab);
  const goBack = () => tab.run(() => void setTimeout(() => history.back()));
  const entry = () => tab.run(() => navigation.currentEntry.index);
  const catchesBack = (times = 1) => tab.until("Back to be caught", async () => (await entry()) === times);
  const letsBackLeave = () => tab.until("no extra entry", async () => (await entry()) === 0);
  await tab.open(KNOWN_MATCH);

  await keys.keyboard.press("Escape");
  await keys.press("settings");
  await tab.control("full-screen");
  await keys.press("language");
  await catchesBack(3);
  await tab.rest();
  // Chrome's own button would skip an entry that is pushed in answer to it.
  await tab.run(() => {
    const { pushState } = history;
    globalThis.pushes = 0;
    history.pushState = (...values) => ((globalThis.pushes += 1), pushState.apply(history, values));
  });
  await goBack();
  await tab.control("export-and-import");
  await catchesBack(2);
  await tab.run(() => void setTimeout(() => history.go(-2)));
  await tab.control("check");
  await letsBackLeave();
  assert.equal(await tab.run(() => globalThis.pushes), 0);

  // Neither closing a panel in the game nor reloading under one leaves a dead entry.
  for (const close of [() => keys.keyboard.press("Escape"), () => tab.reload()]) {
    await keys.keyboard.press("Escape");
    await catchesBack();
    await close();
    await tab.control("check");
    await letsBackLeave();
  }
  await goBack();
  await tab.page.waitForURL("about:blank");
});

browserTest("twisted clues and a lie come through the address", {}, async ({ tab, site }) => {
  await tab.open("?board=4x5&clues=5133=0,3+3522=t3+32?1=3,0+3541=2,_");
  await tab.hear(/^Try 2 of 10: square, diamond, triangle, triangle\. 3 in all\.$/);
  await tab.hear(/^Try 3 of 10: square, triangle, covered, circle\. 3 in the right place, 0 in another position\.$/);
  await tab.hear(/^Try 4 of 10: square, diamond, star, circle\. 2 in the right place\.$/);
  await tab.hear(/^Possible codes: 1\.$/);
  assert.equal(await tab.run(() => location.href), site.address);

  await tab.open("?level=medium&liar=1");
  await tab.hear(/^One of the first three clues lies\.$/);
});

browserTest("with liar=1, exactly one of the linked clues is false", {}, async ({ tab }) => {
  await tab.open("?level=medium&liar=1&clues=1122=1,1+3344=0,1");
  await tab.hear(/^Exactly one clue lies\.$/);
  await tab.hear(/^Possible codes: 360\.$/);
});
