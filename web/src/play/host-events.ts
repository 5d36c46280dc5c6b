/** The events that an embedded game sends to the page that holds it. */

import type { EventView, View } from "../engine/view";
import { tellHostPage } from "../platform/host-page";
import { nameOf } from "../text/text";

export function reportToHost(view: View, { kind, seat, milliseconds }: EventView): void {
  const who = (index: number) => ({ player: index + 1, name: nameOf(view.players, index) });
  if (kind === "solved") tellHostPage("solved", { ...who(seat ?? 0), milliseconds });
  if (kind === "finished") {
    tellHostPage("finished", {
      mode: view.mode,
      milliseconds: view.mode === "solo" ? view.clock : null,
      results: view.players.map(({ score, place }, index) => ({
        ...who(index),
        score,
        place: place ?? 1,
      })),
    });
  }
}
