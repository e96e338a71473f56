// A game portal shows the site in a sandboxed frame of another site's page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { launchOptions } from "./support/browser.js";
import { KNOWN_MATCH } from "./support/match.js";
import { Site } from "./support/site.js";

/** Without `allow-same-origin` no portal could offer saves, so they all grant it. */
const SANDBOX = "allow-scripts allow-same-origin allow-downloads";

test("a match is played and resumed in a portal's frame", { timeout: 600_000 }, async (t) => {
  const site = await Site.start();
  t.after(() => site.stop());
  const browser = await chromium.launch(launchOptions());
  t.after(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 400, height: 680 } });
  page.setDefaultTimeout(180_000);
  const errors = [];
  page.on("pageerror", (error) => errors.push(String(error)));

  const hear = (line) =>
    page.frameLocator("iframe").locator("#narration").getByText(line).waitFor({ state: "attached" });
  const visit = async (name, query) => {
    const source = `${site.address}index.html${query}`;
    const frame = `<iframe src="${source}" sandbox="${SANDBOX}" width="360" height="640"></iframe>`;
    site.files.set(name, Buffer.from(frame));
    await page.goto(site.address.replace("127.0.0.1", "localhost") + name);
    await hear("Ready.");
    // On the title, where there is nothing to press.
    await page.mouse.click(150, 30);
  };

  await visit("first.html", KNOWN_MATCH);
  await page.keyboard.type("1122\n");
  await hear("Try 1 of 10: circle, circle, triangle, triangle.");
  await visit("again.html", "");
  await page.keyboard.type("1334\n");
  await hear("Cracked in 2 tries!");
  assert.deepEqual(errors, []);
});
