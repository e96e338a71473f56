// Lets the browser's Back close one panel: the history has an extra entry for each that is open.
// An entry is pushed only as its panel opens. Chrome skips those that are pushed in answer to Back.

let wanted = 0;
let depth = depthOfEntry();
/** Whether our own `history.go()` is under way. It takes a moment, and is no press of Back. */
let leaving = false;
let presses = 0;

function depthOfEntry() {
  return Number(history.state?.panel ?? 0);
}

function matchHistoryToPanels() {
  if (leaving) return;
  while (depth < wanted) history.pushState({ ...history.state, panel: (depth += 1) }, "");
  if (depth > wanted) {
    leaving = true;
    history.go(wanted - depth);
  }
}

addEventListener("popstate", () => {
  depth = depthOfEntry();
  if (!leaving && depth < wanted) {
    presses += wanted - depth;
    wanted = depth;
  }
  leaving = false;
  matchHistoryToPanels();
});

/** @param {number} panels How many are open. */
export function setBackDepth(panels) {
  wanted = Math.max(panels - presses, 0);
  matchHistoryToPanels();
}

/** A reload with panels open starts on their entries, but with the panels closed. */
export function dropLeftoverEntry() {
  matchHistoryToPanels();
}

export function isGoingBack() {
  return leaving;
}

export function takeBackPresses() {
  const taken = presses;
  presses = 0;
  return taken;
}
