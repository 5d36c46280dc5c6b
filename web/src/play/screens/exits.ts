import type { TemplateResult } from "lit-html";
import type { Person } from "../../store/people";

/** What a game's screen can ask for besides moves in the game. */
export interface Exits {
  home(): void;
  again(): void;
  /** Opens the page on adding the game to an iPad's home screen. */
  homeScreen(): void;
  /** Opens the lesson for these people, and returns here afterwards. */
  teach(pupils: Person[]): void;
  /** Starts the same class game for the next pupil on this device. Null in other games. */
  afresh: (() => void) | null;
  /** Opens the player's earlier result for this daily or class game. Null if there is none. */
  lastResult: (() => void) | null;
  /** Opens the invitation for other devices. Null unless this host has an empty seat. */
  invite: (() => void) | null;
  /** The progress of the players on other devices, ready to draw. */
  lanes: TemplateResult | "";
  /** Redraws the page, after the screen has opened or closed something of its own. */
  refresh(): void;
}
