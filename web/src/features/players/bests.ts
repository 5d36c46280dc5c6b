/** A player's personal bests in the timed games. */

import { html, svg } from "lit-html";
import type { RecordTable } from "../../engine/view";
import { badgeText, recordText, resultText, t } from "../../text/text";
import { levelPicture } from "../../widgets/artwork";
import { icon } from "../../widgets/icons";
import { unusualWords } from "../../widgets/saved-game";

const CHARTED_RUNS = 20;

/**
 * Draws a player's best result in one kind of run, with a chart if they have played it more than
 * once.
 */
export function bestCard(record: RecordTable) {
  const { title, level, twist, grid } = record;
  const kind = [t(`level.${level}`), ...unusualWords({ twist: twist?.name, grid })];
  return html`<li class="box">
    ${levelPicture(level)}
    <h2>${badgeText(title)}<small>${kind.join(" · ")}</small></h2>
    <b class="row">${icon("crown")}${recordText(record)}</b>
    ${record.history.length > 1 ? chart(record) : ""}
  </li>`;
}

/** Draws the latest results as a line chart from left to right. Better is always higher. */
function chart({ measure, history, best }: RecordTable) {
  const results = history.slice(-CHARTED_RUNS);
  const worst = measure === "count" ? Math.min(...results) : Math.max(...results);
  const points = results.map((result, index) => ({
    x: 6 + (index * 288) / (results.length - 1),
    y: best === worst ? 28 : 8 + (40 * (result - best)) / (worst - best),
    isBest: result === best,
  }));
  const label = results.map((result) => resultText(measure, result)).join(", ");
  return html`<svg class="chart" viewBox="0 0 300 56" role="img" aria-label=${label}>
    <polyline points=${points.map(({ x, y }) => `${x},${y}`).join(" ")} />
    ${points.map(({ x, y, isBest }) => svg`<circle class=${isBest ? "best" : ""} cx=${x} cy=${y} r=${isBest ? 6 : 3.5} />`)}
  </svg>`;
}
