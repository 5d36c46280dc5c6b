/** A match on several devices. */

import "./styles.css";
import "./words";
import type { Session } from "../../play/session";
import type { Context } from "../../shell/context";
import type { Pages } from "../../shell/feature";
import { followGuest, guestScreen } from "./guest-wiring";
import { followHosting } from "./hosting";

export { hostScreen as aroundGame } from "./hosting";

export const pages: Pages = { guest: guestScreen };

/**
 * Starts or stops hosting, or being a guest, to match the page that the player is on. Returns the
 * guest's session if this device is a guest in a match.
 */
export function follow(context: Context): Session | null {
  followHosting(context);
  return followGuest(context);
}
