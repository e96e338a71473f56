// Downloads the game and starts it.

import { offerInstalling, restoreSave } from "./backup.js";
import { drawDoor } from "./door.js";
import { downloadWasm } from "./download.js";
import { listenForPaste } from "./requests.js";
import start from "./game.js";
import { watchGestures } from "./gestures.js";
import { host } from "./host.js";
import { giveInputToCanvas } from "./input.js";
import { expectedLanguage, setLanguage, t } from "./language.js";
import { showProblem, showProgress } from "./page.js";
import { fetchLanguage } from "./translations.js";

function hasWebGl2() {
  // On a canvas of its own, because the first request fixes a canvas's context options.
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return Boolean(context);
}

function hasSimd() {
  const header = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
  const oneFunction = [1, 4, 1, 0x60, 0, 0, 3, 2, 1, 0];
  // i32.const 0, i32x4.splat, drop
  const itsCode = [10, 9, 1, 7, 0, 0x41, 0, 0xfd, 0x11, 0x1a, 0x0b];
  return WebAssembly.validate(Uint8Array.of(...header, ...oneFunction, ...itsCode));
}

function isStored() {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    // Plain http and sandboxed frames have no service workers.
    return false;
  }
}

function missingFeature() {
  if (typeof WebAssembly === "undefined") return "WebAssembly";
  if (!hasSimd()) return "WebAssembly SIMD";
  // Asking waits for the graphics process, and only pays if it can spare a download.
  return isStored() || hasWebGl2() ? undefined : "WebGL2";
}

async function main() {
  restoreSave();
  offerInstalling();
  const language = expectedLanguage();
  setLanguage(language);
  drawDoor();
  const missing = missingFeature();
  if (missing) {
    showProblem(t("page-needs-feature", missing));
    return;
  }

  const messages = fetchLanguage(language);
  let wasm;
  try {
    wasm = await downloadWasm(new URL("game_bg.wasm", import.meta.url), showProgress);
  } catch (error) {
    const isDamaged = error instanceof WebAssembly.CompileError;
    showProblem(isDamaged ? t("page-damaged") : t("page-not-downloaded"), error);
    return;
  }
  await messages;

  Object.assign(globalThis, { codeBreakerHost: host });
  giveInputToCanvas(() => host.controls);
  watchGestures(() => host.controls);
  listenForPaste();
  // A trap, such as running out of memory, bypasses Rust's panic hook. Errors from browser
  // extensions arrive here too, and must not end the game.
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) host.crashed(String(error));
  });
  await start({ module_or_path: wasm });
}

main().catch((error) => host.crashed(String(error)));
