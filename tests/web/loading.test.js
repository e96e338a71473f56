import assert from "node:assert/strict";
import { homedir } from "node:os";
import { sep } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { Keys } from "./support/devices.js";
import { assertResumed, KNOWN_MATCH, startMatch } from "./support/match.js";
import { builtFiles } from "./support/site.js";
import { denyStorage } from "./support/storage.js";
import { browserTest } from "./support/visit.js";

const untilProblem = (tab) => tab.until("a message", () => tab.problem());

function loseContext(tab) {
  return tab.run(() => {
    const context = document.getElementById("game").getContext("webgl2");
    context.getExtension("WEBGL_lose_context").loseContext();
  });
}

test("the site carries its licences, and no path of the computer that built it", () => {
  const files = [...builtFiles()];
  const text = (file) => String(files.find(([name]) => name.endsWith(`/${file}`))[1]);
  assert.match(text("LICENSE.txt"), /The Code Breaker authors/);
  assert.match(text("LICENSE-Inter.txt"), /SIL Open Font License/i);
  assert.match(text("LICENSE-crates.txt"), /^bevy_egui .*MIT[^]*Permission is hereby granted/m);
  const leaks = files.filter(([, bytes]) => bytes.includes(`${homedir()}${sep}.`));
  assert.deepEqual(leaks.map(([name]) => name), []);
});

browserTest("the bar shows real progress from a host that gzips", {}, async ({ tab, site }) => {
  const gzipped = gzipSync(site.wasm, { level: 1 });
  const half = Math.floor(gzipped.length / 2);
  let sendTheRest;
  site.overrides.set(".wasm", (response) => {
    response.writeHead(200, {
      "Content-Encoding": "gzip",
      "Content-Length": gzipped.length,
      // As from a host that has never heard of wasm.
      "Content-Type": "application/octet-stream",
    });
    if (sendTheRest) return response.end(gzipped);
    response.write(gzipped.subarray(0, half));
    sendTheRest = () => response.end(gzipped.subarray(half));
  });
  await tab.visit();

  const progress = () => tab.run(() => document.querySelector("progress").position);
  await tab.until("progress", async () => (await progress()) > 0.3);
  await tab.frames(5);
  assert.ok((await progress()) < 0.8, "half of the download is still to come");
  const colour = await tab.run(() => getComputedStyle(document.body).backgroundColor);
  assert.equal(colour, "rgb(9, 12, 26)");
  assert.ok(await tab.page.isVisible("progress"));
  await tab.until("every layer of the door", () => tab.run(() => {
    const isDrawn = (it) => it.getContext("2d").getImageData(it.width / 2, it.height / 2, 1, 1).data[3] > 0;
    return [...document.querySelectorAll("#door canvas")].filter(isDrawn).length === 4;
  }));

  sendTheRest();
  await tab.ready();
  assert.equal(await progress(), 1);
  assert.ok(await tab.page.isHidden("#cover"));
});

browserTest("without WebGL2 the page says so", { flags: ["--disable-webgl2"] }, async (visit) => {
  await visit.tab.visit();
  assert.match(await untilProblem(visit.tab), /needs WebGL2/);
  assert.deepEqual(visit.site.requests.filter((name) => name.endsWith(".wasm")), []);
});

browserTest("a stored game says so too, once WebGL2 has gone", {}, async ({ tab }) => {
  await tab.open();
  await tab.until("the offline copy", () => tab.run(() => Boolean(navigator.serviceWorker.controller)));
  await tab.page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await tab.visit();
  assert.match(await untilProblem(tab), /needs WebGL2/);
});

const failedRequest = { expectedErrors: /^Failed to load resource/ };
browserTest("a failed download says so, and Reload tries again", failedRequest, async (visit) => {
  const { tab, site } = visit;
  const refuse = (response) => response.writeHead(503, { "Cache-Control": "no-store" }).end();
  const breakOff = (response, bytes) => {
    response.writeHead(200, { "Content-Length": bytes.length });
    response.write(bytes.subarray(0, 100_000), () => response.destroy());
  };
  for (const failure of [["game.js", refuse], [".wasm", refuse], [".wasm", breakOff]]) {
    site.overrides = new Map([failure]);
    await tab.visit(KNOWN_MATCH);
    assert.match(await untilProblem(tab), /could not be downloaded/);
  }
  site.overrides.clear();
  await tab.reloadBy(() => tab.page.click("#reload"));
  await tab.control("check");
});

const crash = { expectedErrors: /panicked|unreachable/ };
browserTest("a crash says so, and Reload resumes the match", crash, async ({ tab }) => {
  await tab.open(KNOWN_MATCH);
  await startMatch(tab, new Keys(tab));
  // The engine's gamepad code panics on an axis that is no number.
  await tab.run(() => {
    const broken = { id: "", index: 0, connected: true, mapping: "", buttons: [], axes: [null] };
    navigator.getGamepads = () => [broken];
    dispatchEvent(new Event("gamepadconnected"));
  });
  await tab.page.keyboard.press("Shift");
  assert.match(await untilProblem(tab), /has crashed[^]*axes/);
  await tab.reloadBy(() => tab.page.keyboard.press("Enter"));
  await assertResumed(tab, new Keys(tab));
});

// The engine may complain in the moment between the loss and the reload.
const lostContext = { expectedErrors: /context.*lost|lost.*context/i };
browserTest("a lost graphics context recovers, even without storage", lostContext, async ({ tab }) => {
  await tab.page.addInitScript(denyStorage);
  await tab.open(KNOWN_MATCH);
  await startMatch(tab, new Keys(tab));
  await tab.reloadBy(() => loseContext(tab));
  await assertResumed(tab, new Keys(tab));
});

browserTest("a lost context brings back nothing that another tab has gone on from", lostContext, async (visit) => {
  const { tab, newTab } = visit;
  await tab.open();
  await tab.rest();
  const other = await newTab();
  await other.open("?journey=1");
  await new Keys(other).guess("212");
  await other.hear(/^Solved!$/);
  await other.page.close();

  await tab.page.bringToFront();
  await tab.reloadBy(() => loseContext(tab));
  await tab.reload();
  await new Keys(tab).press("journey");
  await tab.hear(/\b3 of 360 stars/);
});

browserTest("graphics that keep failing end in a message, not a loop", lostContext, async (visit) => {
  await visit.tab.page.addInitScript(() => {
    new PerformanceObserver(() => {
      const context = document.getElementById("game").getContext("webgl2");
      context.getExtension("WEBGL_lose_context").loseContext();
    }).observe({ type: "mark" });
  });
  let loads = 0;
  visit.tab.page.on("domcontentloaded", () => (loads += 1));
  await visit.tab.visit();
  assert.match(await untilProblem(visit.tab), /graphics keep stopping/);
  assert.equal(loads, 3);
});
