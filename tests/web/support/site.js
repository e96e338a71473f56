// A plain file host for the built site, which tests can make misbehave.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";

const BUILT_SITE = fileURLToPath(new URL("../../../dist/web", import.meta.url));

/** Not the root, so that every test also checks that the site works from a sub-path. */
const SUB_PATH = "/games/code-breaker/";

const MEDIA_TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".ttf": "font/ttf",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** The built site's contents by relative address. */
export function builtFiles(folder = BUILT_SITE) {
  const names = readdirSync(folder, { recursive: true });
  const files = names.filter((name) => statSync(join(folder, name)).isFile());
  return new Map(files.map((name) => [name.replaceAll(sep, "/"), readFileSync(join(folder, name))]));
}

export class Site {
  files = builtFiles();
  /** Every file asked for, in order. */
  requests = [];
  /** Answers to give instead, by how the file's name ends: `(response, bytes) => void`. */
  overrides = new Map();
  #server = createServer((request, response) => this.#answer(request, response));

  static async start() {
    const site = new Site();
    await new Promise((listening) => site.#server.listen(0, "127.0.0.1", listening));
    site.address = `http://127.0.0.1:${site.#server.address().port}${SUB_PATH}`;
    return site;
  }

  /** The name of the folder that holds this release's files. */
  get release() {
    return [...this.files.keys()].find((name) => name.endsWith(".wasm")).split("/")[0];
  }

  get wasm() {
    return this.files.get(`${this.release}/game_bg.wasm`);
  }

  /** Replaces the site with the same game under another release's name. */
  publish(release) {
    const old = this.release;
    const renamed = ([name, bytes]) => [
      name.replace(old, release),
      name.startsWith(old) ? bytes : Buffer.from(String(bytes).replaceAll(old, release)),
    ];
    this.files = new Map([...this.files].map(renamed));
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  #answer(request, response) {
    const [path] = request.url.split("?");
    const name = path.startsWith(SUB_PATH) ? path.slice(SUB_PATH.length) || "index.html" : path;
    this.requests.push(name);
    const bytes = this.files.get(name);
    if (!bytes) return response.writeHead(404).end();
    response.setHeader("Content-Type", MEDIA_TYPES[extname(name)] ?? "text/plain");
    response.setHeader("Cache-Control", "max-age=600");
    const override = [...this.overrides].find(([ending]) => name.endsWith(ending))?.[1];
    return override ? override(response, bytes) : response.end(bytes);
  }
}
