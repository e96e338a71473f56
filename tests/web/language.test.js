import assert from "node:assert/strict";
import { browserTest } from "./support/visit.js";

/** The pseudo-language has none. */
const PLAIN_VOWEL = /[aeiou]/;

const language = (tab) => tab.run(() => document.documentElement.lang);

/** The text of each log that a screen reader follows. */
function heard(tab) {
  return tab.run(() => {
    const logs = document.querySelectorAll("[role=log]:not([aria-hidden=true])");
    return [...logs].map((log) => log.textContent);
  });
}

browserTest("scripts read English, and screen readers only the player's language", {}, async ({ tab }) => {
  await tab.open("?level=medium&seed=7&lang=en-XA");
  assert.equal(await language(tab), "en-XA");
  await tab.page.keyboard.type("2526");
  await tab.page.keyboard.press("Enter");
  await tab.hear(/^Cracked in 1 try!$/);
  const logs = await heard(tab);
  assert.equal(logs.length, 1);
  assert.match(logs[0], /Çrå+çké+d/);
  assert.doesNotMatch(logs[0], PLAIN_VOWEL);
  assert.doesNotMatch((await tab.labels()).join(), PLAIN_VOWEL);

  await tab.reload();
  assert.equal(await language(tab), "en-XA");
});

browserTest("an unknown language is English, and starts no match", {}, async ({ tab }) => {
  await tab.open("?lang=constructor");
  assert.equal(await language(tab), "en");
  await tab.control("Play");
  assert.deepEqual(await heard(tab), [(await tab.narration()).join("")]);
});

browserTest(
  "the page speaks the language before the game has arrived",
  { expectedErrors: /404/ },
  async ({ tab, site }) => {
    site.overrides.set(".wasm", (response) => response.writeHead(404).end());
    await tab.visit("?lang=EN-xa");
    const problem = await tab.until("a message", () => tab.problem());
    assert.equal(await language(tab), "en-XA");
    assert.match(problem, /d 404\./);
    assert.doesNotMatch(problem.replace("Error:", ""), PLAIN_VOWEL);
  },
);
