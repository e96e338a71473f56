import assert from "node:assert/strict";
import { Finger, Keys, Mouse } from "./support/devices.js";
import { browserTest } from "./support/visit.js";

/** As a desktop game with no site's address copies it. tests/app/features/dares.rs opens the same. */
const FROM_THE_DESKTOP = `In the game, choose Together, Challenge a friend, then Paste:
challenge=72RS-PT14-74BH&with=04f01sd2hq9ehdm6ok1ik00385n620831ekh51ob00000000000012qqbvl0`;

/** Like Safari, these work only while a gesture's own event is being handled. */
function standInForSafari({ hasSheet, pasted }) {
  const withinGesture = (use) => async (value) => {
    if (!["pointerup", "keydown", "click"].includes(globalThis.event?.type)) {
      throw new DOMException("No gesture", "NotAllowedError");
    }
    return use(value);
  };
  globalThis.sent = [];
  const writeText = withinGesture((text) => globalThis.sent.push(text));
  Object.defineProperty(navigator, "clipboard", { value: { writeText, readText: withinGesture(() => pasted) } });
  if (hasSheet) navigator.share = withinGesture(({ text }) => globalThis.sent.push(text));
}

function refuseTheClipboard() {
  const refuse = () => Promise.reject(new DOMException("Denied", "NotAllowedError"));
  Object.defineProperty(navigator, "clipboard", { value: { writeText: refuse, readText: refuse } });
  addEventListener("copy", ({ target }) => (globalThis.copied = target.value));
}

/** Presses a button that sends something, once, and returns the link's query. */
async function send(player, id) {
  const { tab } = player;
  await tab.run(() => (globalThis.sent = []));
  await player.press(id);
  await tab.hear(/^(Sent|Copied)\./);
  const sent = await tab.run(() => globalThis.sent);
  assert.equal(sent.length, 1);
  const link = sent[0].split("\n").at(-1);
  assert.ok(link.startsWith(`${tab.address}?challenge=`), link);
  return link.slice(tab.address.length);
}

browserTest("two phones play a series by links", { touch: true }, async ({ tab: ana, newVisitor }) => {
  const ben = await newVisitor();
  for (const tab of [ana, ben]) await tab.page.addInitScript(standInForSafari, { hasSheet: true });
  const [anasFinger, bensFinger] = [new Finger(ana), new Finger(ben)];
  await ana.open("?level=medium&seed=7");
  for (const row of ["1122", "3456", "2526"]) await new Keys(ana).guess(row);
  await anasFinger.press("share");
  await anasFinger.press("your-name");
  assert.deepEqual(await ana.run(() => globalThis.sent), []);
  await anasFinger.press("name");
  assert.equal(await ana.run(() => document.activeElement.tagName), "INPUT");
  // A phone's keyboard gives text, and no keys.
  for (const text of ["<i>Ana ", "Ż"]) await ana.page.keyboard.insertText(text);
  await ana.hear(/^<i>Ana Ż\.$/);
  await anasFinger.press("done");
  const dare = await send(anasFinger, "share");

  await ben.open(dare);
  await ben.hear(/^<i>Ana Ż dares you\. They cracked this code in 3 tries\./);
  await ben.control("skip");
  assert.equal(await ben.page.locator("i").count(), 0);
  await bensFinger.guess("2566");
  await ben.hear(/^Try 1 of 10: triangle, diamond, cross, cross\./);
  await new Keys(ben).guess("2526");
  await bensFinger.press("compare");
  await ben.hear(/try 2: square, star, diamond, cross\./);
  await bensFinger.press("counter");
  await new Keys(ben).guess("6611");
  const reply = await send(bensFinger, "share");

  await ana.open(reply.replace("&", "&amp;"));
  await ana.hear(/^A friend, try 1: triangle, diamond, cross, cross\./);
  await anasFinger.press("resume-dare");
  await ana.hear(/^A friend leads the series, 2 to 3\./);
  await new Keys(ana).guess("6611");
  await ben.open(await send(anasFinger, "share"));
  await ben.hear(/cracked your code in 1 try\.$/);
  await ben.open(dare);
  await ben.hear(/^You have played this code\./);
  await ana.open(dare);
  await ana.hear(/^This is your own link\./);
});

browserTest("a desktop's text is pasted, and replied to by keyboard", {}, async ({ tab }) => {
  await tab.page.addInitScript(standInForSafari, { pasted: FROM_THE_DESKTOP });
  await tab.open();
  const keys = new Keys(tab);
  for (const id of ["together", "challenges", "your-name"]) await new Mouse(tab).press(id);
  await keys.guess("Ben r2");
  await tab.shows("From Ben r2");
  await keys.press("paste");
  await tab.hear(/^Ana dares you\./);
  await keys.guess("2526");
  await tab.hear(/^You win, with 1 try against 3!$/);
  await send(keys, "share");
});

browserTest("without a clipboard, boxes do the pasting and the copying", {}, async ({ tab }) => {
  await tab.page.addInitScript(refuseTheClipboard);
  await tab.open();
  const mouse = new Mouse(tab);
  for (const id of ["together", "challenges", "paste"]) await mouse.press(id);
  await tab.page.locator("#copy textarea").click();
  await tab.page.keyboard.insertText(FROM_THE_DESKTOP.split("\n")[1]);
  await tab.hear(/^Ana dares you\./);
  await new Keys(tab).guess("2526");
  for (const id of ["share", "copy-text"]) await mouse.press(id);
  await tab.page.locator("#copy").getByRole("button", { name: "Copy" }).click();
  await tab.hear(/^Copied\./);
  assert.match(await tab.run(() => globalThis.copied), /\?challenge=72RS-PT14-74BH&with=\w+$/);
});

browserTest("a link's preview has a title, a description and a picture", {}, async ({ tab, site }) => {
  await tab.visit();
  const content = (name) => tab.page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  assert.equal(await content("title"), "Code Breaker");
  assert.match(await content("description"), /^A code is hidden/);
  const picture = site.files.get((await content("image")).split("/").slice(-2).join("/"));
  assert.deepEqual([picture.readUInt32BE(16), picture.readUInt32BE(20)], [1200, 630]);
});
