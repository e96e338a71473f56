// Starts the Chromium that is installed, drawing in software so that no graphics card is needed.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The same names as in crates/xtask/src/packages.rs. */
const BROWSERS = ["chromium", "chromium-browser", "google-chrome"];

function findChromium() {
  const folders = process.env.PATH.split(delimiter);
  const paths = BROWSERS.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM ?? paths.find((path) => existsSync(path));
  if (!found) throw new Error("Put chromium on PATH, or name it in the CHROMIUM variable.");
  return found;
}

export function launchOptions({ pixelRatio = 1, flags = [] } = {}) {
  return {
    executablePath: findChromium(),
    args: [
      "--use-angle=swiftshader",
      "--enable-unsafe-swiftshader",
      "--autoplay-policy=document-user-activation-required",
      // An emulated ratio alone does not reach the canvas's size in device pixels.
      `--force-device-scale-factor=${pixelRatio}`,
      ...flags,
    ],
  };
}
