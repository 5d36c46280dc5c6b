import { html } from "lit-html";
import type { Mood } from "../engine/view";
import { animalOf, type Seated } from "../text/names";
import { figure, head } from "./animals";

type Players = (Seated[number] & { mood?: Mood })[];

/** Returns the classes that give `--seat` the colour of this seat's animal or bot. */
export function tint(players: Players, seat: number): string {
  return `seat-${seat} animal-${animalOf(players, seat)}`;
}

/** Draws the head of a seat's animal, in the player's present mood. */
export function avatar(players: Players, seat: number) {
  return html`<span class="tinted seat-${seat}">${head(animalOf(players, seat), players[seat]?.mood)}</span>`;
}

/** Draws the whole of a seat's animal. */
export function standing(players: Players, seat: number, mood = players[seat]?.mood) {
  return html`<span class="tinted seat-${seat}">${figure(animalOf(players, seat), mood)}</span>`;
}
