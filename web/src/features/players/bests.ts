/** A player's own results in the daily and the timed games: their best, and how they develop. */

import { html, svg } from "lit-html";
import { LEVELS, TIER_FOR } from "../../engine/catalogue";
import type { DailyTimes, Level, Measure, RecordTable, Tier, TrendView } from "../../engine/view";
import { badgeText, recordText, resultText, t } from "../../text/text";
import { levelPicture } from "../../widgets/artwork";
import { hasLayers } from "../../widgets/grid";
import { gridIcon } from "../../widgets/grid-icon";
import { icon } from "../../widgets/icons";
import { unusualWords } from "../../widgets/saved-game";

type Results = Pick<RecordTable, "measure" | "history" | "best" | "trend">;

const CHARTED_RUNS = 20;

/** Draws a player's best result in one kind of run, and how their results have developed. */
export function bestCard(record: RecordTable) {
  const { title, level, twist, grid } = record;
  const kind = [t(`level.${level}`), ...unusualWords({ twist: twist?.name, grid })];
  return html`<li class="box">
    ${hasLayers(grid) ? gridIcon(grid) : levelPicture(level)}
    <h2>${badgeText(title)}<small>${kind.join(" · ")}</small></h2>
    <b class="row">${icon("crown")}${recordText(record)}</b>
    ${development(record)}
  </li>`;
}

/** Draws a player's best time on the days of one size, and how their times have developed. */
export function dailyTimesCard(times: DailyTimes) {
  return html`<li class="box">
    ${tierPicture(times.tier)}
    <h2>${t(`tier.${times.tier}`)}</h2>
    <b class="row">${icon("crown")}${resultText("time", times.best)}</b>
    ${development({ ...times, measure: "time" })}
  </li>`;
}

/** Draws the picture of the first level that gets this size of daily. */
export function tierPicture(tier: Tier) {
  return levelPicture(LEVELS.find((level) => TIER_FOR[level] === tier) as Level);
}

/** Draws a chart if there are several results, and their trend if there are enough to tell. */
function development(results: Results) {
  const { history, trend, measure } = results;
  return html`${history.length > 1 ? chart(results) : ""}${trend ? trendLine(trend, measure) : ""}`;
}

/** Says whether the player is improving, with the two typical results that were compared. */
function trendLine({ direction, before, lately }: TrendView, measure: Measure) {
  const figures = { before: resultText(measure, before), lately: resultText(measure, lately) };
  const words = direction === "steady" ? t("trend.steady") : t(`trend.${measure}.${direction}`);
  return html`<div class="trend flowing-row ${direction}">
    <span class="row">${direction === "better" ? icon("bolt") : ""}${words}</span>
    <small>${t("trend.figures", figures)}</small>
  </div>`;
}

/** Draws the latest results as a line chart from left to right. Better is always higher. */
function chart({ measure, history, best }: Results) {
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
