import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { Keys } from "./support/devices.js";
import { browserTest } from "./support/visit.js";

/** The desktop game wrote it. */
const EXPORT = fileURLToPath(new URL("../fixtures/export-1.ron", import.meta.url));

async function choose(tab, keys, file) {
  for (const label of ["Settings", "Export and import"]) await keys.press(label);
  const chooser = tab.page.waitForEvent("filechooser");
  await keys.press("Import");
  await (await chooser).setFiles(file);
  await tab.hear(/^This file adds 33 finished matches, 1 daily result, 1 solved puzzle/);
  await keys.press("Import with its settings");
}

const stored = (tab) => tab.run(() => JSON.stringify(Object.entries(localStorage).sort()));

browserTest("the desktop's export imports, and exports again the same", {}, async ({ tab }) => {
  await tab.open();
  const keys = new Keys(tab);
  await choose(tab, keys, EXPORT);
  await tab.hear(/^The save was imported\.$/);

  await tab.reload();
  for (const label of ["Menu", "Settings", "Export and import"]) await keys.press(label);
  const download = tab.page.waitForEvent("download");
  await keys.press("Export");
  assert.equal(await readFile(await (await download).path(), "utf8"), await readFile(EXPORT, "utf8"));
});

browserTest("an import that runs out of storage half-way changes nothing", {}, async ({ tab }) => {
  await tab.open();
  await tab.rest();
  const before = await stored(tab);
  await tab.run(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, text) {
      if (key.endsWith(".puzzle")) throw new DOMException("Full", "QuotaExceededError");
      setItem.call(this, key, text);
    };
  });
  await choose(tab, new Keys(tab), EXPORT);
  await tab.hear(/nothing was changed\.$/);
  await tab.control("Play");
  assert.equal(await stored(tab), before);
});
