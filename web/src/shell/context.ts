import type { TemplateResult } from "lit-html";
import type { Parameters } from "../engine/view";
import type { Offline } from "../platform/offline";
import type { Cards } from "../play/cards";
import type { Games, GamesListener } from "../play/games";
import type { Exits } from "../play/screens/exits";
import type { Game } from "../play/session";
import type { Notices } from "./notices";
import type { Router } from "./router";

/** What the wiring of a screen may use. Screens themselves get only data and callbacks. */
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
  /** The id of the game that a tap has just asked for, and that therefore needs no second one. */
  tapped: string | null;
  /** Something has changed: asks for what the screen needs now, and draws it. */
  refresh(): void;
  gameScreen(game: Game, added: Partial<Exits>): TemplateResult | undefined;
  /** One that `waits` shows its first screen, as a link's game does. */
  startGame(
    parameters: Parameters,
    how?: { link?: string; replay?: boolean; waits?: boolean },
  ): void;
}
