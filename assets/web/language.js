// The page's own messages. The build writes them into index.html, from assets/locales.

/** @type {Record<string, Record<string, string>>} Each language's messages, by its tag. */
const LANGUAGES = JSON.parse(document.getElementById("messages")?.textContent ?? "");
const root = document.documentElement;

/**
 * @param {string} id
 * @param {string} [detail] The message's one variable.
 */
export function t(id, detail = "") {
  return LANGUAGES[root.lang][id].replace("{detail}", () => detail);
}

export function isEnglish() {
  return root.lang === "en";
}

/** @param {string} tag One that the game lacks means English. */
export function setLanguage(tag) {
  const known = Object.keys(LANGUAGES).find((it) => it.toLowerCase() === tag.toLowerCase()) ?? "en";
  if (known === root.lang) return;
  root.lang = known;
  for (const element of document.querySelectorAll("[data-message]")) {
    element.textContent = t(element.getAttribute("data-message") ?? "");
  }
  document.getElementById("progress")?.setAttribute("aria-label", t("page-download"));
  // The log stays in English for scripts, so screen readers get another in its place.
  document.getElementById("narration")?.setAttribute("aria-hidden", String(!isEnglish()));
  document.getElementById("speech")?.setAttribute("aria-hidden", String(isEnglish()));
}
