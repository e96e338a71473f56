// What kind of browser this is, where no feature tells.

export const isWebKit = navigator.vendor.startsWith("Apple") || /iPhone|iPad/.test(navigator.userAgent);

/** Whether the game was started from the home screen. */
export function isInstalled() {
  const hasOwnWindow = matchMedia("(display-mode: standalone), (display-mode: fullscreen)").matches;
  return Reflect.get(navigator, "standalone") === true || (hasOwnWindow && !document.fullscreenElement);
}

/** Android marks an app's own browser with `wv`. On an iPhone it names the app, or else lacks `Safari`. */
export function isInsideAnApp() {
  const agent = navigator.userAgent;
  const isBare = /iPhone|iPad/.test(agent) && !agent.includes("Safari/") && !isInstalled();
  return isBare || /; wv\)|FBAN|FBAV|Instagram|\bLine\/|MicroMessenger|Snapchat|KAKAOTALK|Telegram/.test(agent);
}
