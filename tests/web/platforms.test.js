// What other browsers and systems do differently, acted out by stand-ins in Chromium.

import assert from "node:assert/strict";
import { Finger } from "./support/devices.js";
import { KNOWN_MATCH } from "./support/match.js";
import { browserTest } from "./support/visit.js";

const middle = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/** The page around a game that does nothing, which starts much sooner. */
async function openWithoutGame(tab, site) {
  const game = 'export default () => { codeBreakerHost.ready(); codeBreakerHost.narrate("Ready."); };';
  site.overrides.set("/game.js", (response) => response.end(game));
  site.overrides.set(".wasm", (response, bytes) => response.end(bytes.subarray(0, 8)));
  await tab.open();
}

/** As on an iPhone. With `ignoresCapture`, a finger also stays with the element that it came down on. */
function giveFingersNegativeIds() {
  const flip = (id) => -1_000_000 - id;
  const { get } = Object.getOwnPropertyDescriptor(PointerEvent.prototype, "pointerId");
  Object.defineProperty(PointerEvent.prototype, "pointerId", {
    get() {
      return this.isTrusted && this.pointerType === "touch" ? flip(get.call(this)) : get.call(this);
    },
  });
  const { setPointerCapture } = Element.prototype;
  Element.prototype.setPointerCapture = function (id) {
    if (!globalThis.ignoresCapture) setPointerCapture.call(this, flip(id));
  };
}

browserTest("a finger with a negative id drags and swipes", { touch: true }, async ({ tab }) => {
  await tab.page.addInitScript(giveFingersNegativeIds);
  await tab.open(KNOWN_MATCH);
  const finger = new Finger(tab);
  for (const [digit, name, slot, ignoresCapture] of [[4, "star", 3, false], [1, "circle", 4, true]]) {
    await tab.run((value) => (globalThis.ignoresCapture = value), ignoresCapture);
    await finger.drag(middle(await tab.control(`piece-${digit}`)), middle(await tab.control(`slot-${slot}`)));
    assert.match(await tab.page.locator("main").ariaSnapshot(), new RegExp(`Slot ${slot}, ${name}`));
  }

  for (const id of ["menu", "settings"]) await finger.press(id);
  const from = middle(await tab.control("count-codes"));
  await finger.drag(from, { x: from.x, y: from.y - 100 });
  assert.ok(middle(await tab.control("count-codes")).y < from.y - 40, "the page scrolled");
});

browserTest("the file input is in the page while its picker is open", {}, async ({ tab, site }) => {
  await openWithoutGame(tab, site);
  const inputs = () => tab.page.locator("input[type=file]").count();
  let chooser;
  // The first picker is left without a word, as older browsers do when it is cancelled.
  for (let times = 0; times < 2; times += 1) {
    [chooser] = await Promise.all([
      tab.page.waitForEvent("filechooser"),
      tab.page.evaluate(() => codeBreakerHost.chooseFile(2)),
    ]);
    assert.equal(await inputs(), 1);
  }
  await chooser.setFiles({ name: "save.ron", mimeType: "text/plain", buffer: Buffer.from([1, 2, 3]) });
  assert.equal(await tab.until("the file", () => tab.run(() => codeBreakerHost.takeFile()?.join())), "1,2");
  assert.equal(await inputs(), 0);
});

/** `silence` ends the sound for good, whatever state it then claims. `heard` counts the notes that sound. */
function standInForIphoneSound() {
  const contexts = [];
  globalThis.AudioContext = class extends AudioContext {
    constructor() {
      super();
      contexts.push(this);
    }
  };
  globalThis.openContexts = () => contexts.filter((it) => !it.isClosed).length;
  AudioContext.prototype.close = async function () {
    this.isClosed = true;
  };
  globalThis.silence = (state) => {
    Object.defineProperty(contexts.at(-1), "state", { value: state, configurable: true });
    Object.assign(contexts.at(-1), { isDead: true, resume: () => new Promise(() => {}) });
  };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (at) {
    if (!this.context.isDead) globalThis.heard += 1;
    start.call(this, at);
  };
}

browserTest("sound returns after a switch of apps or a call", { touch: true }, async ({ tab, site }) => {
  await tab.page.addInitScript(standInForIphoneSound);
  await openWithoutGame(tab, site);
  async function assertSounds(when) {
    await tab.page.touchscreen.tap(100, 100);
    const heard = await tab.run(() => {
      globalThis.heard = 0;
      codeBreakerHost.loadSample(0, new Float32Array(800), 8000);
      codeBreakerHost.playNotes(Float32Array.of(0, 0, 1, 1), false);
      codeBreakerHost.holdLoops(Float32Array.of(0, 0, 1, 1), 0.1, 600, 0.1);
      return [globalThis.heard, globalThis.openContexts()];
    });
    assert.deepEqual(heard, [2, 1], `a note and a loop in one context, ${when}`);
  }
  await assertSounds("at first");
  await tab.run(() => {
    globalThis.silence("running");
    for (const value of [true, false]) {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }
  });
  await assertSounds("after a switch of apps");
  await tab.run(() => globalThis.silence("interrupted"));
  await assertSounds("after a call");
});

