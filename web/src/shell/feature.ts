/** What a folder of `features/` may export from its `index.ts`, which is its only way in. */

import type { TemplateResult } from "lit-html";
import type { EventView } from "../engine/view";
import type { Exits } from "../play/screens/exits";
import type { Game, Session } from "../play/session";
import type { Subpage } from "../widgets/subpage";
import type { Context } from "./context";
import type { Page, PageRoute } from "./routes";

/** Nothing, until the engine has given what it cannot do without. */
export type Screen = TemplateResult | null | undefined;
export type PageParts = Subpage & { refresh(): void };
export type Pages = {
  [Name in Page]?: (context: Context, page: PageParts, route: PageRoute) => Screen;
};

/** Asks for all that a page, or a game's screen, will show. Drawing it then starts nothing. */
export type Preparations = {
  [Name in Page]?: (context: Context, route: PageRoute) => void;
} & { game?(context: Context, game: Game): void };

export interface Feature {
  /** Is called after every change, wherever the player is. */
  watch?(context: Context): void;
  prepare?: Preparations;
  pages?: Pages;
  /** The screen of a game, or nothing if it is not this feature's. */
  gameScreen?(context: Context, game: Game, exits: Exits): Screen;
  /** The game has moved on, and has been drawn. */
  react?(context: Context, game: Session, events: EventView[]): void;
}

/** One that few visits need. Where it is wanted, it has the whole screen. */
export interface RareFeature extends Feature {
  /** Keeps up with where the player is. Gives a game that runs on another device. */
  follow?(context: Context): Session | null;
  /** For a game: `gameScreen` of the context, with whatever this has to add. */
  aroundGame?(context: Context, game: Session): Screen;
}
