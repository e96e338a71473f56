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
