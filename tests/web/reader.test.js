// The page as a screen reader or voice control finds it.

import assert from "node:assert/strict";
import axe from "axe-core";
import { Finger, Mouse } from "./support/devices.js";
import { KNOWN_MATCH, crack, pieceNames } from "./support/match.js";
import { browserTest } from "./support/visit.js";

/** Finds controls by role and name, and presses them with no pointer and no key. */
class Reader {
  constructor(tab) {
    this.tab = tab;
  }

  find(name, role = "button") {
    return this.tab.page.locator("main").getByRole(role, { name, exact: true });
  }

  async press(name, role) {
    await this.find(name, role).evaluate((element) => element.click());
  }

  async guess(digits) {
    for (const name of [...pieceNames(digits), "Check guess"]) await this.press(name);
  }
}

const treeOf = (tab) => tab.page.locator("main").ariaSnapshot();

async function assertAccessible(tab) {
  await tab.rest();
  await tab.page.evaluate(axe.source);
  const { violations, passes } = await tab.page.evaluate(() => globalThis.axe.run());
  assert.deepEqual(violations.map(({ id, nodes }) => [id, nodes[0].html]), []);
  assert.ok(passes.some(({ id }) => id === "button-name"));
}

browserTest("a whole match is played through the tree, and axe finds no fault", {}, async ({ tab }) => {
  await tab.open();
  const reader = new Reader(tab);
  await assertAccessible(tab);
  const ids = (await tab.controls()).map((control) => control.id);
  assert.ok(["play", "today", "journey", "together"].every((id) => ids.includes(id)));

  await reader.press("Settings");
  await reader.press("Count possible codes", "switch");
  await reader.find("Count possible codes", "switch").and(tab.page.locator("[aria-checked=true]")).waitFor();
  await assertAccessible(tab);
  await reader.press("Back");
  await reader.press("Play");
  await crack(tab, reader);
  await tab.control("share");
  await assertAccessible(tab);
  assert.match(await treeOf(tab), /Try 1 of 10: circle, triangle, square, star\. \d in the right/);
  assert.ok((await tab.controls()).some((control) => control.id === "share"));
});

browserTest("the tree is the same whatever code is hidden", {}, async ({ tab }) => {
  const seen = [];
  for (const code of ["1234", "6655"]) {
    await tab.open("?players=2&level=medium");
    const reader = new Reader(tab);
    if (seen.length > 0) await reader.press("New game");
    for (const presses of [pieceNames(code), ["Hide the code"], ["Start guessing"]]) {
      await tab.pause();
      for (const name of presses) await reader.press(name);
      await tab.rest();
      seen.push(await tab.run(() => document.getElementById("tree").innerHTML));
    }
  }
  assert.match(seen[0], /Slot 4, filled/);
  assert.deepEqual(seen.slice(0, 3), seen.slice(3));
});

for (const [touch, Player] of [[true, Finger], [false, Mouse]]) {
  browserTest(`elements lie over their pictures, and one ${Player.name} press is one action`, { touch }, async ({ tab }) => {
    await tab.open(KNOWN_MATCH);
    await tab.rest();
    const misplaced = await tab.run(() =>
      globalThis.codeBreakerHost.controls.filter(({ id, x, y, width, height }) => {
        return document.elementFromPoint(x + width / 2, y + height / 2).dataset.id !== id;
      }),
    );
    assert.deepEqual(misplaced, []);
    await new Player(tab).place("12");
    await tab.rest();
    assert.match(await treeOf(tab), /Slot 1, circle\.[^]*Slot 2, triangle\.[^]*Slot 3, empty\./);
  });
}

browserTest("keys work while a reader has its focus on an element", {}, async ({ tab }) => {
  await tab.open(KNOWN_MATCH);
  await new Reader(tab).find("circle").focus();
  await tab.page.keyboard.type("\n334\n");
  await tab.hear(/^Cracked in 1 try!$/);
});
