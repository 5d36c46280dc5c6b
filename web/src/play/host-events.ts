/** The events that an embedded game sends to the page that holds it. */

import type { EventView, View } from "../engine/view";
import { tellHostPage } from "../platform/host-page";
import { nameOf } from "../text/names";
import { t } from "../text/text";

/** Tells the page that embeds the game when a puzzle is solved or the game is finished. */
export function reportToHost(view: View, { kind, seat, milliseconds }: EventView): void {
  // Use only the names that the game was started with, so that stored names stay private.
  const who = (index: number) => {
    const { name, bot } = view.players[index] ?? {};
    const player = index + 1;
    const fallback = bot ? nameOf(view.players, index) : t("player.name", { number: player });
    return { player, name: name || fallback };
  };
  if (kind === "solved") tellHostPage("solved", { ...who(seat ?? 0), milliseconds });
  if (kind === "finished") {
    tellHostPage("finished", {
      mode: view.mode,
      milliseconds: view.kind === "run" ? view.clock : null,
      results: view.players.map(({ score }, index) => ({
        ...who(index),
        score,
        place: view.final_places[index],
      })),
    });
  }
}
