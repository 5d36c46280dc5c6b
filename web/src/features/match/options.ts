/** The page of all match options, which the set-up's Options button opens. */

import { html, type TemplateResult } from "lit-html";
import {
  GRIDS,
  LEVELS,
  MAX_PLAYERS,
  MODES,
  ROUNDS,
  SCORINGS,
  SKILLS,
} from "../../engine/catalogue";
import type { CardView, Level } from "../../engine/view";
import {
  isEvenedOut,
  modeNow,
  newBot,
  newGuest,
  seated,
  seating,
  secondsFor,
  secondsOnGrid,
} from "../../play/line-up";
import { hasRoomForRace } from "../../play/race-fit";
import type { Person } from "../../store/people";
import type { SavedGame } from "../../store/saved-games";
import { contestNamed, modeNamed, type Other, type Together, twistsOn } from "../../store/settings";
import { displayName, nameOf } from "../../text/names";
import { t, wordsFor } from "../../text/text";
import { head } from "../../widgets/animals";
import { avatar } from "../../widgets/avatar";
import { button, roundButton } from "../../widgets/buttons";
import { choice, dropdown, toggle } from "../../widgets/choice";
import { gridChoice } from "../../widgets/grid-choice";
import { icon, namedIcon } from "../../widgets/icons";
import type { PlayOn } from "../../widgets/play-on";
import { press } from "../../widgets/press";
import { resumeButton } from "../../widgets/saved-game";
import { type Subpage, subpage } from "../../widgets/subpage";
import { timeOptions } from "../../widgets/switches";
import { twistChoice } from "../../widgets/twists";

/** What the set-up and the options page show, and what their controls do. */
export interface TogetherPage extends Subpage, PlayOn {
  /** The stored match options. */
  together: Together;
  /** Who is seated: people from this device, bots and guests. */
  players: (Person | Other)[];
  /** Everybody who has a profile on this device. */
  people: Person[];
  edit(change: Partial<Together>): void;
  editPerson(person: Person, change: Partial<Person>): void;
  /** The card of the match that these choices describe. Undefined until the engine has answered. */
  card: CardView | undefined;
  /** The begun match that the options offer to go on with. */
  unfinished: SavedGame | undefined;
  resume(game: SavedGame): void;
  show(page: "options" | "grids" | "new-player"): void;
  /** Opens the page for joining another device's match as a guest. */
  join(): void;
}

/**
 * Draws every option of a match that applies to the chosen contest, and the button that starts it.
 */
export function optionsPage(page: TogetherPage) {
  const { together, players, edit, unfinished } = page;
  const modes = MODES.map((mode) => ({
    value: mode.name,
    label: wordsFor(`mode.${mode.name}`),
    picture: namedIcon(mode.icon),
  }));
  const scorings = SCORINGS.map((scoring) => ({
    value: scoring.name,
    label: wordsFor(`scoring.${scoring.name}`),
    picture: namedIcon(scoring.icon),
  }));
  const lengths = ROUNDS.toSorted((a, b) => a - b).map((value) => ({
    value,
    label: String(value),
  }));
  const { name: modeName, has_guests: isOnSeveralDevices, round_a_table } = modeNow();
  const { has_gems, is_open_ended } = contestNamed(together.contest);
  const isCramped = round_a_table && !hasRoomForRace(seated(players), together.grid);
  const isAnyoneLeftOut =
    !isOnSeveralDevices && page.people.some((person) => !players.includes(person));
  const tableFullNote = isAnyoneLeftOut ? html`<small>${t("menu.full")}</small>` : "";
  const balanceLabel = html`<span>${t("balance")}<small>${t("balance.about")}</small></span>`;
  const start = unfinished
    ? button("play", t("menu.new-match"), page.startOver, "primary")
    : button("play", t("menu.play"), page.play, "primary");
  return subpage(
    page,
    t("way.together"),
    html`
      ${unfinished ? html`<div class="actions unfinished">${resumeButton(unfinished, page.resume)}<small>${t("menu.kept")}</small></div>` : ""}
      <div class="sheet columns">
        <div class="loose-stack"><fieldset class="players">
          <legend>${t("menu.players")}</legend>
          <ul class="stack">${players.map((player, seat) => playerRow(page, player, seat))}</ul>
          ${players.length < MAX_PLAYERS ? addPlayerButtons(page) : tableFullNote}
          ${isOnSeveralDevices ? toggle(t("devices.watching"), together.watching, (watching) => edit({ watching })) : ""}
        </fieldset>
        ${gridChoice(GRIDS, together.grid, (grid) => edit({ grid }))}
        ${twistChoice(together.twist, (twist) => edit({ twist }), twistsOn(together.grid), together.grid)}</div>
        <div class="loose-stack">
          ${choice(t("menu.mode"), modes, modeName, (mode) => edit({ mode }), "tall")}
          ${isOnSeveralDevices ? html`<small>${t("devices.about")}</small>` : ""}
          ${isCramped ? html`<p class="warning" role="status">${t("menu.no-room")}</p>` : ""}
          ${has_gems ? choice(t("menu.scoring"), scorings, together.scoring, (scoring) => edit({ scoring }), "tall") : ""}
          ${is_open_ended ? "" : choice(t("menu.rounds"), lengths, together.rounds, (rounds) => edit({ rounds }))}
          ${has_gems ? toggle(balanceLabel, together.balance, (balance) => edit({ balance })) : ""}
        </div>
      </div>
      <div class="actions launch">${isOnSeveralDevices ? button("camera", t("devices.visit"), page.join) : ""}${ifTableFits(page, start)}</div>`,
  );
}

