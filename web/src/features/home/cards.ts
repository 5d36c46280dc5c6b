/**
 * Home's three cards: Today, Together and Alone. Each has a big button that plays, and a smaller
 * one that opens its options.
 */

import { html, svg, type TemplateResult } from "lit-html";
import { TIERS, TWISTS } from "../../engine/catalogue";
import type { BadgeView, CardView, DayView, OutlineView, RecordsView } from "../../engine/view";
import { blocksOn } from "../../play/block-code";
import { modeNow, presetOf } from "../../play/line-up";
import { type Person, tierOf } from "../../store/people";
import { type Together, unusual } from "../../store/settings";
import { nameOf, type Seated } from "../../text/names";
import { badgeText, dayText, t, weekdayText, wordsFor } from "../../text/text";
import { head } from "../../widgets/animals";
import { mosaic } from "../../widgets/artwork";
import { avatar } from "../../widgets/avatar";
import { button } from "../../widgets/buttons";
import { gem } from "../../widgets/gems";
import { cubesIcon, gridIcon } from "../../widgets/grid-icon";
import { type Icon, icon, namedIcon } from "../../widgets/icons";
import { press } from "../../widgets/press";
import { unusualWords } from "../../widgets/saved-game";
import { outlinePictures } from "./outlines";

export interface Cards {
  current: Person;
  /** The current player's records, or undefined until the engine has read them. */
  records: RecordsView | undefined;
  /** What each card's big button opens. All three are undefined until the engine has answered. */
  daily: CardView | undefined;
  match: CardView | undefined;
  journey: CardView | undefined;
  /** Today's outlines. Each is undefined until the engine has dealt it. */
  outlines: (OutlineView | undefined)[];
  /** Draws a land of the journey. It is undefined until the pictures have loaded. */
  landPicture: ((land: number) => TemplateResult) | undefined;
  together: Together;
  seats: Seated;
  play(game: "daily" | "together" | "journey"): void;
  show(
    page:
      | "records"
      | "settings"
      | "new-player"
      | "calendar"
      | "together"
      | "timed"
      | "journey"
      | "box",
  ): void;
}

/** Draws the frame and the title of one of home's cards. */
function card(name: "today" | "together" | "alone", content: TemplateResult) {
  return html`<section class="way stitched column edged ${name}"><h2>${t(`way.${name}`)}</h2>${content}</section>`;
}

/**
 * Draws the daily's card: today's outlines, the week's gems and the streak, and the button that
 * plays.
 */
export function todayCard({ current, records, daily, outlines, play, show }: Cards) {
  const isDone = daily?.status === "done";
  const count = TIERS[daily?.tier ?? tierOf(current)].length;
  const done = isDone ? count : (daily?.solved ?? 0);
  const [streak] = records?.standings.daily ?? [];
  const makeUpText = records?.make_up ? t("daily.make-up", { day: dayText(records.make_up) }) : "";
  return card(
    "today",
    html`
      <div class="art centred-row outlines">${outlinePictures(outlines, count, done)}</div>
      <button type="button" class="line centred-row edged days" ${press(() => show("calendar"))}>
        <span class="unseen">${t("calendar")}${streak?.count ? `, ${badgeText(streak)}` : ""}${makeUpText && `, ${makeUpText}`}</span>
        <span class="week" aria-hidden="true">${records?.week.map((day) => weekday(day, records.make_up))}</span>
        <span class="streak row" aria-hidden="true">${streakNote(makeUpText, streak)}</span>
      </button>
      ${button(isDone ? "check" : "play", dailyLabel(daily), () => play("daily"), "primary way-in")}`,
  );
}

/** Draws the offer to make up a missed day, or else the streak, or else the word "Calendar". */
function streakNote(makeUpText: string, streak: BadgeView | undefined) {
  if (makeUpText) return html`${icon("flame")}<b>!</b><span>${makeUpText}</span>`;
  if (!streak?.count) return html`${icon("calendar")}<span>${t("calendar")}</span>`;
  return html`${icon("flame")}<b>${streak.count}</b><span>${badgeText(streak)}</span>`;
}

/**
 * Returns the label of the daily's button: its size if it is new, its progress, or that it is done.
 */
function dailyLabel(daily: CardView | undefined): string {
  if (!daily?.tier) return t("way.today");
  if (daily.status === "done") return t("daily.done");
  if (daily.status === "new") return t(`tier.${daily.tier}`);
  return t("daily.progress", { number: daily.solved, count: TIERS[daily.tier].length });
}

/**
 * Draws the icons of the chosen grid and twist. If both are the usual ones, draws the cubes, which
 * show the way to the 3D game, and the `usual` icon.
 */
