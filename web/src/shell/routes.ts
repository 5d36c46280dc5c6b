/** The places in the game, and the address of each. */

import type { Cell, Parameters, Way } from "../engine/view";
import type { Subject } from "../play/newcomers";
import { addressWith, parametersIn, queryOf, withoutPunctuation } from "../store/address";
import type { BoxName } from "../store/box";

const PAGES = [
  "teachers",
  "class",
  "projector",
  "maker",
  "worksheets",
  "join",
  "together",
  "options",
  "grids",
  "timed",
  "journey",
  "calendar",
  "new-player",
  "profile",
  "remove-player",
  "rules",
  "lesson",
  "records",
  "box",
  "box-tiles",
  "box-card",
  "box-outline",
  "box-earlier",
  "box-help",
  "box-sets",
  "print",
  "print-cut-out",
  "print-size",
  "print-scale",
  "settings",
  "home-screen",
  "found",
  "guest",
] as const;

export type Page = (typeof PAGES)[number];

/** A card of a boxed game, as its owner has entered it: the outline, and the names of its tiles. */
export interface BoxCard {
  box: BoxName;
  cells: Cell[];
  tiles: string[];
}

export interface PageRoute {
  page: Page;
  /** What the page shows or asks about, such as a stop of the journey or a day. */
  at?: string;
  /** The card that a page of My box is about. */
  card?: BoxCard;
  /** How far the player has got on the page, such as the number of hints that they have seen. */
  step?: number;
  /** Whether the page is about a player who has just been added. */
  isNew?: boolean;
  /** What the lesson teaches. The default is flat tiles. */
  subject?: Subject;
  /** The ids of the people who take the lesson. Without them, the current person takes it. */
  pupils?: string[];
  /** What follows the lesson: a tapped card, a new game, or the place that stays open below it. */
  sequel?: { way: Way } | { parameters: Parameters } | "return";
}

/**
 * A game. `link` is the query that asked for it, and `way` the card that was tapped. `id` is empty
 * until it is known. With `waits`, the card's game stays on its first screen until a tap.
 */
export type GameRoute = { page: "game"; id: string; link: string; way?: Way; waits?: boolean };

/** A step of the trail. "playing" is the guard above a running game, which lets Back pause it. */
export type Route = { page: "menu" | "playing" } | PageRoute | GameRoute;

/** The steps from home to where the player is. Back removes the last step. */
export type Trail = Route[];

export const MENU: Route = { page: "menu" };

/** Returns the trail for an address: home, and then the page or game that it names, if any. */
export function trailTo(address: Pick<Location, "search" | "hash">): Trail {
  const [parameters, hash] = [parametersIn(address.search), withoutPunctuation(address.hash)];
  const link = "mode" in parameters ? queryOf(parameters) : "";
  const id = hash.match(/^#game=(\w+)$/)?.[1] ?? "";
  const page = PAGES.find((each) => `#${each}` === hash);
  const invitation = hash.match(/^#guest=(.+)/)?.[1];
  if (invitation) return [MENU, { page: "guest", at: invitation }];
  if (page) return [MENU, { page }];
  return link || id ? [MENU, { page: "game", id, link }] : [MENU];
}

export function isPage(route: Route): route is PageRoute {
  return PAGES.some((page) => page === route.page);
}

/** Returns the place that a trail leads to, which is its last step that is not a guard. */
export function placeAt(trail: Trail): Route {
  return trail.findLast(({ page }) => page !== "playing") ?? MENU;
}

/**
 * Returns the address for a trail. A game from a link keeps that link, so that it can be shared.
 */
export function addressOf(trail: Trail): string {
  const place = placeAt(trail);
  if (place.page !== "game") return addressWith("", place.page === "menu" ? "" : place.page);
  return addressWith(place.link, place.link ? "" : `game=${place.id}`);
}

/**
 * Returns whether a value from the history is a valid trail. Another release may have written it.
 */
export function isTrail(stored: unknown): stored is Trail {
  const known = ["menu", "playing", "game", ...PAGES];
  return (
    Array.isArray(stored) &&
    stored[0]?.page === "menu" &&
    stored.every((step) => known.includes(step?.page))
  );
}
