/** What a folder of `features/` may export from its `index.ts`, which is its only way in. */

import type { TemplateResult } from "lit-html";
import type { EventView } from "../engine/view";
import type { Exits } from "../play/screens/exits";
import type { Game, Session } from "../play/session";
import type { Subpage } from "../widgets/subpage";
import type { Context } from "./context";
import type { Page, PageRoute } from "./routes";

/** A drawn screen, or nothing while the data that it needs has yet to arrive. */
export type Screen = TemplateResult | null | undefined;
export type PageParts = Subpage & { refresh(): void };
/** The function that draws each of a feature's pages. */
export type Pages = {
  [Name in Page]?: (context: Context, page: PageParts, route: PageRoute) => Screen;
};

/** Maps each page, and the game screen, to a function that requests the data it will show. */
export type Preparations = {
  [Name in Page]?: (context: Context, route: PageRoute) => void;
} & { game?(context: Context, game: Game): void };

/** The hooks that a feature may export. All are optional. */
export interface Feature {
  /** Runs after every change, wherever the player is. */
  watch?(context: Context): void;
  prepare?: Preparations;
  pages?: Pages;
  /** Draws a game's screen, or returns nothing if this feature does not draw that kind of game. */
  gameScreen?(context: Context, game: Game, exits: Exits): Screen;
  /** Runs after a game has changed and has been drawn. */
  react?(context: Context, game: Session, events: EventView[]): void;
}

/** A feature that few visits need, and that loads when one of its pages is first opened. */
export interface RareFeature extends Feature {
  /** Runs after every change. Returns the game that this device is a guest in, if any. */
  follow?(context: Context): Session | null;
  /** Draws a game's screen with this feature's additions, by calling the context's `gameScreen`. */
  aroundGame?(context: Context, game: Session): Screen;
}
