/**
 * Notices a change of network, which spoils a pairing code because the code holds this device's
 * addresses.
 */

import { isIpad, isIphone } from "../../platform/device";

/**
 * Calls back whenever pairing codes may have stopped working, and says whether that is certain. Few
 * browsers report a change of network, so coming back from another app counts as a possible one. On
 * iOS, leaving the app always ends a pending connection.
 */
export function onPossibleNetworkChange(callback: (isCertain: boolean) => void): void {
  const connection = Reflect.get(navigator, "connection");
  let type = connection?.type;
  connection?.addEventListener("change", () => {
    if (connection.type !== type) callback(true);
    type = connection.type;
  });
  addEventListener("online", () => callback(true));
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) callback(isIpad || isIphone);
  });
}