browserTest("without SIMD the page says so, and downloads no game", {}, async ({ tab, site }) => {
  await tab.page.addInitScript(() => {
    const { validate } = WebAssembly;
    // Every SIMD instruction begins with this byte.
    WebAssembly.validate = (bytes) => validate(bytes) && !bytes.includes(0xfd);
    WebAssembly.compileStreaming = () => Promise.reject(new WebAssembly.CompileError("Unknown opcode"));
  });
  await tab.visit("?lang=de");
  assert.match(await tab.until("a message", () => tab.problem()), /braucht WebAssembly SIMD/);
  assert.deepEqual(site.requests.filter((name) => /\.(wasm|ftl)$/.test(name)), []);
});

browserTest("a link survives whatever part a share target keeps", {}, async ({ tab, site }) => {
  await openWithoutGame(tab, site);
  const share = (text) =>
    tab.run((sent) => new Promise((resolve) => {
      navigator.share = async (data) => resolve(data);
      codeBreakerHost.sendText(sent, "", "");
    }), text);
  const url = `${site.address}?challenge=72RS-PT14-74BH&with=04f0`;
  const text = `Ana dares you.\n${url}`;
  assert.deepEqual(await share(text), { title: "Code Breaker", text, url });
  assert.deepEqual(await share("challenge=72RS-PT14-74BH"), { text: "challenge=72RS-PT14-74BH" });

  await tab.devtools.send("Emulation.setUserAgentOverride", { userAgent: "Mozilla/5.0 (Linux; Android 10)" });
  assert.deepEqual(await share(text), { title: "Code Breaker", text: "Ana dares you.", url });
});

browserTest("a control lights up under the mouse, until it leaves the page", {}, async ({ tab }) => {
  await tab.page.emulateMedia({ reducedMotion: "reduce" });
  await tab.open();
  const clip = await tab.control("settings");
  async function looksWithMouseAt({ x, y }) {
    await tab.page.mouse.move(x, y);
    await tab.rest();
    return tab.page.screenshot({ clip });
  }
  const plain = await looksWithMouseAt({ x: 1, y: 1 });
  assert.ok(!plain.equals(await looksWithMouseAt(middle(clip))), "it is lit");
  assert.ok(plain.equals(await looksWithMouseAt({ x: -10, y: -10 })), "it is plain again");
});

browserTest("in forced colours the bar fills, and the Copy box has a fill and edges", {}, async ({ tab, site }) => {
  await tab.page.emulateMedia({ forcedColors: "active" });
  await openWithoutGame(tab, site);
  async function barAt(share) {
    await tab.run((position) => {
      document.getElementById("cover").hidden = false;
      const bar = document.querySelector("progress");
      bar.value = position * bar.max;
    }, share);
    return tab.page.locator("progress").screenshot();
  }
  assert.ok(!(await barAt(0)).equals(await barAt(0.5)), "the bar shows progress");

  const looks = await tab.run(async () => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("Denied"));
    await codeBreakerHost.copyText("A dare", "Copy it yourself.", "Close");
    const styles = [...document.querySelectorAll("#copy, #copy button, #reload")].map((it) => getComputedStyle(it));
    return styles.map((it) => [it.backgroundColor.startsWith("rgb("), it.borderTopWidth]);
  });
  assert.deepEqual(looks, Array(4).fill([true, "2px"]));
});

browserTest("a page keeps its release through updates, until it closes", {}, async ({ tab, site, newTab }) => {
  const releases = () => tab.run(async () => (await caches.keys()).map((name) => name.split(" ").at(-1)));
  async function update(release) {
    site.publish(release);
    await tab.run(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (installing.state !== "activated") await new Promise((changed) => (installing.onstatechange = changed));
    });
  }
  await openWithoutGame(tab, site);
  await tab.until("the offline copy", () => tab.run(() => navigator.serviceWorker.controller?.state === "activated"));
  const first = site.release;
  await update("release-second");
  const other = await newTab();
  await other.open();
  await update("release-third");

  await tab.devtools.send("Network.clearBrowserCache");
  const messages = await tab.run(async () => {
    await codeBreakerHost.fetchLanguage("de");
    return codeBreakerHost.takeLanguage("de");
  });
  assert.match(messages, /language-name = Deutsch/);

  await tab.reload();
  await tab.until("the first release to go", async () => !(await releases()).includes(first));
  assert.deepEqual(await releases(), ["release-second", "release-third"]);
});

browserTest("Android's older tag for Indonesian is understood", {}, async ({ tab, site }) => {
  await tab.page.addInitScript(() => {
    Object.defineProperty(navigator, "languages", { value: ["inh", "in-ID", "in", "en-IN"] });
    speechSynthesis.getVoices = () => [{ lang: "in_ID" }];
  });
  await openWithoutGame(tab, site);
  assert.equal(await tab.run(() => document.documentElement.lang), "id");
  assert.equal(await tab.run(() => codeBreakerHost.browserLanguages()), "inh,id-ID,id,en-IN");
  assert.ok(await tab.run(() => codeBreakerHost.hasVoice()));
});
