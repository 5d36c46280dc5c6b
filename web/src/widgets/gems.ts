import { html } from "lit-html";
import type { Gem, MatchView } from "../engine/view";
import { t } from "../text/text";

/** Each gem's outline, its bright table and its shaded side. The cuts differ as the colours do. */
const CUTS: Record<Gem, [string, string, string]> = {
  ruby: ["M6 3h12l5 6-11 13L1 9z", "M8 5h8l2 4-6 7-6-7z", "M23 9 12 22v-6l6-7z"],
  sapphire: ["m12 0 10 12-10 12L2 12z", "m12 5 5 6-5 6-5-6z", "m22 12-10 12v-7l5-6z"],
  emerald: [
    "M8 1h8l4 4v14l-4 4H8l-4-4V5z",
    "M9 5h6l1 1v10l-1 1H9l-1-1V6z",
    "M20 5v14l-4 4H8l1-6h6l1-1V6z",
  ],
  amber: [
    "m12 1 10 5.5v11L12 23 2 17.5v-11z",
    "m12 6 5 2.7v5.6L12 17l-5-2.7V8.7z",
    "M22 6.5v11L12 23v-6l5-2.7V8.7z",
  ],
};

export function gem(kind: Gem) {
  const [outline, table, shade] = CUTS[kind];
  return html`<svg class="gem ${kind}" viewBox="0 0 24 24" role="img" aria-label=${t(`gem.${kind}`)}>
    <path d=${outline} /><path class="table" d=${table} /><path class="shade" d=${shade} />
  </svg>`;
}

/** A player's gems by kind, the dearest first. */
export function piles(hand: Gem[]) {
  return (Object.keys(CUTS) as Gem[]).map((kind) => {
    const count = hand.filter((held) => held === kind).length;
    return count
      ? html`<span class="pile">${gem(kind)}${count > 1 ? html`<small>${count}</small>` : ""}</span>`
      : "";
  });
}

export function roundTitle({ tie_break, round, rounds }: MatchView): string {
  if (tie_break) return t("tie-break");
  return rounds ? t("round", { round, rounds }) : t("saved.round", { number: round });
}

export function bag(count: number) {
  return html`<svg class="bag" viewBox="0 0 48 52" role="img" aria-label=${t("bag", { count })}>
    <path class="cloth" d="M18 14 13 3q5 3 7.5 0 3.5 3 7 0Q30 6 35 3l-5 11c10 7 15 16 15 25 0 9-8 12-21 12S3 48 3 39c0-9 5-18 15-25z" />
    <path class="cord" d="M16 14.5h16l5 5" />
    <text x="24" y="41">${count}</text>
  </svg>`;
}
