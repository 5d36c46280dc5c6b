/** Today, Together and Alone. Each has one big button, and its options behind a line. */

import { html, svg, type TemplateResult } from "lit-html";
import { LEVELS, STARTERS, TIERS, TWISTS, USUAL_LEVEL } from "../../engine/catalogue";
import type { CardView, DayView, Level, RecordsView } from "../../engine/view";
import { modeNow, presetOf } from "../../play/line-up";
import { type Person, tierOf } from "../../store/people";
import { type Together, unusual } from "../../store/settings";
import { nameOf, type Seated } from "../../text/names";
import { badgeText, dayText, t, weekdayText, wordsFor } from "../../text/text";
import { head } from "../../widgets/animals";
import { levelPicture, mosaic } from "../../widgets/artwork";
import { avatar } from "../../widgets/avatar";
import { button } from "../../widgets/buttons";
import { gem } from "../../widgets/gems";
import { gridIcon } from "../../widgets/grid-icon";
import { type Icon, icon, namedIcon } from "../../widgets/icons";
import { press } from "../../widgets/press";
import { unusualWords } from "../../widgets/saved-game";

export interface Cards {
  current: Person;
  /** Undefined until the engine has read them. */
  records: RecordsView | undefined;
  /** Each of these three is undefined until the engine has said what its button opens. */
  daily: CardView | undefined;
  match: CardView | undefined;
  journey: CardView | undefined;
  together: Together;
  seats: Seated;
  play(game: "daily" | "together" | "journey"): void;
  /** Somebody who has never played says how good they are, and sets out. */
  startOn(level: Level): void;
  show(
    page: "records" | "settings" | "new-player" | "calendar" | "together" | "timed" | "journey",
  ): void;
}

/** Not the day's own puzzles, which nobody may see before the clock runs. */
const FIVE = [
  ["aab", "abb"],
  ["aab.", "ccbb", "cc.b"],
  [".ddd", "eedf", "eaaf"],
  ["bb..", "bccc", "ddce", "dd.e"],
  [".aaa.", "ffacc", "febbc", "eeebb"],
];
const emptied = (rows: string[]) => rows.map((row) => row.replace(/\w/g, "x"));

function card(name: "today" | "together" | "alone", content: TemplateResult) {
  return html`<section class="way column edged ${name}"><h2>${t(`way.${name}`)}</h2>${content}</section>`;
}

export function todayCard({ current, records, daily, play, show }: Cards) {
  const isDone = daily?.status === "done";
  const count = TIERS[daily?.tier ?? tierOf(current)].length;
  const done = isDone ? count : (daily?.solved ?? 0);
  const [streak] = records?.standings.daily ?? [];
  const rescue = records?.make_up ? t("daily.make-up", { day: dayText(records.make_up) }) : "";
  return card(
    "today",
    html`
      <div class="art five"><div>${FIVE.slice(0, count).map((rows, index) => mosaic(index < done ? rows : emptied(rows)))}</div></div>
      <button type="button" class="line edged days" ${press(() => show("calendar"))}>
        <span class="unseen">${t("calendar")}${streak?.count ? `, ${badgeText(streak)}` : ""}${rescue && `, ${rescue}`}</span>
        <span class="week" aria-hidden="true">${records?.week.map((day) => weekday(day, records.make_up))}</span>
        <span class="streak row" aria-hidden="true">${rescue ? html`${icon("flame")}<b>!</b><span>${rescue}</span>` : streak?.count ? html`${icon("flame")}<b>${streak.count}</b><span>${badgeText(streak)}</span>` : html`${icon("calendar")}<span>${t("calendar")}</span>`}</span>
      </button>
      ${button(isDone ? "check" : "play", dailyLabel(daily), () => play("daily"), "primary way-in")}`,
  );
}

function dailyLabel(daily: CardView | undefined): string {
  if (!daily?.tier) return t("way.today");
  if (daily.status === "done") return t("daily.done");
  if (daily.status === "new") return t(`tier.${daily.tier}`);
  return t("daily.progress", { number: daily.solved, count: TIERS[daily.tier].length });
}

