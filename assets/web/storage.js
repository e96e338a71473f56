// Looks into the browser's storage, asks it to keep the save, and tells the game when it will not.

import { isInstalled, isWebKit } from "./browser.js";
import { wakeGame } from "./wake.js";

/** @type {"week" | "visit" | undefined} */
let limit;

/** Other browsers may refuse too, but clear a site only when the disk is full. */
export async function askForLastingStorage() {
  const ask = async () => (await navigator.storage.persisted()) || navigator.storage.persist();
  const isGranted = await ask().catch(() => false);
  if (isGranted || !isWebKit || isInstalled()) return;
  limit = parent === window ? "week" : "visit";
  wakeGame();
}

export function storageLimit() {
  return limit;
}

export function storageWorks() {
  localStorage.getItem("");
  return true;
}

/** @param {string} prefix */
export function storageKeys(prefix) {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  return keys.map((key) => key.slice(prefix.length)).join("\n");
}
