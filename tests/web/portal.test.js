// A game portal shows the site in a sandboxed frame of another site's page.

import assert from "node:assert/strict";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { launchOptions } from "./support/browser.js";
import { KNOWN_MATCH } from "./support/match.js";
import { Site } from "./support/site.js";

/** Without `allow-same-origin` no portal could offer saves, so they all grant it. */
const SANDBOX = "allow-scripts allow-same-origin allow-downloads";
/** Chromium's setting for third-party cookies, which also rules a frame's storage. */
const COOKIES = { allowed: 0, blocked: 1 };
const OPTIONS = { timeout: 600_000 };

test("a match is played and resumed in a portal's frame", OPTIONS, async (t) => {
  const portal = await openPortal(t, COOKIES.allowed);
  await portal.visit(KNOWN_MATCH);
  await portal.type("1122\n");
  await portal.hear("Try 1 of 10: circle, circle, triangle, triangle.");
  await portal.visit("");
  await portal.type("1334\n");
  await portal.hear("Cracked in 2 tries!");
  assert.deepEqual(portal.errors, []);
});

test("a dare from a frame can be copied, and does not link to the frame", OPTIONS, async (t) => {
  const { page, visit, type, hear } = await openPortal(t, COOKIES.allowed);
  await visit(KNOWN_MATCH);
  await type("1334\n");
  const frame = page.frameLocator("iframe");
  await frame.locator("[data-id=share]").dispatchEvent("click");
  await frame.locator("[data-id=copy-text]").dispatchEvent("click");
  assert.match(await frame.locator("#copy textarea").inputValue(), /then Paste:\nchallenge=\S+$/);
  await frame.locator("#copy").getByRole("button", { name: "Copy" }).click();
  await hear("Copied. Paste it into a message.");
});

test("a frame that is denied storage says so and plays", OPTIONS, async (t) => {
  const portal = await openPortal(t, COOKIES.blocked);
  await portal.visit(KNOWN_MATCH);
  await portal.hear("The browser denies storage");
  await portal.type("1334\n");
  await portal.hear("Cracked in 1 try!");
  assert.deepEqual(portal.errors, []);
});

test("Tab leaves the frame at either end of the game's controls", OPTIONS, async (t) => {
  const { page, visit } = await openPortal(t, COOKIES.allowed);
  await visit(KNOWN_MATCH);
  const focusOfGame = () => globalThis.codeBreakerHost.controls.findIndex((it) => it.focused);
  const [, frame] = page.frames();
  const last = await frame.evaluate(() => globalThis.codeBreakerHost.controls.length - 1);
  for (const [key, end, link] of [["Tab", last, "after"], ["Shift+Tab", 0, "before"]]) {
    await frame.locator("#game").focus();
    // The frame is another process, so the focus enters and leaves it some time after the cause.
    await page.waitForFunction(() => document.activeElement.tagName === "IFRAME");
    await frame.evaluate(letTheGameCatchUp);
    let presses = 0;
    for (let at; (at = await frame.evaluate(focusOfGame)) !== end; presses += 1) {
      assert.ok(presses < 40, `${key} never reached the end`);
      await page.keyboard.press(key);
      await frame.waitForFunction(`(${focusOfGame})() !== ${at}`);
      assert.ok(await frame.evaluate(() => document.hasFocus()), `${key} left too early`);
    }
    assert.ok(key !== "Tab" || presses > 5, "Tab first goes through the game");
    await page.keyboard.press(key);
    await page.waitForFunction((text) => document.activeElement.textContent === text, link);
  }
});

async function letTheGameCatchUp() {
  for (let left = 5; left > 0; left -= 1) await new Promise(requestAnimationFrame);
}

async function openPortal(t, cookies) {
  const site = await Site.start();
  t.after(() => site.stop());
  const folder = await mkdtemp(join(tmpdir(), "code-breaker-profile-"));
  await mkdir(join(folder, "Default"));
  const preferences = { profile: { cookie_controls_mode: cookies } };
  await writeFile(join(folder, "Default", "Preferences"), JSON.stringify(preferences));
  const viewport = { width: 400, height: 680 };
  const profile = await chromium.launchPersistentContext(folder, { ...launchOptions(), viewport });
  t.after(async () => {
    await profile.close();
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  });
  const page = await profile.newPage();
  page.setDefaultTimeout(180_000);
  const errors = [];
  page.on("pageerror", (error) => errors.push(String(error)));

  const narration = page.frameLocator("iframe").locator("#narration");
  const hear = (line) => narration.getByText(line).waitFor({ state: "attached" });
  let visits = 0;
  const visit = async (query) => {
    const name = `portal-${(visits += 1)}.html`;
    const source = `${site.address}index.html${query}`;
    const frame = `<iframe src="${source}" sandbox="${SANDBOX}" width="360" height="640"></iframe>`;
    site.files.set(name, Buffer.from(`<a href="#">before</a>${frame}<a href="#">after</a>`));
    await page.goto(site.address.replace("127.0.0.1", "localhost") + name);
    await hear("Ready.");
    await page.frameLocator("iframe").getByRole("heading", { level: 1 }).first().click();
  };
  return { page, visit, hear, errors, type: (keys) => page.keyboard.type(keys) };
}
