// Listens to sound.js alone, through a context that renders faster than time passes.

import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { launchOptions } from "./support/browser.js";

const SCRIPT = fileURLToPath(new URL("../../assets/web/sound.js", import.meta.url));

/** Makes each call at its second, and returns the peak of every second. Sample 0 is a 1 s tone. */
async function render({ seconds, calls }) {
  const sampleRate = 8000;
  const context = new OfflineAudioContext(1, seconds * sampleRate, sampleRate);
  Object.defineProperty(context, "state", { value: "running" });
  globalThis.AudioContext = function () {
    return context;
  };
  const sound = await import("/sound.js");
  const tone = Float32Array.from({ length: sampleRate }, (_, at) => Math.sin((at * Math.PI) / 10));
  sound.loadSample(0, tone, sampleRate);
  // Timers must keep the context's time too.
  globalThis.setTimeout = (action, milliseconds) =>
    context
      .suspend(context.currentTime + milliseconds / 1000)
      .then(action)
      .then(() => context.resume());
  for (const [second, name, numbers, ...others] of calls) {
    setTimeout(() => sound[name](Float32Array.from(numbers), ...others), second * 1000);
  }
  const samples = (await context.startRendering()).getChannelData(0);
  return Array.from({ length: seconds }, (_, second) =>
    Math.max(...samples.subarray(second * sampleRate, (second + 1) * sampleRate)),
  );
}

/** One mark for each second: loud, faint or silent. */
async function listen(t, seconds, calls) {
  const browser = await chromium.launch(launchOptions());
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.route("**/*", (route) =>
    route.request().url().endsWith(".js")
      ? route.fulfill({ path: SCRIPT })
      : route.fulfill({ contentType: "text/html", body: "" }),
  );
  await page.goto("http://localhost/");
  const peaks = await page.evaluate(render, { seconds, calls });
  return peaks.map((peak) => (peak > 0.15 ? "#" : peak > 0.001 ? "-" : ".")).join("");
}

test("notes sound at their times, rates and gains", async (t) => {
  const notes = [0, 1.1, 2, 0.3, 0, 3.1, 0.4, 0.05];
  assert.equal(await listen(t, 7, [[0.1, "playNotes", notes, false]]), ".#.---.");
});

test("an interruption stops what sounds and what was to come", async (t) => {
  const calls = [
    [0.1, "playNotes", [0, 0, 0.25, 0.3, 0, 5, 1, 0.3], false],
    [1.5, "playNotes", [0, 1.6, 2, 0.05], true],
  ];
  assert.equal(await listen(t, 7, calls), "##.-...");
});

test("loops fade by themselves, later if held again, and come back", async (t) => {
  const hold = (second, gain) => [second, "holdLoops", [0, 0, 1, gain], 0.05, 2.5, 0.2];
  const calls = [hold(0.1, 0.3), hold(2.1, 0.3), hold(8.1, 0.3), hold(9.5, 0)];
  assert.equal(await listen(t, 12, calls), "#####-..##..");
});
