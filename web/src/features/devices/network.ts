/** A pairing code holds this device's addresses, and is of no use once they have changed. */

import { isIpad, isIphone } from "../../platform/device";

/**
 * Only some browsers tell of another network. In the rest, the player may have picked one while
 * the page was hidden. On iOS that alone ends whatever was waiting for a connection.
 */
export function whenCodesGoStale(callback: (isCertain: boolean) => void): void {
  const connection = Reflect.get(navigator, "connection");
  let type = connection?.type;
  connection?.addEventListener("change", () => {
    if (connection.type !== type) callback(true);
    type = connection.type;
  });
  addEventListener("online", () => callback(true));
  document.addEventListener(
    "visibilitychange",
    () => document.hidden || callback(isIpad || isIphone),
  );
}
