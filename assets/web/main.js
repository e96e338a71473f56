// Downloads the game and starts it.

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

function isStored() {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    // Plain http and sandboxed frames have no service workers.
    return false;
  }
}

async function main() {
  const language = expectedLanguage();
  setLanguage(language);
  drawDoor();
  // Asking waits for the graphics process, and only pays if it can spare a download.
  if (typeof WebAssembly === "undefined" || !(isStored() || hasWebGl2())) {
    const missing = typeof WebAssembly === "undefined" ? "WebAssembly" : "WebGL2";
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
