/** A list of saved games, each of which can be reopened and, if unfinished, discarded. */

import { html } from "lit-html";
import type { SavedGame } from "../../store/saved-games";
import { t } from "../../text/text";
import { button, roundButton } from "../../widgets/buttons";
import { confirmation } from "../../widgets/confirmation";
import { gameLines } from "../../widgets/saved-game";

export interface GameList {
  /** The id of the game that the player is being asked to confirm discarding. */
  discardingId: string | undefined;
  open(game: SavedGame): void;
  /** Asks whether to discard the game with this id. Undefined closes the question. */
  ask(id: string | undefined): void;
  discard(game: SavedGame): void;
}

/**
 * Draws a button that opens each game. An unfinished game also has a button that asks whether to
 * discard it.
 */
export function gameList(games: SavedGame[], { discardingId, open, ask, discard }: GameList) {
  const row = (game: SavedGame) => {
    const [what = "", who] = gameLines(game);
    const label = html`${what} ${who ? html`<small translate="no">${who}</small>` : ""}`;
    const question = confirmation({
      placement: "inline",
      question: t("saved.discard.ask"),
      cancelButton: button("back", t("person.keep"), () => ask(undefined)),
      confirm: { icon: "bin", label: t("confirm.delete"), action: () => discard(game) },
    });
    const discardButton = game.over
      ? ""
      : roundButton("bin", t("saved.discard", { what }), () => ask(game.id));
    return html`<li class="flowing-row">
      ${button(game.over ? "flag" : "next", label, () => open(game))}
      ${game.id === discardingId ? question : discardButton}
    </li>`;
  };
  return html`<ul class="recent stack">${games.map(row)}</ul>`;
}
