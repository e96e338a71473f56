// Times the solver in Chromium, and fails unless its hints are the same as the native ones.
//
//     node tests/web/solver-benchmark.js [GAMES]
//
// The cargo on PATH must have the wasm32-unknown-unknown target.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { chromium } from "playwright-core";
import { launchOptions } from "./support/browser.js";

const games = Number(process.argv[2] ?? 280);

function cargo(command, options) {
  const words = [command, "--package", "code-breaker-core", ...options.split(" ")];
  return execFileSync("cargo", words, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
}

/** With the profile of the real site. */
function buildModule() {
  const options = "--example browser-bench --profile web --target wasm32-unknown-unknown";
  const messages = cargo("build", `${options} --message-format json-render-diagnostics`);
  const files = messages.trim().split("\n").flatMap((line) => JSON.parse(line).filenames ?? []);
  return readFileSync(files.find((file) => file.endsWith(".wasm")));
}

/** Runs in the page. */
async function measure(games) {
  const { WebAssembly, fetch, performance } = globalThis;
  const solver = (await WebAssembly.instantiateStreaming(fetch("solver.wasm"))).instance.exports;
  const memoryBefore = solver.memory.buffer.byteLength;
  const cases = Array.from({ length: solver.prepare(games) }, (_, index) => index);
  const sum = (times) => times.reduce((total, time) => total + time, 0);
  const ms = (time) => `${time.toFixed(2)} ms`;

  function timeSlices(start) {
    start();
    const times = [];
    for (let isDone = false; !isDone; ) {
      const before = performance.now();
      isDone = solver.step();
      times.push(performance.now() - before);
    }
    return times;
  }

  // As in the native benchmark, each slice counts with the fastest of its runs.
  function summary(name, starts) {
    const jobs = starts.map((start) => {
      const runs = [1, 2, 3].map(() => timeSlices(start));
      return runs[0].map((_, slice) => Math.min(...runs.map((run) => run[slice])));
    });
    const totals = jobs.map(sum).sort((a, b) => a - b);
    const longest = Math.max(...jobs.map((slices) => Math.max(...slices)));
    const [median, worst] = [totals[totals.length >> 1], totals.at(-1)];
    return `${name}: median ${ms(median)}, longest slice ${ms(longest)}, worst ${ms(worst)}`;
  }

  let [fingerprint, coldWorst] = [1, 0];
  for (const index of cases) {
    coldWorst = Math.max(coldWorst, sum(timeSlices(() => solver.start_hint(index))));
    fingerprint = solver.fingerprint(fingerprint) >>> 0;
  }
  const lines = [
    `Hard hint, ${cases.length} positions, first run by the wall clock: worst ${ms(coldWorst)}`,
    summary("Hard hint", cases.map((index) => () => solver.start_hint(index))),
    summary("Hard count", cases.map((index) => () => solver.start_count(index))),
    summary("Medium opening", [solver.start_medium_opening]),
    summary("Sunday's heist", Array.from({ length: 13 }, (_, week) => () => solver.start_heist(week))),
    `Memory added: ${((solver.memory.buffer.byteLength - memoryBefore) / 1e6).toFixed(1)} MB`,
  ];
  return { fingerprint, lines };
}

const module = buildModule();
const native = Number(cargo("bench", `--bench solver -- fingerprint ${games}`));
const server = createServer((request, response) => {
  const isModule = request.url === "/solver.wasm";
  response.writeHead(200, {
    "Content-Type": isModule ? "application/wasm" : "text/html",
    // Only an isolated page gets a clock that is fine enough for a slice.
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Embedder-Policy": "require-corp",
  });
  response.end(isModule ? module : "");
});
await once(server.listen(0, "127.0.0.1"), "listening");
const browser = await chromium.launch(launchOptions());
try {
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  const { fingerprint, lines } = await page.evaluate(measure, games);
  console.log(`Chromium ${browser.version()}, a module of ${module.length} bytes`);
  console.log(lines.join("\n"));
  if (fingerprint !== native) throw new Error(`The hints differ: ${fingerprint}, not ${native}.`);
  console.log("Every hint is the same as the native one.");
} finally {
  await browser.close();
  server.close();
}
