// One browser tab with the game in it, and what a test can see there.

import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";

/** Only ends a wait that will never succeed. No test depends on how fast the game is. */
const PATIENCE_MS = 90_000;

/** The game is at rest once it has let this many chances to draw go by. */
const QUIET_FRAMES = 30;

/** The game ignores a repeated press that comes sooner than this after the screen changed. */
const DOUBLE_PRESS_MS = 400;

export class Tab {
  /** How many narration lines `hear` has used up. */
  #heard = 0;

  static async create(context, address) {
    const page = await context.newPage();
    page.setDefaultTimeout(PATIENCE_MS);
    await page.addInitScript(recordNarration);
    await page.addInitScript(countDraws);
    return Object.assign(new Tab(), { page, address, devtools: await context.newCDPSession(page) });
  }

  /** Like `page.evaluate`, which cannot be used because the browser takes it for a gesture. */
  async run(action, argument) {
    const expression = `(${action})(${JSON.stringify(argument)})`;
    const { result, exceptionDetails } = await Promise.race([
      this.devtools.send("Runtime.evaluate", { expression, awaitPromise: true, returnByValue: true }),
      once(AbortSignal.timeout(PATIENCE_MS), "abort").then(() => {
        throw new Error(`The page never finished ${expression}`);
      }),
    ]);
    if (exceptionDetails) throw new Error(exceptionDetails.exception?.description);
    return result.value;
  }

  /** Waits until `probe` gives something truthy, and returns that. */
  async until(what, probe) {
    let failure;
    for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(25)) {
      // A probe fails while the page reloads.
      const found = await probe().catch((error) => void (failure = error));
      if (found) return found;
    }
    const seen = [await this.labels(), (await this.narration()).slice(-12), await this.problem()];
    throw new Error(`Waited in vain for ${what}. Seen: ${JSON.stringify(seen)}`, { cause: failure });
  }

  /** Goes to the page without waiting for the game. */
  async visit(query = "") {
    await this.page.goto(this.address + query, { waitUntil: "commit" });
  }

  async open(query = "") {
    await this.visit(query);
    await this.ready();
  }

  /** Waits for the game in a newly loaded page. `hear` then starts from its first line. */
  async ready() {
    this.#heard = 0;
    await this.hear(/^Ready\.$/);
    this.#heard = 0;
  }

  async reload() {
    await this.reloadBy(() => this.page.reload({ waitUntil: "commit" }));
  }

  /** Does something that must make the page reload, and waits for the game. */
  async reloadBy(cause) {
    const loadedAt = () => this.run(() => performance.timeOrigin);
    const before = await loadedAt();
    await cause();
    await this.until("a reload", async () => (await loadedAt()) !== before);
    await this.ready();
  }

  /** Every line since the page loaded, including those that the log has dropped. */
  narration() {
    return this.run(() => globalThis.narrated ?? []);
  }

  /** Waits for the next line that matches, passing over any others, and returns the match. */
  async hear(pattern) {
    return this.until(`the line ${pattern}`, async () => {
      const lines = await this.narration();
      const index = lines.findIndex((line, at) => at >= this.#heard && pattern.test(line));
      if (index < 0) return undefined;
      this.#heard = index + 1;
      return pattern.exec(lines[index]);
    });
  }

  controls() {
    return this.run(() => globalThis.codeBreakerHost?.controls ?? []);
  }

  async labels() {
    return (await this.controls()).map((control) => control.label);
  }

  /** Waits for a control with these words. */
  shows(label) {
    return this.until(`the label "${label}"`, async () => (await this.labels()).includes(label));
  }

  /** Waits for a control to be listed and to stop moving, and returns it. */
  control(id) {
    const find = async () => (await this.controls()).find((control) => control.id === id);
    return this.until(`the control "${id}"`, async () => {
      const before = await find();
      await this.frames(1);
      return JSON.stringify(await find()) === JSON.stringify(before) && before;
    });
  }

  async focusedLabel() {
    return (await this.controls()).find((control) => control.focused)?.label;
  }

  /** Lets the game draw, which it does at most once per animation frame. */
  frames(count) {
    return this.run(async (left) => {
      while (left--) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** Long enough for the next press to count. */
  async pause() {
    await this.frames(3);
    await sleep(DOUBLE_PRESS_MS);
    await this.frames(2);
  }

  /** How many WebGL draw calls the page has made. */
  draws() {
    return this.run(() => globalThis.draws);
  }

  /** Waits until the game has stopped drawing, and returns `draws`. */
  rest() {
    return this.until("the game to rest", async () => {
      const before = await this.draws();
      await this.frames(QUIET_FRAMES);
      return (await this.draws()) === before && before;
    });
  }

  /** The text of the page's own error message, if that is showing. */
  problem() {
    return this.run(() => {
      const problem = document.getElementById("problem");
      return problem?.checkVisibility() ? problem.innerText : undefined;
    });
  }

  /** Waits until the game has been laid out anew. */
  async resize(viewport) {
    const before = JSON.stringify(await this.controls());
    await this.page.setViewportSize(viewport);
    await this.until("a new layout", async () => JSON.stringify(await this.controls()) !== before);
    await this.frames(3);
  }
}

function countDraws() {
  globalThis.draws = 0;
  const context = globalThis.WebGL2RenderingContext?.prototype ?? {};
  for (const name of ["drawArrays", "drawArraysInstanced", "drawElements", "drawElementsInstanced"]) {
    const draw = context[name];
    context[name] = function (...values) {
      globalThis.draws += 1;
      return draw.apply(this, values);
    };
  }
}

function recordNarration() {
  globalThis.narrated = [];
  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
      if (target.id !== "narration") continue;
      for (const line of addedNodes) globalThis.narrated.push(line.textContent);
    }
  }).observe(document, { childList: true, subtree: true });
}