/** Draws the buttons, or says how many players are needed if the table has the wrong number. */
export function ifTableFits({ together, players }: TogetherPage, buttons: TemplateResult) {
  const { name, sizes } = contestNamed(together.contest);
  if (sizes.includes(players.length)) return buttons;
  return html`<p class="misfit centred-row" role="status"><b class="row" aria-hidden="true">${sizes[0]}${head("cat")}${head("bear")}</b>${wordsFor(`contest.${name}.size`)}</p>`;
}

/** Draws the buttons that seat a bot, and either a guest or each person who has no seat yet. */
function addPlayerButtons({ together, players, people, edit }: TogetherPage) {
  const seat = (player: Person | Other) => () => edit(seating([...players, player]));
  const invite = (person: Person) =>
    html`<button type="button" class="button" aria-label=${t("menu.seat", { name: displayName(person) })} ${press(seat(person))}>
      ${icon("plus")}${head(person.animal)}<bdi class="name" translate="no">${displayName(person)}</bdi>
    </button>`;
  return html`<div class="actions">
    ${modeNamed(together.mode).has_guests ? button("plus", t("menu.add-guest"), seat(newGuest())) : people.filter((person) => !players.includes(person)).map(invite)}
    ${button("bot", t("menu.add-bot"), seat(newBot()))}
  </div>`;
}

/**
 * Draws one seated player with their level, their time and a button that unseats them. Unseating
 * the host of a match on several devices makes them a spectator.
 */
function playerRow(
  { together, players, edit, editPerson }: TogetherPage,
  player: Person | Other,
  seat: number,
) {
  const name = nameOf(seated(players), seat);
  const replace = (...by: Other[]) => edit(seating(players.toSpliced(seat, 1, ...by)));
  const isHost = modeNamed(together.mode).has_guests && !("bot" in player);
  const unseat = () => (isHost ? edit({ watching: true }) : replace());
  const change = (part: { level: Level } | { seconds: number }) =>
    "bot" in player ? replace({ ...player, ...part }) : editPerson(player, part);
  const skills = SKILLS.map((value) => ({ value, label: t(`animal.bot-${value}`) }));
  const levels = LEVELS.map((value) => ({ value, label: t(`level.${value}`) }));
  return html`<li class="inset edged">
    <div class="row">
      ${avatar(seated(players), seat)}
      ${"bot" in player && player.bot ? dropdown(name, skills, player.bot, (bot) => replace({ ...player, bot })) : html`<bdi class="name" translate="no">${name}</bdi>`}
      ${players.length > 1 ? roundButton("close", t("menu.unseat", { name }), unseat) : ""}
    </div>
    <div class="row">
      ${dropdown(`${name}: ${t("menu.level")}`, levels, player.level, (level) => change({ level }))}
      ${contestNamed(together.contest).is_sudden ? "" : dropdown(`${name}: ${t("menu.time")}`, timeOptions(secondsOnGrid), secondsFor(player, isEvenedOut()), (seconds) => change({ seconds }))}
    </div>
  </li>`;
}
