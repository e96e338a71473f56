import assert from "node:assert/strict";
import { Keys, Mouse } from "./support/devices.js";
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
  await tab.shows("Play");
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

browserTest("the browser's language is the only one fetched, and others work offline", { locale: "pt-PT" }, async ({ tab, site }) => {
  await tab.open();
  assert.equal(await language(tab), "pt-BR");
  assert.ok((await tab.labels()).includes("Jogar"));
  assert.doesNotMatch((await heard(tab))[0], /Play|Ready/);
  const fetched = await tab.run(() => performance.getEntriesByType("resource").map((it) => it.name));
  assert.deepEqual(fetched.filter((it) => it.endsWith(".ftl")).map((it) => it.split("/").at(-1)), ["pt-BR.ftl"]);

  await tab.until("the offline copy", () => tab.run(() => Boolean(navigator.serviceWorker.controller)));
  await site.stop();
  const mouse = new Mouse(tab);
  for (const id of ["language", "language-ru"]) await mouse.press(id);
  await tab.hear(/^Language: Русский\.$/);
  await tab.reload();
  assert.equal(await language(tab), "ru");
  assert.ok((await tab.labels()).includes("Играть"));
});

browserTest("a language that fails to download is told, and can be chosen again", { expectedErrors: /503/ }, async ({ tab, site }) => {
  site.overrides.set("de.ftl", (response) => response.writeHead(503).end());
  await tab.open("?lang=de");
  await tab.hear(/^That language could not be downloaded\./);
  site.overrides.clear();
  const mouse = new Mouse(tab);
  for (const id of ["language", "language-de"]) await mouse.press(id);
  await tab.hear(/^Language: Deutsch\.$/);
  assert.equal(tab.page.url(), tab.address);
});

function standInVoice() {
  globalThis.said = [];
  // As Safari lists them: a joke first, and each as the default.
  const voices = [
    { lang: "es", voiceURI: "com.apple.eloquence.es-ES.Grandpa", localService: true, default: true },
    { lang: "es-MX", voiceURI: "com.apple.voice.compact.es-MX.Paulina", localService: true, default: true },
  ];
  const speak = ({ text, lang }) => globalThis.said.push(`${lang} ${text}`);
  const value = { getVoices: () => voices, speak, cancel() {}, addEventListener() {} };
  Object.defineProperty(globalThis, "speechSynthesis", { value });
  globalThis.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
}

browserTest("Read aloud uses the language's voice, or says that there is none", {}, async ({ tab }) => {
  await tab.page.addInitScript(standInVoice);
  await tab.open();
  const keys = new Keys(tab);
  await keys.press("settings");
  await tab.hear(/^This device has no voice/);
  await keys.press("read-aloud");
  await tab.hear(/^Read aloud, on\.$/);
  assert.deepEqual(await tab.run(() => globalThis.said), []);
  await tab.open("?lang=es&level=medium&seed=7");
  await keys.guess("2526");
  await tab.hear(/^Cracked in 1 try!$/);
  assert.match((await tab.run(() => globalThis.said))[0], /^es-MX .*1 intento/);
});
