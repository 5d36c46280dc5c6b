/** One player's own page: their games, journey, calendar, bests and wins. */

import { html, type TemplateResult } from "lit-html";
import { TIERS } from "../../engine/catalogue";
import type { RecordsView, RunningScoreView, Tier } from "../../engine/view";
import { type Person, tierOf } from "../../store/people";
import type { SavedGame } from "../../store/saved-games";
import { displayName } from "../../text/names";
import { t } from "../../text/text";
import { figure } from "../../widgets/animals";
import { badge } from "../../widgets/badges";
import { button, roundButton } from "../../widgets/buttons";
import { choice } from "../../widgets/choice";
import { gem } from "../../widgets/gems";
import { icon } from "../../widgets/icons";
import { landStrip } from "../../widgets/lands";
import { note } from "../../widgets/note";
import { runningScore } from "../../widgets/running-score";
import { savanna } from "../../widgets/savanna";
import { type Subpage, subpage } from "../../widgets/subpage";
import { bestCard, dailyTimesCard, tierPicture } from "./bests";
import { type Calendar, calendar, streakLine } from "./calendar";
import { type GameList, gameList } from "./games";

interface PersonPage extends Subpage, Omit<Calendar, "month" | "makeUp"> {
  person: Person;
  records: RecordsView | undefined;
  scores: RunningScoreView[];
  games: SavedGame[];
  list: GameList;
  show(page: "profile" | "timed" | "together"): void;
  /** Opens the journey's map at the land that has this stop. */
  travel(stop: number): void;
}

const MAX_FINISHED_GAMES = 15;

const box = (title: string, content: TemplateResult, look = "") =>
  html`<section class="box ${look}"><h2>${title}</h2>${content}</section>`;

/**
 * Draws a player's page: their unfinished games, their achievements, and their latest finished
 * games.
 */
export function personPage(page: PersonPage) {
  const { person, records, games, list } = page;
  const gamesBox = (title: string, over: boolean) => {
    const matching = games.filter((game) => game.over === over);
    return matching.length
      ? box(title, gameList(over ? matching.slice(0, MAX_FINISHED_GAMES) : matching, list), "whole")
      : "";
  };
  return html`<div class="page scene own">
    ${savanna(records?.journey.animals)}
    <section class="subpage">
      <header class="row">
        ${roundButton("back", t("back"), page.back)}${figure(person.animal, "cheer")}
        <h1 class="name" translate="no">${displayName(person)}</h1>
        ${roundButton("pencil", t("person.edit"), () => page.show("profile"))}
      </header>
      <div class="boxes columns">
        ${gamesBox(t("saved.unfinished"), false)}
        ${records ? achievements(records, page) : page.status}
        ${gamesBox(t("recent"), true)}
      </div>
      ${records?.unread ? note("question", t("person.unread", { name: displayName(person) })) : ""}
    </section>
  </div>`;
}

/** Draws the player's journey and calendar, and a box each for any matches, times and bests. */
function achievements(records: RecordsView, page: PersonPage) {
  const { journey, month, standings, tables, matches, wins } = records;
  const progress = html`<div class="badges">
    <span>${icon("map")}${t("journey.solved", { number: journey.solved, count: journey.stops })}</span>
    <span>${gem("ruby")}${t("count.gems", { count: journey.gems })}</span>
  </div>`;
  const journeySummary = html`${journey.solved ? progress : ""}${landStrip(journey, page.travel)}`;
  const together = html`
    ${page.scores.length ? html`<div class="running-scores">${page.scores.map(runningScore)}</div>` : ""}
    <div class="badges">
      ${wins ? html`<span class="bright">${icon("crown")}${t("count.wins", { count: wins })}</span>` : ""}
      <span>${icon("hotseat")}${t("loss.matches", { count: matches })}</span>
    </div>`;
  const times = html`<ul class="records stack">${records.daily_times.map(dailyTimesCard)}</ul>`;
  const practice = standings.practice ?? [];
  const bests = html`
    ${tables.length ? html`<ul class="records gallery">${tables.map(bestCard)}</ul>` : ""}
    <div class="actions">
      <div class="badges">${practice.map(badge)}</div>
      ${button("rush", t("way.more"), () => page.show("timed"))}
    </div>`;
  const besideTheCalendar = [
    matches ? box(t("way.together"), together) : "",
    records.daily_times.length ? box(t("person.daily-times"), times) : "",
  ].filter(Boolean);
  const days = html`${streakLine(records, page.play)}${calendar({ ...page, month, makeUp: records.make_up })}`;
  return html`
    ${besideTheCalendar.length ? html`<div class="loose-stack">${besideTheCalendar}</div>` : ""}
    ${box(t("way.today"), days, besideTheCalendar.length ? "dated" : "dated whole")}
    ${box(t("form.journey"), journeySummary, "whole")}
    ${tables.length || practice.length ? box(t("records"), bests, "whole") : ""}`;
}

interface CalendarPage extends Subpage, Omit<Calendar, "makeUp"> {
  person: Person;
  choose(tier: Tier): void;
}

/** Draws the daily's own page: the streak, the choice of the daily's size, and the calendar. */
export function calendarPage(page: CalendarPage, records: RecordsView) {
  const tiers = Object.keys(TIERS).map((name) => ({
    value: name as Tier,
    label: t(`tier.${name as Tier}`),
    picture: tierPicture(name as Tier),
  }));
  return subpage(
    page,
    t("way.today"),
    html`<section class="box dated">
      ${streakLine(records, page.play)}
      ${choice(t("menu.tier"), tiers, tierOf(page.person), page.choose, "tall")}
      ${calendar({ ...page, makeUp: records.make_up }, { scrollsToToday: true })}
      <p>${t("calendar.about")}</p>
    </section>`,
  );
}
