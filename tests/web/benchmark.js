// Times the built site from navigation to `Ready.`, on a first visit and on a return.

import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { launchOptions } from "./support/browser.js";
import { Site } from "./support/site.js";
import { Tab } from "./support/tab.js";

const RUNS = 5;
const LINKS = {
  loopback: undefined,
  "10 Mbit/s, 50 ms": { downloadThroughput: 1_250_000, uploadThroughput: 1_250_000, latency: 50 },
};

/** Starts a browser on this profile, and returns the milliseconds to `Ready.`. */
async function timeVisit(site, profile, link) {
  const viewport = { width: 360, height: 640 };
  const context = await chromium.launchPersistentContext(profile, { ...launchOptions(), viewport });
  try {
    const tab = await Tab.create(context, site.address);
    if (link) {
      await tab.devtools.send("Network.enable");
      await tab.devtools.send("Network.emulateNetworkConditions", { offline: false, ...link });
    }
    await tab.open();
    await tab.until("the offline copy", () => tab.run(() => !!navigator.serviceWorker.controller));
    return await tab.run(() => performance.getEntriesByName("ready")[0].startTime);
  } finally {
    await context.close();
  }
}

function summary(times) {
  const seconds = [...times].sort((a, b) => a - b).map((time) => (time / 1000).toFixed(2));
  return `${seconds[Math.floor(RUNS / 2)]} s (${seconds[0]} to ${seconds.at(-1)})`;
}

const site = await Site.start();
try {
  for (const [name, bytes] of site.files) {
    const gzipped = gzipSync(bytes);
    site.overrides.set(name, (response) => {
      response.writeHead(200, { "Content-Encoding": "gzip" }).end(gzipped);
    });
  }
  console.log(`${cpus().length} cores of ${cpus()[0].model}. Median and range of ${RUNS} runs.`);
  for (const [name, link] of Object.entries(LINKS)) {
    const [cold, warm] = [[], []];
    site.requests.length = 0;
    for (let run = 0; run < RUNS; run += 1) {
      const profile = mkdtempSync(join(tmpdir(), "code-breaker-"));
      try {
        cold.push(await timeVisit(site, profile, link));
        warm.push(await timeVisit(site, profile, link));
      } finally {
        rmSync(profile, { recursive: true });
      }
    }
    const downloads = site.requests.filter((file) => file.endsWith(".wasm")).length / RUNS;
    console.log(`${name}: cold ${summary(cold)}, warm ${summary(warm)}, wasm sent ${downloads}×`);
  }
} finally {
  site.stop();
}
