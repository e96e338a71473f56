// Downloads a language's messages for the game, which has only English built in.

import { wakeGame } from "./wake.js";

/** @type {Map<string, string>} Empty for a download that failed. */
const arrived = new Map();

/** @param {string} tag */
export async function fetchLanguage(tag) {
  if (tag.split("-")[0] === "en") return;
  const download = async () => {
    const response = await fetch(new URL(`${tag}.ftl`, import.meta.url));
    const text = response.ok ? await response.text() : "";
    // Some hosts answer with a page of their own for any address.
    return text.includes("language-name =") ? text : "";
  };
  arrived.set(tag, await download().catch(() => ""));
  wakeGame();
}

/** @param {string} tag */
export function takeLanguage(tag) {
  const text = arrived.get(tag);
  arrived.delete(tag);
  return text;
}
