// At rest the game sleeps until its canvas gets an event. This wakes it for everything else.

/** A stick at rest trembles by less than this. */
const STICK_NOISE = 0.05;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export function prefersReducedMotion() {
  return reducedMotion.matches;
}

let wakeUp = () => {};

export function wakeGame() {
  wakeUp();
}

/** @param {() => void} wake */
export function onWake(wake) {
  wakeUp = wake;
  for (const type of ["popstate", "pageshow", "storage", "gamepaddisconnected"]) {
    addEventListener(type, () => wake());
  }
  for (const type of ["fullscreenchange", "visibilitychange"]) {
    document.addEventListener(type, () => wake());
  }
  reducedMotion.addEventListener("change", () => wake());
  watchGamepads(wake);
}

export function connectedGamepads() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // Missing on plain http in some browsers, and an embedding page may forbid it.
    return [];
  }
}

/**
 * Buttons and sticks send no events, so they are polled, but only while a gamepad is connected.
 * @param {() => void} wake
 */
function watchGamepads(wake) {
  /** @type {number[]} */
  let reported = [];
  let nextPoll = 0;
  function poll() {
    const pads = connectedGamepads();
    const now = pads.flatMap((pad) => [...pad.axes, ...pad.buttons.map(({ pressed }) => +pressed)]);
    const moved = now.some((value, index) => Math.abs(value - reported[index]) > STICK_NOISE);
    if (moved || now.length !== reported.length) {
      reported = now;
      wake();
    }
    cancelAnimationFrame(nextPoll);
    if (pads.length > 0) nextPoll = requestAnimationFrame(poll);
  }
  addEventListener("gamepadconnected", poll);
  poll();
}
