// The page's own messages, which the build writes into index.html, and the choice of a language.

/** The game's saved choice, where the page can read it before the game has arrived. */
const CHOICE = "code-breaker.language";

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

/**
 * As the game matches them: another region's will do.
 * @param {string} tag
 */
function matching(tag) {
  const [tags, wanted] = [Object.keys(LANGUAGES), tag.toLowerCase().replaceAll("_", "-")];
  const primary = (/** @type {string} */ it) => it.toLowerCase().split(/[^a-z]/)[0];
  return tags.find((it) => it.toLowerCase() === wanted) ?? tags.find((it) => primary(it) === primary(wanted));
}

/**
 * Android may still call Indonesian `in`.
 * @param {string} tag
 */
export function currentTag(tag) {
  return tag.replace(/^in(?![a-z])/i, "id");
}

export function browserLanguages() {
  return navigator.languages.map(currentTag);
}

/** The address comes first, then the player's choice, then the browser. */
export function expectedLanguage() {
  const given = new URLSearchParams(location.search).get("lang");
  if (given !== null) return matching(given) ?? "en";
  return [savedChoice(), ...browserLanguages()].map(matching).find(Boolean) ?? "en";
}

function savedChoice() {
  try {
    return localStorage.getItem(CHOICE) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} tag Empty if the player has not chosen.
 * @param {boolean} wasChosenNow The address must then not undo it at the next reload.
 */
export function rememberLanguage(tag, wasChosenNow) {
  const address = new URL(location.href);
  if (wasChosenNow && address.searchParams.has("lang")) {
    address.searchParams.delete("lang");
    history.replaceState(history.state, "", address);
  }
  if (tag) localStorage.setItem(CHOICE, tag);
  else localStorage.removeItem(CHOICE);
}

/** @param {string} tag One that the game lacks means English. */
export function setLanguage(tag) {
  const known = matching(tag) ?? "en";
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
