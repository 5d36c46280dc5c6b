/** Apple's tablets and phones have habits that no feature test reveals. */

const { userAgent, platform, maxTouchPoints } = navigator;

export const isIphone = /iPhone|iPod/.test(userAgent);

/** Safari on an iPad calls itself a Mac, but no Mac has a touch screen. */
export const isIpad =
  /iPad/.test(userAgent) ||
  (!isIphone && maxTouchPoints > 0 && (/Macintosh/.test(userAgent) || platform === "MacIntel"));

/** Every browser on an iPad or iPhone is Safari inside. */
export const isSafari = isIpad || isIphone || navigator.vendor.startsWith("Apple");

/** Whether the game was opened from the home screen. */
export const isInstalled =
  Reflect.get(navigator, "standalone") === true || matchMedia("(display-mode: standalone)").matches;
