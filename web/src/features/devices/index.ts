/** A match on several devices. */

import "./styles.css";
import "./words";
import type { Session } from "../../play/session";
import type { Context } from "../../shell/context";
import type { Pages } from "../../shell/feature";
import { followHosting } from "./hosting";
import { followVisit, guestScreen } from "./visiting";

export { hostScreen as aroundGame } from "./hosting";

export const pages: Pages = { guest: guestScreen };

/** Begins and ends hosting and visiting as the player comes and goes. */
export function follow(context: Context): Session | null {
  followHosting(context);
  return followVisit(context);
}
