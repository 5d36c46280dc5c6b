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

/** Begins and ends being a host or a guest as the player comes and goes. */
export function follow(context: Context): Session | null {
  followHosting(context);
  return followGuest(context);
}
