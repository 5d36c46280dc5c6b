/** Apple's tablets and phones have habits that no feature test reveals. */

import { isIpad, isIphone } from "../engine/browser";

export { isIpad, isIphone };

/** Every browser on an iPad or iPhone is Safari inside. */
export const isSafari = isIpad || isIphone || navigator.vendor.startsWith("Apple");

/** Whether the game was opened from the home screen. */
export const isInstalled =
  Reflect.get(navigator, "standalone") === true || matchMedia("(display-mode: standalone)").matches;
