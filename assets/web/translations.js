// Downloads a language's messages for the game, which has only English built in.

import { wakeGame } from "./wake.js";

/** @type {Map<string, string>} Empty for a download that failed. */
const arrived = new Map();

/** @param {string} tag */
export async function fetchLanguage(tag) {
  if (tag.split("-")[0] === "en") return;
  const address = new URL(`${tag}.ftl`, import.meta.url);
  // The second try goes past the browser's cache, which may be holding on to the failure.
  arrived.set(tag, (await download(address, "default")) || (await download(address, "reload")));
  wakeGame();
}

/**
 * @param {URL} address
 * @param {RequestCache} cache
 * @returns {Promise<string>} Empty if it failed.
 */
async function download(address, cache) {
  const text = await fetch(address, { cache })
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => "");
  // Some hosts answer with a page of their own for any address.
  return text.includes("language-name =") ? text : "";
}

/** @param {string} tag */
export function takeLanguage(tag) {
  const text = arrived.get(tag);
  arrived.delete(tag);
  return text;
}
