import { html } from "lit-html";
import { animalOf, type Seated } from "../text/names";
import { head } from "./animals";

/** The classes that give `--seat` the colour of this seat's animal, or of its bot. */
export function tint(players: Seated, seat: number): string {
  return `seat-${seat} animal-${animalOf(players, seat)}`;
}

export function avatar(players: Seated, seat: number) {
  return html`<span class="tinted seat-${seat}">${head(animalOf(players, seat))}</span>`;
}
