/** A match on several devices. It loads when one is wanted. */

import "../styles/devices.css";
import "../text/devices";
import type { Session } from "../play/session";
import type { VisitListener } from "../play/visit";
import type { Context } from "./context";
import { followHosting, hostScreen } from "./hosting";
import { followVisit, guestScreen } from "./visiting";

/** Begins and ends hosting and visiting as the player comes and goes. Gives a guest's game. */
export function follow(context: Context & VisitListener): Session | null {
  followHosting(context);
  return followVisit(context);
}

export function screen(context: Context) {
  return context.router.place.page === "guest" ? guestScreen(context) : hostScreen(context);
}
