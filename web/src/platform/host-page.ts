/** The page that holds this one in a frame, if any. `public/embed.js` is the other end. */

import type { View } from "../engine/requests";
import type { EventView } from "../engine/view";
import { nameOf } from "../text/text";

export const isFramed = parent !== window;

/** Tells this frame's saves from those of other frames. Empty for a page of its own. */
export const frameName = isFramed ? window.name || `${parentPosition()}` : "";

function parentPosition(): number {
  return Array.from({ length: parent.length }, (_, index) => parent[index]).indexOf(window);
}

export function tellHostPage(view: View, { kind, seat, milliseconds }: EventView): void {
  if (!isFramed) return;
  const who = (index: number) => ({ player: index + 1, name: nameOf(view.players, index) });
  if (kind === "solved") post("solved", { ...who(seat ?? 0), milliseconds });
  if (kind === "finished") {
    post("finished", {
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

function post(name: string, detail: object): void {
  // Any page may embed the game, and it is told only what its frame shows.
  parent.postMessage({ type: `ubongo:${name}`, detail }, "*");
}
