// Safari erases a site's storage, but spares its tabs' history entries. So the entry holds a copy of
// the save, and its address a progress link, which Add to Home Screen takes along.

import { isGoingBack } from "./back.js";
import { isInstalled, isWebKit } from "./browser.js";
import { wakeGame } from "./wake.js";

/** @typedef {{ mark: string, records?: [string, string][] }} Backup */

const PREFIX = "code-breaker.save.";
/** A random text that goes when the storage is erased. */
const MARK = "code-breaker.storage";
/** Before the progress link that the page keeps for itself. */
const OWN = "#own-";
/** An iPhone keeps 2 MB for all of a tab's entries, and each open panel has one. */
const MOST_CHARACTERS = 300_000;
/** WebKit allows 100 changes of the history in 30 seconds, and panels need some. */
const DELAY_MS = 1500;

/** @type {{ own?: string, opened?: string, shown?: string, current?: string }} */
const links = {};
/**
 * Records of the backup that the storage has in another form, since a game has run after the erasure.
 * @type {Map<string, string>}
 */
const outdone = new Map();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

function savedKeys() {
  return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
}

/**
 * Puts back what an erasure took. What has been saved since then stays.
 * @param {Backup} backup
 * @returns {boolean} Whether the storage now has all that the backup stands for.
 */
function restore({ mark, records }) {
  try {
    if (localStorage.getItem(MARK) === mark) return true;
    for (const [key, text] of records ?? []) {
      if (localStorage.getItem(key) === null) localStorage.setItem(key, text);
      else outdone.set(key, text);
    }
    return Boolean(records);
  } catch {
    // Denied or full. The game says so itself.
    return false;
  }
}

/** @returns {Backup} */
function backUp() {
  try {
    if (!localStorage.getItem(MARK)) localStorage.setItem(MARK, String(Math.random()));
    const records = savedKeys().map((key) => /** @type {[string, string]} */ ([key, localStorage.getItem(key)]));
    const fits = records.reduce((sum, [, text]) => sum + text.length, 0) <= MOST_CHARACTERS;
    return { mark: localStorage.getItem(MARK) ?? "", records: fits ? records : undefined };
  } catch {
    // The link alone brings the progress back then.
    return { mark: "" };
  }
}

function write() {
  clearTimeout(timer);
  timer = undefined;
  // The entry that Back arrives at is written next.
  if (isGoingBack()) return;
  // The storage may have been erased under the open page.
  if (history.state?.backup) restore(history.state.backup);
  const hash = links.shown ?? (links.current ? OWN + links.current : "");
  const address = Object.assign(new URL(location.href), { hash });
  try {
    history.replaceState({ ...history.state, backup: backUp() }, "", address);
  } catch {
    // Too many changes at once.
    writeSoon();
  }
}

function writeSoon() {
  if (links.current !== undefined) timer ??= setTimeout(write, DELAY_MS);
}

function writeIfDue() {
  if (timer !== undefined) write();
}

/** @param {string} link The progress as it is now, or empty if it is too long for a link. */
export function keepBackup(link) {
  links.current = link;
  // The first change of a burst is written at once, and the rest together.
  if (timer === undefined) write();
  writeSoon();
}

/** @param {Partial<URL>} parts */
function changeAddress(parts) {
  history.replaceState(history.state, "", Object.assign(new URL(location.href), parts));
}

/** It stays in the address during its preview, so that a chat app's "Open in browser" takes it along. */
function takeLinkFromAddress() {
  const { hash } = location;
  if (!/progress(=|%3D)/i.test(hash) || (hash.startsWith(OWN) && history.state?.backup)) return;
  links.opened = hash;
  if (hash.startsWith(OWN)) changeAddress({ hash: "" });
  else links.shown = hash;
  wakeGame();
}

/** Closing a panel goes back by one entry. */
function followBack() {
  if (links.shown === location.hash) changeAddress({ hash: "" });
  delete links.shown;
  writeSoon();
}

function hasSave() {
  try {
    return savedKeys().length > 0;
  } catch {
    return false;
  }
}

/** Must run before the game starts. */
export function restoreSave() {
  const { hash } = location;
  if (history.state?.backup) {
    if (!restore(history.state.backup)) links.own = hash;
  } else if (isWebKit && isInstalled() && !hasSave() && hash.startsWith(OWN)) {
    links.own = hash;
    changeAddress({ hash: "" });
  }
  // Each start from the home screen has the address that was added, with whatever dare it held.
  if (isWebKit && isInstalled() && hasSave()) changeAddress({ search: "" });
  takeLinkFromAddress();
  addEventListener("hashchange", takeLinkFromAddress);
  addEventListener("popstate", followBack);
  addEventListener("pagehide", writeIfDue);
  document.addEventListener("visibilitychange", writeIfDue);
}

/** WebKit would start the app at a manifest's address, which it reads only once. */
export function offerInstalling() {
  if (isWebKit) return;
  document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.webmanifest" }));
}

/**
 * What the game takes in unasked at its start: a record to merge with its own, or the progress link.
 * @param {string} key
 */
export function recallBackup(key) {
  const record = outdone.get(PREFIX + key);
  return key === "progress" ? links.own : record && /** @type {string} */ (JSON.parse(record));
}

/** A link that the player has opened, whose progress the game offers to import. */
export function takeOpenedLink() {
  const { opened } = links;
  delete links.opened;
  return opened;
}
