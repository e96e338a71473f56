// The golden values here are also pinned natively, since they can never change.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { Finger, Keys, Mouse } from "./support/devices.js";
import { hearTry } from "./support/match.js";
import { browserTest } from "./support/visit.js";

/** Replaces the clipboard with one that records, or with one that refuses. */
function standInClipboard(works) {
  const writeText = async (text) => {
    if (!works) throw new DOMException("Denied", "NotAllowedError");
    globalThis.copied = text;
  };
  Object.defineProperty(navigator, "clipboard", { value: { writeText }, configurable: true });
}

browserTest("the daily code is that of the local date, and is shared", {}, async ({ tab }) => {
  // It is still the 24th in Greenwich.
  await tab.devtools.send("Emulation.setTimezoneOverride", { timezoneId: "Pacific/Auckland" });
  await tab.page.addInitScript(() => {
    globalThis.Date = class extends Date {
      constructor(...values) {
        super(...(values.length > 0 ? values : ["2026-12-24T12:00Z"]));
      }
    };
  });
  await tab.open("?daily=today&level=hard");
  const keys = new Keys(tab);
  await keys.guess("43887");
  await tab.hear(/^Cracked in 1 try!$/);
  const shared = "Code Breaker: Hard daily 2026-12-25\nCracked in 1 try, without help\n🟢🟢🟢🟢🟢";

  await tab.run(standInClipboard, true);
  for (const id of ["share", "copy-text"]) await keys.press(id);
  await tab.hear(/^Copied\./);
  const copied = await tab.run(() => globalThis.copied);
  assert.ok(copied.startsWith(`${shared}\n`) && copied.includes(`\n${tab.address}?daily=2026-12-25&level=hard&`));

  await tab.run(standInClipboard, false);
  await tab.shows("Copy again");
  await keys.press("copy-text");
  await tab.hear(/could not be copied/);
  assert.equal(await tab.page.locator("#copy textarea").inputValue(), copied);
  await tab.page.locator("#copy").getByText("Close").click();
  await keys.press("back");
  await tab.shows("Today");
});

browserTest("a puzzle's seed gives the native puzzle, and a sheet downloads", {}, async ({ tab }) => {
  await tab.open("?level=hard&grade=4&seed=1");
  const rows = "61521=2,0 82625=1,2 61381=1,0 18567=1,1 11664=0,1".split(" ");
  for (const [index, row] of rows.entries()) {
    const answer = await hearTry(tab, index + 1, row.slice(0, 5), rows.length + 1);
    assert.equal(answer.join(), row.slice(6));
  }
  const keys = new Keys(tab);
  await keys.guess("67227");
  await tab.hear(/^Solved!$/);

  for (const id of ["leave", "more", "print"]) await keys.press(id);
  const download = tab.page.waitForEvent("download");
  await keys.press("print-puzzles");
  assert.equal((await download).suggestedFilename(), "code-breaker-puzzles.pdf");
  assert.match(await readFile(await (await download).path(), "latin1"), /^%PDF-.*%%EOF\s*$/s);
  await tab.hear(/^Saved as code-breaker-puzzles\.pdf/);
});

browserTest("a challenge opens from a link or a paste, and makes a link", {}, async ({ tab }) => {
  await tab.open("?challenge=72rs-pt14-74bh).");
  assert.equal(tab.page.url(), tab.address);
  const [keys, mouse] = [new Keys(tab), new Mouse(tab)];
  await keys.guess("2526");
  await tab.hear(/^Cracked in 1 try!$/);

  await tab.run(standInClipboard, true);
  await mouse.press("again");
  await keys.guess("6611");
  await tab.hear(/^Your challenge is ready to send\./);
  await mouse.press("copy-text");
  await tab.hear(/^Copied\./);
  const message = await tab.run(() => globalThis.copied);
  assert.ok(message.includes(`\n${tab.address}?challenge=`) && !message.includes("6611"), message);

  for (const id of ["back", "leave"]) await mouse.press(id);
  const paste = (text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  };
  await tab.run(paste, "72RS-PT14-74BJ");
  await tab.hear(/has a typo/);
  await tab.run(paste, message);
  await tab.hear(/^This is your own link\./);
  for (const id of ["resume-dare", "play-here"]) await mouse.press(id);
  await tab.control("check");
  await keys.guess("6611");
  await tab.hear(/^Cracked in 1 try!$/);
});