function optionIcons(chosen: Together, usual: Icon) {
  const { grid, twist } = unusual(chosen);
  const sign = TWISTS.find(({ name }) => name === twist)?.icon;
  if (!grid && !sign) return [cubesIcon(), icon(usual)];
  return [grid && gridIcon(grid), sign && namedIcon(sign)];
}

/**
 * Draws one day of the week with its gem. A day that was missed or solved late is drawn as a
 * hollow, and the day that can still be made up is marked.
 */
function weekday({ day, gem: won, late }: DayView, makeUp: string | null) {
  if (day === makeUp)
    return html`<span class="centred-stack"><small>${weekdayText(day)}</small><i class="savable"></i></span>`;
  return html`<span class="centred-stack"><small>${weekdayText(day)}</small>${won && !late ? gem(won) : html`<i>${won ? gem(won) : ""}</i>`}</span>`;
}

/**
 * Draws the match's card: who plays and what, and the button that starts or continues the match.
 */
export function togetherCard({ together, match, seats, play, show }: Cards) {
  const preset = presetOf(together);
  const mode = modeNow(match);
  const modeText = mode.has_guests ? t("devices.brief") : wordsFor(`mode.${mode.name}`);
  const brief = preset ? wordsFor(`contest.${preset}`) : `${together.rounds} ${t("menu.rounds")}`;
  const names = seats.map((_, seat) => nameOf(seats, seat)).join(", ");
  const { twist, grid } = together;
  const summary = [brief, modeText, names, ...unusualWords({ twist, grid })];
  // If the number of players does not fit, no game follows, and so no lesson is due yet.
  const isMisfit = match?.status === "misfit";
  const open = () => (isMisfit ? show("together") : play("together"));
  return card(
    "together",
    html`
      <div class="art centred-row boards">${blocksOn(grid)?.showpiece() ?? flatBoards()}</div>
      <button type="button" class="line centred-row edged" aria-label=${summary.join(" · ")} ${press(() => show("together"))}>
        <span class="heads row">${seats.map((_, seat) => avatar(seats, seat))}</span>${brief}${optionIcons(together, mode.has_guests ? "devices" : "down")}
      </button>
      ${button(isMisfit ? "hotseat" : "play", matchLabel(match), open, "primary way-in")}`,
  );
}

function flatBoards() {
  return [mosaic(["aaax.", "axbbx", ".xbbx"]), mosaic([".ddd", "xxdx", "eexx", "ex.."])];
}

/**
 * Returns the label of the match's button: Play, Continue, or a prompt if the number of players
 * does not fit.
 */
function matchLabel(match: CardView | undefined) {
  if (match?.status === "misfit") return t("person.who");
  if (match?.status !== "begun") return t("menu.play");
  return html`${t("resume")} <small>${t("saved.round", { number: match.stage })}</small>`;
}

/** Draws the card for playing alone: the journey's path, and buttons for it and the other games. */
export function aloneCard(cards: Cards) {
  const { play, show } = cards;
  return card(
    "alone",
    html`
      ${mapButton(cards)}
      <button type="button" class="line centred-row edged" ${press(() => show("timed"))}>${icon("rush")}${cubesIcon()}${t("way.more")}</button>
      ${button("play", t("form.journey"), () => play("journey"), "primary way-in")}`,
  );
}

/** The centres of the four stops in the picture of the journey's path. */
const STOP_POSITIONS = [
  [30, 120],
  [94, 112],
  [162, 116],
  [226, 104],
];

/**
 * Draws a piece of the journey's path in its land, with the player on their next stop, as a button
 * that opens the map.
 */
function mapButton({ current, journey, landPicture, show }: Cards) {
  const next = journey?.stop;
  const land = journey?.land ?? null;
  // Up to two stops lie behind the player, and the rest ahead.
  const here = Math.min((next ?? 1) - 1, 2);
  const stop = ([x, y]: number[], index: number) =>
    svg`<g class=${index === here ? "here" : index < here ? "past" : "ahead"} transform="translate(${x} ${y})">
      <circle r=${index === here ? 25 : 19} /><text y="6">${next && index <= here ? next + index - here : ""}</text>
      ${index === here ? svg`<svg x="-22" y="-66" width="44" height="44">${head(current.animal)}</svg>` : ""}
    </g>`;
  return html`<button type="button" class="art centred-row to-the-map ${land === null ? "" : `land-${land}`}" ${press(() => show("journey"))}>
    ${land === null ? "" : landPicture?.(land)}
    <span class="unseen">${t("journey.map")}</span>
    <svg class="way-ahead" viewBox="0 40 256 108" preserveAspectRatio="xMidYMax" aria-hidden="true"><polyline points=${STOP_POSITIONS.join(" ")} />${STOP_POSITIONS.map(stop)}</svg>
    <span class="map-sign">${icon("map")}</span>
  </button>`;
}
