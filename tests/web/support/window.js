// A browser in a real window under Xvfb, with real keys from xdotool. It needs no driver: the page
// reports its narration to the host.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { launchOptions } from "./browser.js";
import { Site } from "./site.js";

const PATIENCE_MS = 180_000;

const FIREFOX_PREFERENCES = {
  "webgl.force-enabled": true,
  "browser.aboutwelcome.enabled": false,
  "browser.preonboarding.enabled": false,
  "browser.startup.homepage_override.mstone": "ignore",
  "datareporting.policy.dataSubmissionEnabled": false,
  "termsofuse.bypassNotification": true,
  "permissions.default.persistent-storage": 1,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
};

function find(paths) {
  const found = paths.find((path) => existsSync(path));
  if (!found) throw new Error("A browser is missing. `cargo xtask test web` installs it.");
  return found;
}

/** Each gives a command line, for a profile in this folder. */
export const BROWSERS = {
  async Firefox(folder) {
    const line = ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`;
    await writeFile(join(folder, "user.js"), Object.entries(FIREFOX_PREFERENCES).map(line).join(""));
    const paths = process.env.PATH.split(delimiter).flatMap((it) => [`${it}/firefox-esr`, `${it}/firefox`]);
    return [find(paths), "--no-remote", "--profile", folder, "--width", "520", "--height", "640"];
  },
  async WebKit() {
    const paths = readdirSync("/usr/lib").flatMap((it) => {
      return ["4.1", "4.0"].map((version) => `/usr/lib/${it}/webkit2gtk-${version}/MiniBrowser`);
    });
    return [find(paths), "--geometry=520x640"];
  },
  async Chromium(folder) {
    const { executablePath, args } = launchOptions();
    const quiet = ["--no-sandbox", "--no-first-run", "--disable-background-networking"];
    return [executablePath, ...args, ...quiet, `--user-data-dir=${folder}`, "--window-size=520,640"];
  },
};

function report() {
  let sent = Promise.resolve();
  const tell = (line) => (sent = sent.then(() => fetch(`report?${encodeURIComponent(line)}`, { cache: "no-store" })));
  new MutationObserver((changes) => {
    for (const { addedNodes } of changes) for (const line of addedNodes) tell(line.textContent);
  }).observe(document.getElementById("narration"), { childList: true });
  addEventListener("error", ({ message }) => tell(`Error: ${message}`));
  navigator.serviceWorker.addEventListener("controllerchange", () => tell("Stored for offline play."));
}

/** Returns `{ site, lines, hear, keys }`. */
export async function openWindow(t, browser, query) {
  const site = await Site.start();
  const page = String(site.files.get("index.html")).replace("</body>", `<script>(${report})()</script></body>`);
  site.files.set("index.html", Buffer.from(page)).set("report", Buffer.from("ok"));
  const lines = [];
  site.overrides.set("report", (response) => {
    lines.push(decodeURIComponent(response.req.url.split("?")[1]));
    response.end();
  });

  const folder = await mkdtemp(join(tmpdir(), "code-breaker-window-"));
  const screen = spawn("Xvfb", "-displayfd 1 -noreset -screen 0 800x700x24".split(" "), { stdio: ["ignore", "pipe", "ignore"] });
  const DISPLAY = `:${String(await once(screen.stdout, "data")).trim()}`;
  const env = { PATH: process.env.PATH, DISPLAY, HOME: folder, LANG: "en_US.UTF-8", NO_AT_BRIDGE: "1" };
  const [program, ...flags] = await BROWSERS[browser](folder);
  const started = spawn(program, [...flags, site.address + query], { env, stdio: "ignore", detached: true });
  t.after(async () => {
    process.kill(-started.pid, "SIGKILL");
    screen.kill();
    site.stop();
    await rm(folder, { recursive: true, force: true, maxRetries: 9 });
  });

  const xdotool = (words) => execFileSync("xdotool", words.split(" "), { env, timeout: PATIENCE_MS });
  let heard = 0;
  const hear = async (start) => {
    for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(50)) {
      const index = lines.findIndex((line, at) => at >= heard && line.startsWith(start));
      if (index >= 0) return void (heard = index + 1);
    }
    throw new Error(`${browser} never said "${start}". It said: ${JSON.stringify(lines.slice(-12))}`);
  };
  await hear("Ready.");
  // No window manager gives it the keyboard.
  xdotool("mousemove 3 400 search --sync --onlyvisible --class firefox|MiniBrowser|chrom windowfocus --sync");
  xdotool("click 1");
  return { site, lines, hear, keys: (names) => xdotool(`key --delay 60 ${names}`) };
}
