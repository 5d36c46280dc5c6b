import type { Parameters } from "../engine/view";
import type { Offline } from "../platform/offline";
import type { Games } from "../play/games";
import type { Notices } from "./notices";
import type { Router } from "./router";

/** What the wiring of a screen may use. Screens themselves get only data and callbacks. */
export interface Context {
  readonly games: Games;
  readonly router: Router;
  readonly notices: Notices;
  readonly offline: Offline;
  /** The query that an embedded game was given by its host. Empty elsewhere. */
  readonly hostLink: string;
  /** A replay lies above its run in the trail, and any other game right above the menu. */
  startGame(parameters: Parameters, how?: { link?: string; replay?: boolean }): void;
  redraw(): void;
}
