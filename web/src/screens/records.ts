import { html, svg } from "lit-html";
import type { App } from "../app";
import type { RecordTable } from "../engine/view";
import { lengthText, resultText, t } from "../text/text";
import { levelPicture } from "../widgets/artwork";
import { icon } from "../widgets/icons";
import { subpage } from "./subpage";

const CHARTED_RUNS = 20;

export function recordsPage(app: App) {
  const { view } = app.records;
  const content = view
    ? html`
      <div class="badges">
        <span>${icon("flame")}${t("daily.streak", { count: view.streak })}</span>
        <span>${icon("practice")}${t("form.practice")}: ${t(`level.${view.practice_level}`)}</span>
      </div>
      ${view.tables.length ? html`<ul class="records">${view.tables.map(table)}</ul>` : html`<p class="empty">${icon("crown")}${t("records.none")}</p>`}`
    : html`${app.lobby.status}`;
  return subpage(app, t("records"), content);
}

function table(record: RecordTable) {
  const { form, length, level, best } = record;
  return html`<li>
    ${levelPicture(level)}
    <h2>${lengthText(form, length)}<small>${t(`level.${level}`)}</small></h2>
    <b>${icon("crown")}${resultText(form, best)}</b>
    ${chart(record)}
  </li>`;
}

/** The latest runs from left to right. Better is always higher. */
function chart({ form, history, best }: RecordTable) {
  const results = history.slice(-CHARTED_RUNS);
  const worst = form === "minutes" ? Math.min(...results) : Math.max(...results);
  const points = results.map((result, index) => ({
    x: results.length > 1 ? 6 + (index * 288) / (results.length - 1) : 150,
    y: best === worst ? 28 : 8 + (40 * (result - best)) / (worst - best),
    isBest: result === best,
  }));
  const label = results.map((result) => resultText(form, result)).join(", ");
  return html`<svg class="chart" viewBox="0 0 300 56" role="img" aria-label=${label}>
    <polyline points=${points.map(({ x, y }) => `${x},${y}`).join(" ")} />
    ${points.map(({ x, y, isBest }) => svg`<circle class=${isBest ? "best" : ""} cx=${x} cy=${y} r=${isBest ? 6 : 3.5} />`)}
  </svg>`;
}
