// Read aloud, in the page's language.

import { currentTag } from "./language.js";
import { wakeGame } from "./wake.js";

/** @type {SpeechSynthesis | undefined} */
const synthesis = globalThis.speechSynthesis;

// Some browsers list their voices only a moment after they are first asked.
synthesis?.addEventListener("voiceschanged", () => wakeGame());

/** Safari calls every voice the default, and lists the joke voices, such as Albert, first. */
const POOR = /^com\.apple\.(?!voice\.|ttsbundle\.)/;

/** One on the device works offline, and sends the words nowhere. */
function bestVoice() {
  const wanted = document.documentElement.lang.toLowerCase();
  const tagOf = (/** @type {SpeechSynthesisVoice} */ voice) => currentTag(voice.lang).toLowerCase().replace("_", "-");
  const rank = (/** @type {SpeechSynthesisVoice} */ voice) =>
    8 * Number(!POOR.test(voice.voiceURI)) +
    4 * Number(voice.localService) +
    2 * Number(tagOf(voice) === wanted) +
    Number(voice.default);
  const voices = synthesis?.getVoices().filter((it) => tagOf(it).split("-")[0] === wanted.split("-")[0]);
  return voices?.sort((first, second) => rank(second) - rank(first))[0];
}

export function hasVoice() {
  return Boolean(bestVoice());
}

/**
 * @param {string} text
 * @param {boolean} interrupts
 */
export function say(text, interrupts) {
  if (interrupts) synthesis?.cancel();
  const voice = bestVoice();
  if (text && voice) synthesis?.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }));
}
