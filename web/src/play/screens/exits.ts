import type { TemplateResult } from "lit-html";

/** What a game's screen can ask for besides moves in the game. */
export interface Exits {
  home(): void;
  again(): void;
  /** To the page on adding the game to an iPad's home screen. */
  homeScreen(): void;
  /** To the lesson and back. Null for somebody who has had it. */
  lesson: (() => void) | null;
  /** A class's tablet is passed on: the same game for the next pupil. */
  afresh: (() => void) | null;
  /** To how this day or class game went before, and how that compares with a friend's time. */
  lastResult: (() => void) | null;
  /** For a host with a seat that nobody is at. */
  invite: (() => void) | null;
  /** How far those are who play on other devices. */
  lanes: TemplateResult | "";
  /** The screen has opened or closed something of its own. */
  refresh(): void;
}
