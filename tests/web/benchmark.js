// Times the built site from navigation to `Ready.`, on a first visit and on a return.
// The folders of other builds, given as arguments, are timed in turns with it.

import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { launchOptions } from "./support/browser.js";
import { builtFiles, Site } from "./support/site.js";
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

async function serveGzipped(folder) {
  const site = await Site.start();
  site.files = builtFiles(folder);
  for (const [name, bytes] of site.files) {
    const gzipped = gzipSync(bytes);
    site.overrides.set(name, (response) => {
      response.writeHead(200, { "Content-Encoding": "gzip" }).end(gzipped);
    });
  }
  return { name: folder ?? "dist/web", site };
}

const builds = await Promise.all([undefined, ...process.argv.slice(2)].map(serveGzipped));
try {
  console.log(`${cpus().length} cores of ${cpus()[0].model}. Median and range of ${RUNS} runs.`);
  for (const [linkName, link] of Object.entries(LINKS)) {
    const timed = builds.map((build) => ({ ...build, cold: [], warm: [] }));
    for (let run = 0; run < RUNS; run += 1) {
      for (const { site, cold, warm } of timed) {
        const profile = mkdtempSync(join(tmpdir(), "code-breaker-"));
        try {
          cold.push(await timeVisit(site, profile, link));
          warm.push(await timeVisit(site, profile, link));
        } finally {
          rmSync(profile, { recursive: true });
        }
      }
    }
    for (const { name, site, cold, warm } of timed) {
      const downloads = site.requests.splice(0).filter((file) => file.endsWith(".wasm")).length;
      const times = `cold ${summary(cold)}, warm ${summary(warm)}`;
      console.log(`${name}, ${linkName}: ${times}, wasm sent ${downloads / RUNS}×`);
    }
  }
} finally {
  for (const { site } of builds) site.stop();
}
