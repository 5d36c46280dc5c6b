import { html } from "lit-html";
import type { SavedGame } from "../../platform/saved-games";
import { t } from "../../text/text";
import { button } from "../../widgets/buttons";
import { type Subpage, subpage } from "../../widgets/subpage";
import { gameLines } from "../home/unfinished";

/** Every stored game: to go on with, or to see once more how it ended. */
export function recentPage(games: SavedGame[], page: Subpage & { open(game: SavedGame): void }) {
  const row = (game: SavedGame) => {
    const { what, who } = gameLines(game);
    const label = html`${what}${who ? html`<small translate="no">${who}</small>` : ""}`;
    return html`<li>${button(game.over ? "flag" : "next", label, () => page.open(game))}</li>`;
  };
  return subpage(page, t("recent"), html`<ul class="recent">${games.map(row)}</ul>`);
}