/** The signs of a grid and a twist that are not the usual ones, or else this one. */
function signs(chosen: Together, usual: Icon) {
  const { grid, twist } = unusual(chosen);
  const sign = TWISTS.find(({ name }) => name === twist)?.icon;
  return grid || sign ? [grid && gridIcon(grid), sign && namedIcon(sign)] : icon(usual);
}

function weekday({ day, gem: won, late }: DayView, makeUp: string | null) {
  if (day === makeUp)
    return html`<span><small>${weekdayText(day)}</small><i class="savable"></i></span>`;
  return html`<span><small>${weekdayText(day)}</small>${won && !late ? gem(won) : html`<i>${won ? gem(won) : ""}</i>`}</span>`;
}

export function togetherCard({ together, match, seats, play, show }: Cards) {
  const [kind, mode] = [presetOf(together), modeNow(match)];
  const way = mode.has_guests ? t("devices.brief") : wordsFor(`mode.${mode.name}`);
  const brief = kind ? wordsFor(`contest.${kind}`) : `${together.rounds} ${t("menu.rounds")}`;
  const names = seats.map((_, seat) => nameOf(seats, seat)).join(", ");
  const { twist, grid } = together;
  const summary = [brief, way, names, ...unusualWords({ twist, grid })];
  return card(
    "together",
    html`
      <div class="art boards">${mosaic(["aaax.", "axbbx", ".xbbx"])}${mosaic([".ddd", "xxdx", "eexx", "ex.."])}<span class="phones row">${icon("devices")}${t("devices.welcome")}</span></div>
      <button type="button" class="line edged" aria-label=${summary.join(" · ")} ${press(() => show("together"))}>
        <span class="heads row">${seats.map((_, seat) => avatar(seats, seat))}</span>${brief}${signs(together, mode.has_guests ? "devices" : "down")}
      </button>
      ${button(match?.status === "misfit" ? "hotseat" : "play", matchLabel(match), () => play("together"), "primary way-in")}`,
  );
}

function matchLabel(match: CardView | undefined) {
  if (match?.status === "misfit") return t("person.who");
  if (match?.status !== "begun") return t("menu.play");
  return html`${t("resume")} <small>${t("saved.round", { number: match.stage })}</small>`;
}

export function aloneCard({ current, journey, play, show, startOn }: Cards) {
  const next = journey?.stop;
  // Two stops behind the player, or as many as there are, and the rest ahead.
  const here = Math.min((next ?? 1) - 1, 2);
  const stop = ([x, y]: number[], index: number) =>
    svg`<g class=${index === here ? "here" : index < here ? "past" : "ahead"} transform="translate(${x} ${y})">
      <circle r=${index === here ? 25 : 19} /><text y="6">${next && index <= here ? next + index - here : ""}</text>
      ${index === here ? svg`<svg x="-22" y="-66" width="44" height="44">${head(current.animal)}</svg>` : ""}
    </g>`;
  const places = [
    [28, 118],
    [92, 92],
    [164, 78],
    [228, 46],
  ];
  const start = (level: Level) =>
    html`<button type="button" aria-label=${t("journey.start", { level: t(`level.${level}`) })} ${press(() => startOn(level))}>${levelPicture(level)}<small>${t(`level.${level}`)}</small></button>`;
  // Whoever was added has picked a level already.
  const mayHavePicked = current.order >= STARTERS || current.level !== USUAL_LEVEL;
  const isNew = !mayHavePicked && !(journey?.has_set_out ?? current.taught);
  const map = html`<button type="button" class="art" ${press(() => show("journey"))}>
    <span class="unseen">${t("journey.map")}</span>
    <svg class="way-ahead" viewBox="0 8 256 138" aria-hidden="true"><polyline points=${places.join(" ")} />${places.map(stop)}</svg>
    ${icon("map")}
  </button>`;
  return card(
    "alone",
    html`
      ${isNew ? html`<div class="art starts"><div>${LEVELS.map(start)}</div></div>` : map}
      <button type="button" class="line edged" ${press(() => show("timed"))}>${icon("rush")}${icon("grow")}${t("way.more")}</button>
      ${button("play", t("form.journey"), () => play("journey"), "primary way-in")}`,
  );
}
