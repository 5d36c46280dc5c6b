/** One player's own page: their games, journey, calendar, bests and wins. */

import { html, type TemplateResult } from "lit-html";
import { LEVELS, TIER_FOR, TIERS } from "../../engine/catalogue";
import type { Level, RecordsView, Tier } from "../../engine/view";
import { type Person, tierOf } from "../../store/people";
import type { SavedGame } from "../../store/saved-games";
import { displayName } from "../../text/names";
import { t } from "../../text/text";
import { figure } from "../../widgets/animals";
import { levelPicture } from "../../widgets/artwork";
import { badge } from "../../widgets/badges";
import { button, roundButton } from "../../widgets/buttons";
import { choice } from "../../widgets/choice";
import { gem } from "../../widgets/gems";
import { icon } from "../../widgets/icons";
import { landStrip } from "../../widgets/lands";
import { note } from "../../widgets/note";
import { savanna } from "../../widgets/savanna";
import { type Subpage, subpage } from "../../widgets/subpage";
import { bestCard } from "./bests";
import { type Calendar, calendar, streakLine } from "./calendar";
import { type GameList, gameList } from "./games";

interface PersonPage extends Subpage, Omit<Calendar, "month" | "makeUp"> {
  person: Person;
  records: RecordsView | undefined;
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
      <header>
        ${roundButton("back", t("back"), page.back)}${figure(person.animal, "cheer")}
        <h1 class="name" translate="no">${displayName(person)}</h1>
        ${roundButton("pencil", t("person.edit"), () => page.show("profile"))}
      </header>
      <div class="boxes">
        ${gamesBox(t("saved.unfinished"), false)}
        ${records ? achievements(records, page) : page.status}
        ${gamesBox(t("recent"), true)}
      </div>
      ${records?.unread ? note("question", t("person.unread", { name: displayName(person) })) : ""}
    </section>
  </div>`;
}

/** Draws a box each for the player's journey, matches, daily calendar and personal bests. */
function achievements(records: RecordsView, page: PersonPage) {
  const { journey, month, standings, tables, matches, wins } = records;
  const journeySummary = html`
    <div class="badges">
      <span>${icon("map")}${t("journey.solved", { number: journey.solved, count: journey.stops })}</span>
      <span>${gem("ruby")}${t("count.gems", { count: journey.gems })}</span>
    </div>
    ${landStrip(journey, page.travel)}`;
  const together = html`<div class="badges">
    <span class=${wins ? "bright" : ""}>${icon("crown")}${t("count.wins", { count: wins })}</span>
    <span>${icon("hotseat")}${t("loss.matches", { count: matches })}</span>
  </div>`;
  const bests = html`
    ${tables.length ? html`<ul class="records gallery">${tables.map(bestCard)}</ul>` : ""}
    <div class="actions">
      <div class="badges">${standings.practice?.map(badge)}</div>
      ${button("rush", t("way.more"), () => page.show("timed"))}
    </div>`;
  return html`
    <div>${box(t("form.journey"), journeySummary)}${box(t("way.together"), together)}</div>
    ${box(t("way.today"), html`${streakLine(records, page.play)}${calendar({ ...page, month, makeUp: records.make_up })}`, "dated")}
    ${box(t("records"), bests, "whole")}`;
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
    picture: levelPicture(LEVELS.find((level) => TIER_FOR[level] === name) as Level),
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
