import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { Keys } from "./support/devices.js";
import { assertResumed, finishMatch, KNOWN_MATCH, startMatch } from "./support/match.js";
import { denyStorage, fillStorage } from "./support/storage.js";
import { browserTest } from "./support/visit.js";

browserTest("a reload in mid-row loses nothing", {}, async ({ tab }) => {
  await tab.open(KNOWN_MATCH);
  await startMatch(tab, new Keys(tab));
  await tab.reload();
  await assertResumed(tab, new Keys(tab));
});

browserTest("a closed tab loses nothing", {}, async ({ tab, newTab }) => {
  await tab.open(KNOWN_MATCH);
  await startMatch(tab, new Keys(tab));
  await tab.page.close();
  const next = await newTab();
  await next.open();
  await assertResumed(next, new Keys(next));
});

for (const [trouble, cause] of Object.entries({ denied: denyStorage, full: fillStorage })) {
  browserTest(`with storage ${trouble} the game says so and plays`, {}, async ({ tab }) => {
    await tab.page.addInitScript(cause);
    await tab.open(KNOWN_MATCH);
    await tab.hear(/cannot save/);
    await startMatch(tab, new Keys(tab));
    await finishMatch(tab, new Keys(tab));
  });
}

browserTest("a tab follows what another saved, and says so", {}, async ({ tab, newTab }) => {
  const CHANGED = /^This game was changed in another tab\. Showing the latest\.$/;
  await tab.open(KNOWN_MATCH);
  const other = await newTab();
  await other.open();
  await tab.rest();
  await startMatch(other, new Keys(other));
  await other.page.close();

  await tab.page.bringToFront();
  await tab.hear(CHANGED);
  await finishMatch(tab, new Keys(tab));
});

/** Puts a fixture into the storage before the game first starts. */
async function storeSave(tab, name, change = (record) => record) {
  const lines = await readFile(new URL(`../fixtures/save-${name}.txt`, import.meta.url), "utf8");
  const records = [...lines.matchAll(/^(\S+) (.+)$/gm)].map(([, key, text]) => [
    `code-breaker.save.${key}`,
    change(JSON.stringify(text), key),
  ]);
  await tab.page.addInitScript((all) => {
    if (localStorage.length === 0) for (const [key, text] of all) localStorage.setItem(key, text);
  }, records);
}

async function hearStars(tab) {
  for (const id of ["menu", "leave", "journey"]) await new Keys(tab).press(id);
  await tab.hear(/\b32 of 360 stars/);
}

browserTest("release 2's save is migrated in a storage that is full", {}, async ({ tab }) => {
  await storeSave(tab, "2-full");
  await tab.page.addInitScript(`if (!localStorage.filler) (${fillStorage})()`);
  await tab.open();
  await tab.rest();
  const versions = await tab.run(() => Object.values(localStorage).map((it) => it.match(/version:(\d)/)?.[1]));
  assert.deepEqual(new Set(versions.filter(Boolean)), new Set(["3"]));
  await tab.reload();
  await hearStars(tab);
});

browserTest("a character that breaks the stored text costs one entry", {}, async ({ tab }) => {
  await storeSave(tab, "3", (text, key) => (key === "history-a0" ? text.replace("; AA", '; "A') : text));
  await tab.open();
  await tab.hear(/It held 1 finished match\. The rest is intact\.$/);
  await hearStars(tab);
});