browserTest("the opponents and the largest board play in the browser", {}, async ({ tab }) => {
  await tab.open("?shifty=1&level=medium&seed=2");
  const keys = new Keys(tab);
  await keys.guess("1122");
  assert.deepEqual(await hearTry(tab, 1, "1122"), [1, 0]);

  for (const id of ["leave", "together", "strength-master"]) await keys.press(id);
  for (const id of ["level-medium", "start-in-head"]) await keys.press(id);
  await tab.hear(/^I play .* What does it score\?$/);
  await keys.guess("40");
  await tab.hear(/^Cracked in 1 try!$/);

  await tab.open("?board=6x10&tries=20&strict=1&count=1");
  await keys.guess("hh");
  await tab.hear(/^Try 1 of 20: /);
  await tab.hear(/^Possible codes: \d+\.$/);

  await tab.open("?board=5x4-distinct");
  await tab.hear(/^This link cannot start a match: .*as many pieces as positions\.$/);
});

browserTest("a lock of the Journey gives stars, which outlast a reload", {}, async ({ tab }) => {
  await tab.open("?journey=2");
  const keys = new Keys(tab);
  await keys.guess("4445");
  await tab.hear(/^Stars: 3 of 3\.$/);
  await tab.reload();
  await keys.press("journey");
  await tab.hear(/^3 of 360 stars\.$/);
});

const RIDDLE = `Crack the code! 🔐\r
1. 2\u00a09\u00a01 – One digit is right, and it’s in the right spot.\r
2. 245 ✓0 ⇄1\r
3. 463: Two digits are right, but both are misplaced.\r
4. ５７８＝０，０\r
5. 569 0 bulls 1 cow`;

browserTest("a riddle is pasted by Ctrl+V, shown, and played", {}, async ({ tab }) => {
  await tab.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await tab.open();
  const [keys, mouse] = [new Keys(tab), new Mouse(tab)];
  for (const id of ["more", "clues"]) await mouse.press(id);
  const paste = async (text) => {
    await tab.run((copied) => navigator.clipboard.writeText(copied), text);
    await tab.page.keyboard.press("Control+V");
  };
  await paste(`${RIDDLE}\n123 one is right`);
  await tab.hear(/^Line 7: “123 one is right”/);
  await paste(RIDDLE);
  await tab.hear(/^Possible codes: 1\.$/);
  await keys.press("start-clues");
  assert.ok(await tab.hear(/^Try 3 of 10: 4, 6, 3\. 0 in the right place, 2 in another position\.$/));
});

browserTest("a finger pastes a riddle into the box of a browser without a clipboard", { touch: true }, async ({ tab }) => {
  await tab.page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await tab.open();
  const finger = new Finger(tab);
  for (const id of ["more", "clues", "paste"]) await finger.press(id);
  await tab.page.locator("#copy textarea").focus();
  await tab.page.keyboard.insertText(RIDDLE);
  await tab.hear(/^Possible codes: 1\.$/);
  await finger.press("start-clues");
  assert.ok(await tab.hear(/^Try 5 of 10: 5, 6, 9\. 0 in the right place, 1 in another position\.$/));
});

browserTest("a heist comes from its link, outlasts a reload and ends in a text to share", {}, async ({ tab }) => {
  await tab.open("?heist=2026-12-20");
  const keys = new Keys(tab);
  for (const [place, code] of ["73785", "1631", "41544", "52352", "25514"].entries()) {
    if (place === 2) await tab.hear(/^Heist: lock 3 of 5\.$/).then(() => tab.reload());
    await tab.hear(new RegExp(`^Heist: lock ${place + 1} of 5\\.$`));
    await tab.control("check");
    await keys.guess(code);
  }
  await tab.hear(/^Heist over: 5 of 5 locks, 0 misses\.$/);
  await tab.run(standInClipboard, true);
  await new Mouse(tab).press("share");
  await tab.hear(/^Copied\./);
  const lines = ["Code Breaker: Heist 2026-12-20", "🟢🟢🟢🟢🟢", "Clean getaway!", "5 of 5 locks, 0 misses"];
  assert.equal(await tab.run(() => globalThis.copied), [...lines, `${tab.address}?heist=2026-12-20`].join("\n"));
});
