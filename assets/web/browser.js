// What kind of browser this is, where no feature tells.

export const isWebKit = navigator.vendor.startsWith("Apple") || /iPhone|iPad/.test(navigator.userAgent);

/** Whether the game was started from the home screen. */
export function isInstalled() {
  const hasOwnWindow = matchMedia("(display-mode: standalone), (display-mode: fullscreen)").matches;
  return Reflect.get(navigator, "standalone") === true || (hasOwnWindow && !document.fullscreenElement);
}

/**
 * An app's own browser may drop a download without a word. Android marks one with `wv`, but on an
 * iPhone it can look just like Safari.
 */
export function mayDropDownloads() {
  return /iPhone|iPad|; wv\)|FBAN|FBAV|Instagram|\bLine\/|MicroMessenger|KAKAOTALK/.test(navigator.userAgent);
}
