/** Stored games: to go on with, to see once more how they ended, or to throw away. */

import { html } from "lit-html";
import type { SavedGame } from "../../store/saved-games";
import { t } from "../../text/text";
import { button, roundButton } from "../../widgets/buttons";
import { confirmation } from "../../widgets/confirmation";
import { gameLines } from "../../widgets/saved-game";

export interface GameList {
  /** The id of the game that the player is being asked about. */
  doomed: string | undefined;
  open(game: SavedGame): void;
  ask(id: string | undefined): void;
  discard(game: SavedGame): void;
}

export function gameList(games: SavedGame[], { doomed, open, ask, discard }: GameList) {
  const row = (game: SavedGame) => {
    const [what = "", who] = gameLines(game);
    const label = html`${what} ${who ? html`<small translate="no">${who}</small>` : ""}`;
    const question = confirmation({
      placement: "inline",
      question: t("saved.discard.ask"),
      cancelButton: button("back", t("person.keep"), () => ask(undefined)),
      confirm: { icon: "bin", action: () => discard(game) },
    });
    return html`<li>
      ${button(game.over ? "flag" : "next", label, () => open(game))}
      ${game.id === doomed ? question : game.over ? "" : roundButton("bin", t("saved.discard", { what }), () => ask(game.id))}
    </li>`;
  };
  return html`<ul class="recent">${games.map(row)}</ul>`;
}
