// Players who each have one device. All can `press` a control by its id and `guess` a row.

import assert from "node:assert/strict";

export class Finger {
  constructor(tab) {
    this.tab = tab;
  }

  async press(id) {
    const { x, y, width, height } = await this.tab.control(id);
    await this.touch(x + width / 2, y + height / 2);
  }

  /** Taps a point given in the canvas's coordinates. */
  async touch(x, y) {
    const labels = String(await this.tab.labels());
    const corner = await this.tab.run(() => {
      const { left, top } = document.getElementById("game").getBoundingClientRect();
      return { left, top };
    });
    await this.tapPage(corner.left + x, corner.top + y);
    await this.tab.frames(2);
    if (String(await this.tab.labels()) !== labels) await this.tab.pause();
  }

  async drag(from, to) {
    const halfway = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    const steps = [["touchStart", from], ["touchMove", halfway], ["touchMove", to], ["touchEnd"]];
    for (const [type, ...touchPoints] of steps) {
      await this.tab.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
      await this.tab.frames(2);
    }
    await this.tab.rest();
  }

  tapPage(x, y) {
    return this.tab.page.touchscreen.tap(x, y);
  }

  async place(digits) {
    for (const digit of digits) await this.press(`piece-${digit}`);
  }

  async guess(digits) {
    await this.place(digits);
    await this.press("check");
  }
}

export class Mouse extends Finger {
  tapPage(x, y) {
    return this.tab.page.mouse.click(x, y);
  }
}

/** Moves the focus a step at a time, the short way round, until it is on `id`. */
async function steerTo(tab, id, step) {
  await tab.control(id);
  for (let steps = 0; steps < 50; steps += 1) {
    const controls = await tab.controls();
    const from = controls.findIndex((control) => control.focused);
    const to = controls.findIndex((control) => control.id === id);
    // With no step in between, the press could be the second half of a double one.
    if (from === to) return steps === 0 ? tab.pause() : undefined;
    await step((to - from + controls.length) % controls.length <= controls.length / 2);
    await tab.until("the focus to move", async () => {
      return (await tab.controls()).findIndex((control) => control.focused) !== from;
    });
  }
  assert.fail(`The focus never reached "${id}".`);
}

export class Keys {
  constructor(tab) {
    this.tab = tab;
    this.keyboard = tab.page.keyboard;
  }

  async focus(id) {
    await steerTo(this.tab, id, (forwards) => this.keyboard.press(forwards ? "Tab" : "Shift+Tab"));
  }

  async press(id) {
    await this.focus(id);
    await this.keyboard.press("Enter");
  }

  /** As fast as the browser takes them. */
  async place(digits) {
    await this.keyboard.type(digits);
  }

  async guess(digits) {
    await this.place(digits);
    await this.keyboard.press("Enter");
  }
}

/** Indices in the standard gamepad layout. */
const BUTTONS = { south: 0, east: 1, west: 2, start: 9, up: 12, down: 13, left: 14, right: 15 };

export class Gamepad {
  /** Plugs a stand-in into the running page, since a browser cannot emulate a gamepad. */
  static async plugIn(tab) {
    await tab.run(installGamepad);
    return Object.assign(new Gamepad(), { tab });
  }

  /** Holds this state until the game has read it. */
  async #hold(state) {
    await this.tab.run((held) => globalThis.holdGamepad(held), state);
  }

  /** Every effect that it was asked to play. */
  rumbles() {
    return this.tab.run(() => globalThis.rumbles);
  }

  async push(button) {
    await this.#hold({ button: BUTTONS[button] });
    await this.#hold({});
  }

  async flickStick(x, y) {
    await this.#hold({ axes: [x, y, 0, 0] });
    await this.#hold({});
  }

  async press(id) {
    await steerTo(this.tab, id, (forwards) => this.push(forwards ? "right" : "left"));
    await this.push("south");
  }

  async place(digits) {
    for (const digit of digits) await this.press(`piece-${digit}`);
  }

  async guess(digits) {
    await this.place(digits);
    await this.push("west");
  }
}

function installGamepad() {
  let [held, onRead] = [{}, () => {}];
  globalThis.holdGamepad = (state) => new Promise((read) => ([held, onRead] = [state, read]));
  globalThis.rumbles = [];
  const vibrationActuator = { playEffect: async (_, effect) => globalThis.rumbles.push(effect) };
  const pad = { id: "Test pad", index: 0, connected: true, mapping: "standard", vibrationActuator };
  navigator.getGamepads = () => {
    // The page polls too, but only to wake the game.
    if (new Error().stack.includes("wasm-function")) setTimeout(onRead);
    const buttons = Array.from({ length: 17 }, (_, index) => {
      const pressed = index === held.button;
      return { pressed, touched: pressed, value: Number(pressed) };
    });
    return [{ ...pad, buttons, axes: held.axes ?? [0, 0, 0, 0] }];
  };
  const noticed = globalThis.holdGamepad({});
  dispatchEvent(new Event("gamepadconnected"));
  return noticed;
}
