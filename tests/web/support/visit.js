// Gives a test its own host and browser, and checks what every visit must satisfy.

import assert from "node:assert/strict";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { launchOptions } from "./browser.js";
import { Site } from "./site.js";
import { Tab } from "./tab.js";

export const PHONE = { width: 360, height: 640 };
export const PHONE_ON_ITS_SIDE = { width: 640, height: 360 };

/**
 * Declares a test, whose body gets `{ tab, site, newTab, newVisitor }`. A new visitor has storage of
 * their own. The test fails if the page asks anything of another host,
 * or logs an error that does not match `options.expectedErrors`.
 */
export function browserTest(name, options, body) {
  const { viewport = PHONE, pixelRatio = 1, touch = false, locale, expectedErrors } = options;
  test(name, { timeout: 600_000 }, async (t) => {
    const site = await Site.start();
    t.after(() => site.stop());
    const browser = await chromium.launch(launchOptions(options));
    t.after(() => browser.close());
    const [errors, addresses] = [[], []];
    const newContext = async () => {
      const device = { viewport, deviceScaleFactor: pixelRatio, hasTouch: touch, isMobile: touch, locale };
      const context = await browser.newContext(device);
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      context.on("weberror", (thrown) => errors.push(String(thrown.error())));
      context.on("request", (request) => addresses.push(request.url()));
      return context;
    };

    const context = await newContext();
    const newTab = () => Tab.create(context, site.address);
    const newVisitor = async () => Tab.create(await newContext(), site.address);
    try {
      await body({ tab: await newTab(), site, newTab, newVisitor });
    } catch (failure) {
      for (const error of errors) t.diagnostic(`console: ${error}`);
      throw failure;
    }
    const unexpected = errors.filter((error) => !expectedErrors?.test(error));
    assert.deepEqual(unexpected, [], "errors in the console");
    const strangers = addresses.filter((address) => !address.startsWith(site.address));
    assert.deepEqual(strangers, [], "requests outside the site");
  });
}
