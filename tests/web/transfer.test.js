import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { Keys } from "./support/devices.js";
import { browserTest } from "./support/visit.js";

/** The desktop game wrote them. The last is its export of the second, with every optional setting. */
const [EXPORT_1, EXPORT_2, COMPLETE_2] = [1, 2, "2-complete"].map((version) =>
  fileURLToPath(new URL(`../fixtures/export-${version}.ron`, import.meta.url)),
);

async function choose(tab, keys, file) {
  for (const label of ["Settings", "Export and import"]) await keys.press(label);
  const chooser = tab.page.waitForEvent("filechooser");
  await keys.press("Import");
  await (await chooser).setFiles(file);
  await tab.hear(/^This file adds (33 finished matches, 1|34 finished matches, 2) daily result/);
  await keys.press("Import with its settings");
}

const stored = (tab) => tab.run(() => JSON.stringify(Object.entries(localStorage).sort()));

async function importAndExport(tab, file) {
  const keys = new Keys(tab);
  await choose(tab, keys, file);
  await tab.hear(/^The save was imported\.$/);

  await tab.reload();
  for (const label of ["Menu", "Settings", "Export and import"]) await keys.press(label);
  const download = tab.page.waitForEvent("download");
  await keys.press("Export");
  return readFile(await (await download).path());
}

/** Every match and tally, without the order and the times that came with version 2. */
function matchesIn(file) {
  const lines = String(file).split("\n").filter((line) => /^\((id:)?\d/.test(line));
  return lines.map((line) => line.replace("changed:0,", "").replace(/,None\),$/, "),")).sort();
}

browserTest("an export of version 1 imports whole", {}, async ({ tab }) => {
  await tab.open();
  const exported = await importAndExport(tab, EXPORT_1);
  assert.deepEqual(matchesIn(exported), matchesIn(await readFile(EXPORT_1)));
  assert.match(String(exported), /^count_codes:true,$/m);
});

browserTest("the desktop's export imports, and exports again as the desktop does", {}, async ({ tab }) => {
  await tab.open();
  assert.equal(String(await importAndExport(tab, EXPORT_2)), await readFile(COMPLETE_2, "utf8"));
});

browserTest("an import that runs out of storage half-way changes nothing", {}, async ({ tab }) => {
  await tab.open();
  await tab.rest();
  const before = await stored(tab);
  await tab.run(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, text) {
      // The ledger is written after the imported history, and turns the save over to it.
      const grows = text.length > (this.getItem(key)?.length ?? 0);
      if (key.endsWith(".history") && grows) throw new DOMException("Full", "QuotaExceededError");
      setItem.call(this, key, text);
    };
  });
  await choose(tab, new Keys(tab), EXPORT_1);
  await tab.hear(/nothing was changed\.$/);
  await tab.control("Import with its settings");
  assert.equal(await stored(tab), before);
});
