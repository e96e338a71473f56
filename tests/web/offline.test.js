import assert from "node:assert/strict";
import { Keys } from "./support/devices.js";
import { assertResumed, KNOWN_MATCH, startMatch } from "./support/match.js";
import { browserTest } from "./support/visit.js";

const cacheNames = (tab) => tab.run(() => caches.keys());

function untilKeptForOffline(tab) {
  const isActive = () => navigator.serviceWorker.controller?.state === "activated";
  return tab.until("the service worker", () => tab.run(isActive));
}

/** Asks for the check that a browser makes after each visit, and gives the new worker's fate. */
function checkForRelease(tab) {
  return tab.run(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (!["activated", "redundant"].includes(installing.state)) {
      await new Promise((changed) => (installing.onstatechange = changed));
    }
    return installing.state;
  });
}

async function goOffline(tab, site) {
  site.stop();
  await tab.devtools.send("Network.clearBrowserCache");
}

browserTest("one visit is enough to install and to play offline", {}, async ({ tab, site }) => {
  await tab.open(KNOWN_MATCH);
  await startMatch(tab, new Keys(tab));
  await untilKeptForOffline(tab);

  const { errors, data } = await tab.devtools.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  const manifest = JSON.parse(data);
  assert.equal(new URL(manifest.start_url, site.address).href, site.address);
  assert.equal(manifest.display, "standalone");

  await goOffline(tab, site);
  const iconSizes = await tab.run(async (icons) => {
    const load = async ({ src }) => createImageBitmap(await (await fetch(src)).blob());
    return (await Promise.all(icons.map(load))).map(({ width, height }) => `${width}x${height}`);
  }, manifest.icons);
  assert.deepEqual(iconSizes, ["192x192", "512x512", "512x512"]);
  await tab.open("?from=home-screen");
  await assertResumed(tab, new Keys(tab));
});

browserTest("a new release replaces the old whole, and keeps the save", {}, async ({ tab, site }) => {
  await tab.open(KNOWN_MATCH);
  await startMatch(tab, new Keys(tab));
  await untilKeptForOffline(tab);
  const [oldCache] = await cacheNames(tab);
  const neighbour = oldCache.replace("/games/", "/other/");
  await tab.run((name) => caches.open(name), neighbour);
  const [oldRelease, oldPage] = [site.release, site.files.get("index.html")];

  site.publish("release-next");
  const halfUploaded = {
    ".wasm": (response) => response.writeHead(404).end(),
    "index.html": (response) => response.end(oldPage),
  };
  for (const [file, answer] of Object.entries(halfUploaded)) {
    site.overrides = new Map([[file, answer]]);
    assert.equal(await checkForRelease(tab), "redundant", `with a bad ${file}`);
    assert.deepEqual(await cacheNames(tab), [oldCache, neighbour]);
  }
  site.overrides.clear();
  assert.equal(await checkForRelease(tab), "activated");
  const newCache = oldCache.replace(oldRelease, "release-next");
  assert.deepEqual(await cacheNames(tab), [oldCache, neighbour, newCache]);

  await goOffline(tab, site);
  await tab.reload();
  await tab.until("the old release to go", async () => !(await cacheNames(tab)).includes(oldCache));
  assert.deepEqual(await cacheNames(tab), [neighbour, newCache]);
  const loaded = await tab.run(() => performance.getEntriesByType("resource").map((r) => r.name));
  assert.ok(loaded.includes(`${site.address}release-next/game_bg.wasm`), String(loaded));
  assert.deepEqual(loaded.filter((address) => address.includes(oldRelease)), []);
  await assertResumed(tab, new Keys(tab));
});
