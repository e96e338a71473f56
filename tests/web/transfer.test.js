import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { Keys } from "./support/devices.js";
import { fillStorage } from "./support/storage.js";
import { browserTest } from "./support/visit.js";

/** The desktop game wrote them. */
const [EXPORT_1, EXPORT_3] = [1, 3].map((version) =>
  fileURLToPath(new URL(`../fixtures/export-${version}.ron`, import.meta.url)),
);

async function choose(tab, keys, file) {
  for (const id of ["settings", "export-and-import"]) await keys.press(id);
  const chooser = tab.page.waitForEvent("filechooser");
  await keys.press("import");
  await (await chooser).setFiles(file);
  await tab.hear(/^This file adds (33 finished matches, 1|67 finished matches, 4) daily result/);
  await keys.press("import-all");
}

const stored = (tab) => tab.run(() => JSON.stringify(Object.entries(localStorage).sort()));

async function importAndExport(tab, file) {
  const keys = new Keys(tab);
  await choose(tab, keys, file);
  await tab.hear(/^The save was imported\.$/);

  await tab.reload();
  for (const id of ["menu", "settings", "export-and-import"]) await keys.press(id);
  const download = tab.page.waitForEvent("download");
  await keys.press("export");
  return readFile(await (await download).path());
}

browserTest("an export of version 1 imports whole", {}, async ({ tab }) => {
  await tab.open();
  const exported = String(await importAndExport(tab, EXPORT_1));
  const games = (file) => file.match(/^\(id:\d+,recency.*/gm).map((it) => it.replace(/changed:0,|,was_seen:true/g, ""));
  assert.deepEqual(games(exported), games(await readFile(EXPORT_1, "utf8")));
  assert.match(exported, /^count_codes:true,$/m);
  await tab.reload();
  for (const id of ["menu", "leave", "statistics"]) await new Keys(tab).press(id);
  await tab.hear(/Played: 31\. Won: 31\./);
});

browserTest("the desktop's export imports, and exports again with the same entries", {}, async ({ tab }) => {
  await tab.open();
  const entries = (file) => String(file).split("\nentries:")[1];
  assert.equal(entries(await importAndExport(tab, EXPORT_3)), entries(await readFile(EXPORT_3)));
});

browserTest("an import that has no room says so, and changes nothing", {}, async ({ tab }) => {
  await tab.open();
  await tab.rest();
  await tab.run(fillStorage);
  const before = await stored(tab);
  await choose(tab, new Keys(tab), EXPORT_1);
  await tab.hear(/^There is no room left to store the import, so nothing was changed\.$/);
  await tab.control("import-all");
  assert.equal(await stored(tab), before);
});
