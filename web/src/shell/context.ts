import type { TemplateResult } from "lit-html";
import type { Parameters } from "../engine/view";
import type { Offline } from "../platform/offline";
import type { Cards } from "../play/cards";
import type { Games, GamesListener } from "../play/games";
import type { Exits } from "../play/screens/exits";
import type { Game } from "../play/session";
import type { Notices } from "./notices";
import type { Router } from "./router";

/** The services that the app gives a feature. Its screens get only data and callbacks. */
export interface Context {
  readonly games: Games;
  readonly cards: Cards;
  /** Draws a game, and lets the features react to what happens in it. */
  readonly listener: GamesListener;
  readonly router: Router;
  readonly notices: Notices;
  readonly offline: Offline;
  /** The query that an embedded game was given by its host. Empty elsewhere. */
  readonly hostLink: string;
  /** The id of the game that a tap has just opened. That game starts without a second tap. */
  tapped: string | null;
  /** Asks for what the screen needs now, and draws it. Call it after any change. */
  refresh(): void;
  /** Draws a game's screen, with `added` in place of some of the usual exits. */
  gameScreen(game: Game, added: Partial<Exits>): TemplateResult | undefined;
  /** Starts a new game and goes to it. With `waits`, it stays on its first screen until a tap. */
  startGame(
    parameters: Parameters,
    how?: { link?: string; replay?: boolean; waits?: boolean },
  ): void;
}
