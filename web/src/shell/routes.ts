/** The places in the game, and the address of each. */

import type { Parameters, Way } from "../engine/view";
import { addressWith, parametersIn, queryOf, withoutPunctuation } from "../store/address";

const PAGES = [
  "teachers",
  "class",
  "projector",
  "maker",
  "worksheets",
  "join",
  "together",
  "options",
  "timed",
  "journey",
  "calendar",
  "new-player",
  "profile",
  "remove-player",
  "rules",
  "lesson",
  "records",
  "print",
  "settings",
  "home-screen",
  "found",
  "guest",
] as const;

export type Page = (typeof PAGES)[number];

export interface PageRoute {
  page: Page;
  /** The stop or day that the page is turned to, or what it is asking about. */
  at?: string;
  /** It is about somebody who has just been added. */
  isNew?: boolean;
  /** The game that follows the lesson. */
  sequel?: Parameters;
}

/** `link` is the query that asked for the game, or `way` the card. `id` is empty until it is known. */
export type GameRoute = { page: "game"; id: string; link: string; way?: Way };

/** "playing" lies above a game whose clock has run, so that Back has something to pause. */
export type Route = { page: "menu" | "playing" } | PageRoute | GameRoute;

/** From the menu to where the player is. Back goes one step towards its start. */
export type Trail = Route[];

export const MENU: Route = { page: "menu" };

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

export function placeAt(trail: Trail): Route {
  return trail.findLast(({ page }) => page !== "playing") ?? MENU;
}

/** A game from a link keeps that link as its address, so that it can be passed on. */
export function addressOf(trail: Trail): string {
  const place = placeAt(trail);
  if (place.page !== "game") return addressWith("", place.page === "menu" ? "" : place.page);
  return addressWith(place.link, place.link ? "" : `game=${place.id}`);
}

/** History may hold what another release put there. */
export function isTrail(stored: unknown): stored is Trail {
  const known = ["menu", "playing", "game", ...PAGES];
  return (
    Array.isArray(stored) &&
    stored[0]?.page === "menu" &&
    stored.every((step) => known.includes(step?.page))
  );
}
