// Lets the browser's Back close a panel: while one is open, the history has one extra entry.

let wanted = false;
let onExtraEntry = isOnExtraEntry();
/** Whether our own `history.back()` is under way. It takes a moment, and is no press of Back. */
let leaving = false;
let presses = 0;

function isOnExtraEntry() {
  return history.state?.panel === true;
}

function matchHistoryToPanel() {
  if (leaving || wanted === onExtraEntry) return;
  if (wanted) {
    history.pushState({ panel: true }, "");
    onExtraEntry = true;
  } else {
    leaving = true;
    history.back();
  }
}

addEventListener("popstate", () => {
  const wasPressed = onExtraEntry && !leaving && !isOnExtraEntry();
  if (wasPressed) {
    presses += 1;
    wanted = false;
  }
  leaving = false;
  onExtraEntry = isOnExtraEntry();
  matchHistoryToPanel();
});

/** @param {boolean} catches */
export function setBackCatches(catches) {
  wanted = catches;
  matchHistoryToPanel();
}

/** A reload with a panel open starts on the extra entry, but with the panel closed. */
export function dropLeftoverEntry() {
  matchHistoryToPanel();
}

export function takeBackPresses() {
  const taken = presses;
  presses = 0;
  return taken;
}
