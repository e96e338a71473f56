// What outlasts Safari's erasure, and what leaves a chat app's browser. Chromium stands in for both.

import assert from "node:assert/strict";
import { Keys } from "./support/devices.js";
import { assertResumed, hearTry, KNOWN_MATCH, startMatch } from "./support/match.js";
import { browserTest } from "./support/visit.js";

function standInForSafari({ standalone }) {
  Object.defineProperties(navigator, { vendor: { value: "Apple Computer, Inc." }, standalone: { value: standalone } });
  // A blank page has none.
  if (navigator.storage) navigator.storage.persist = navigator.storage.persisted = async () => false;
}

/** Erases the storage while the page is away, as a week without a visit does. */
function eraseAtNextLoad() {
  if (globalThis.name === "erase") localStorage.clear();
  globalThis.name = "";
}

async function safari(tab, standalone = false) {
  await tab.page.addInitScript(standInForSafari, { standalone });
  await tab.page.addInitScript(eraseAtNextLoad);
  return tab;
}

async function afterAWeek(tab) {
  await tab.run(() => (globalThis.name = "erase"));
  await tab.reload();
}

/** Wins today's code on Medium, and returns once the address has that. */
async function winTheDay(tab) {
  await tab.page.clock.setFixedTime(new Date(2026, 11, 25, 12));
  await tab.open("?daily=today&level=medium");
  await new Keys(tab).guess("5642");
  await tab.hear(/^Stars: /);
  await tab.until("the link", () => tab.run(() => location.hash.startsWith("#own-progress=")));
  await tab.rest();
}

async function hearTheDay(tab) {
  await new Keys(tab).press("today");
  await tab.hear(/Days won: 1\./);
  await tab.page.locator("[data-id=start-daily][aria-description='Cracked in 1 try']").waitFor({ state: "attached" });
}

browserTest("an erased save comes back by itself, with its half-built row", {}, async ({ tab }) => {
  await (await safari(tab)).open(KNOWN_MATCH);
  await startMatch(tab, new Keys(tab));
  await new Keys(tab).press("menu");
  // The changes of a burst are copied together, a moment later.
  await tab.until("the copy", () => tab.run(() => String(history.state?.backup?.records).includes("13__")));
  await afterAWeek(tab);
  await assertResumed(tab, new Keys(tab));
});

/** While `tab` is away with a match, the storage is erased, and another tab begins one and does `play`. */
async function beginAnewElsewhere({ tab, newTab }, play) {
  await (await safari(tab)).open(KNOWN_MATCH);
  await startMatch(tab, new Keys(tab));
  await tab.page.goto("about:blank");
  const other = await safari(await newTab());
  await other.open();
  await other.run(() => (globalThis.name = "erase"));
  await other.open("?level=easy");
  await play(other);
  await other.until("its save", () => other.run(() => localStorage.getItem("code-breaker.save.solo")));
  await other.page.close();
  await tab.page.goBack({ waitUntil: "commit" });
  await tab.ready();
}

browserTest("a tab's match comes back after another tab has opened an empty board", {}, async (visit) => {
  await beginAnewElsewhere(visit, (other) => other.rest());
  await assertResumed(visit.tab, new Keys(visit.tab));
});

browserTest("a match begun since the erasure stays, and the older one's tries wait for its code", {}, async (visit) => {
  const { tab } = visit;
  await beginAnewElsewhere(visit, async (other) => {
    await new Keys(other).press("piece-1");
    await other.rest();
  });
  await tab.hear(/^Now: try 1 of 10\. Slot 1, circle\./);
  await new Keys(tab).press("erase");
  await tab.rest();
  await tab.open(KNOWN_MATCH);
  await hearTry(tab, 1, "1122");
});

browserTest("a save too long for the entry comes back from the address", {}, async ({ tab }) => {
  await winTheDay(await safari(tab));
  await tab.run(() => localStorage.setItem("code-breaker.save.solo-damaged-1", "x".repeat(400_000)));
  for (const id of ["leave", "back"]) await new Keys(tab).press(id);
  await tab.until("no records", () => tab.run(() => !history.state.panel && !history.state.backup.records));
  await afterAWeek(tab);
  await hearTheDay(tab);
});

browserTest("the home screen's app starts with the progress, and a stranger is asked", {}, async ({ tab, newVisitor }) => {
  await winTheDay(await safari(tab));
  assert.equal(await tab.page.locator("link[rel=manifest]").count(), 0);
  const added = await tab.run(() => location.hash);

  const app = await safari(await newVisitor(), true);
  await app.page.clock.setFixedTime(new Date(2026, 11, 25, 13));
  await app.open(added);
  await hearTheDay(app);
  await app.open(`?challenge=72RS-PT14-74BH${added}`);
  await hearTheDay(app);
  assert.equal(await app.run(() => location.search + location.hash), "");

  const stranger = await safari(await newVisitor(), true);
  await stranger.open();
  await stranger.rest();
  await stranger.open(`?again${added}`);
  await stranger.hear(/^This link adds 1 finished match and 1 daily result\./);
});

browserTest("a progress link opens in a new page and in an open one", {}, async ({ tab, newVisitor }) => {
  await tab.page.addInitScript(() => (navigator.share = async ({ url }) => (globalThis.sent = url)));
  await tab.page.clock.setFixedTime(new Date(2026, 11, 25, 12));
  await tab.open("?daily=today&level=medium");
  await new Keys(tab).guess("5642");
  for (const id of ["leave", "settings", "export-and-import", "progress-link"]) await new Keys(tab).press(id);
  await tab.hear(/^Sent\./);
  const fragment = (await tab.run(() => globalThis.sent)).slice(tab.address.length);
  assert.match(fragment, /^#progress=\w+$/);

  const phone = await newVisitor();
  await phone.open(fragment);
  await phone.hear(/^This link adds 1 finished match and 1 daily result\./);
  assert.equal(await phone.run(() => location.hash), fragment);
  await new Keys(phone).press("import-all");
  await phone.hear(/^The save was imported\./);
  await phone.until("a clean address", () => phone.run(() => location.hash === ""));
  await phone.rest();
  await phone.visit(fragment);
  await phone.hear(/^This link has no match that you lack\./);
});

/** Its sheet, if it has one, opens only within a gesture's own event. */
function standInForAChatApp({ hasSheet }) {
  Object.defineProperty(navigator, "userAgent", { value: "Mozilla/5.0 (iPhone) Mobile/15E148 Instagram 300" });
  navigator.canShare = () => hasSheet;
  navigator.share = async ({ files }) => {
    if (globalThis.event?.type !== "click") throw new DOMException("No gesture", "NotAllowedError");
    globalThis.sent = await files[0].text();
  };
}

for (const hasSheet of [true, false]) {
  const name = hasSheet ? "a chat app's sheet takes the export" : "a chat app with no sheet claims no download";
  browserTest(name, {}, async ({ tab }) => {
    await tab.page.addInitScript(standInForAChatApp, { hasSheet });
    await tab.open();
    for (const id of ["settings", "export-and-import", "export"]) await new Keys(tab).press(id);
    if (hasSheet) await tab.page.locator("#copy").getByRole("button", { name: "Send" }).click();
    await tab.hear(hasSheet ? /^Sent code-breaker-save-.*\.ron\.$/ : /^This app may block downloads\./);
    assert.equal(await tab.run(() => globalThis.sent?.includes("version:3") ?? false), hasSheet);
    assert.ok(!(await tab.narration()).some((line) => line.startsWith("Saved")));
  });
}
