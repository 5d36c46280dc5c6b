import { html } from "lit-html";
import type { Gem, MatchView } from "../engine/view";
import { t } from "../text/text";
import { css } from "./css";
import { drawings } from "./gems.svg?artwork";

const DEAREST_FIRST: Gem[] = ["ruby", "sapphire", "emerald", "amber"];

export function gem(kind: Gem) {
  return html`<svg class="gem ${kind}" viewBox="0 0 24 24" role="img" aria-label=${t(`gem.${kind}`)}>${drawings[kind]}</svg>`;
}

/** Draws a player's gems as one pile for each kind, the most valuable first. */
export function piles(hand: Gem[]) {
  const kindsHeld = DEAREST_FIRST.filter((kind) => hand.includes(kind));
  return kindsHeld.map((kind, index) => {
    const count = hand.filter((held) => held === kind).length;
    return html`<span class="pile" ${css({ "--turn": index })}>${gem(kind)}${count > 1 ? html`<small>${count}</small>` : ""}</span>`;
  });
}

/** Returns the heading of a round, such as "Round 2 of 9" or "Tie-break". */
export function roundTitle({ tie_break, round, rounds }: MatchView): string {
  if (tie_break) return t("tie-break");
  return rounds ? t("round", { round, rounds }) : t("saved.round", { number: round });
}

/** Draws the bag of gems, with the number of gems left in it. */
export function bag(count: number) {
  return html`<svg class="bag" viewBox="0 0 48 52" role="img" aria-label=${t("bag", { count })}>
    ${drawings.bag}
    <text x="24" y="41">${count}</text>
  </svg>`;
}
