/** The match's set-up: the animals who play, a card for each preset, and Play. */

import { html } from "lit-html";
import { GRIDS, LEVELS, MAX_PLAYERS, PRESETS, SKILLS } from "../../engine/catalogue";
import type { Level } from "../../engine/view";
import {
  modeNow,
  newBot,
  newGuest,
  presetChange,
  presetOf,
  seated,
  seating,
} from "../../play/line-up";
import { freeAnimals, type Person } from "../../store/people";
import type { Other } from "../../store/settings";
import { twistsOn, unusual } from "../../store/settings";
import { displayName, nameOf } from "../../text/names";
import { t, wordsFor } from "../../text/text";
import { figure } from "../../widgets/animals";
import { levelPicture } from "../../widgets/artwork";
import { standing, tint } from "../../widgets/avatar";
import { roundButton } from "../../widgets/buttons";
import { dropdown } from "../../widgets/choice";
import { gridSign } from "../../widgets/grid-choice";
import { icon, namedIcon } from "../../widgets/icons";
import { pickerCard } from "../../widgets/picker";
import { playOrContinue } from "../../widgets/play-on";
import { press } from "../../widgets/press";
import { savanna } from "../../widgets/savanna";
import { twistName } from "../../widgets/twists";
import { presetPicture } from "./kind-pictures";
import { ifTableFits, type TogetherPage } from "./options";

type Player = Person | Other;

/** Draws the set-up. Play becomes Continue if the chosen match has been begun. */
export function togetherPage(page: TogetherPage) {
  const { together } = page;
  const mode = modeNow(page.card);
  const progress = page.card?.game ? t("saved.round", { number: page.card.stage }) : "";
  const twist = twistsOn(together.grid).find(({ name }) => name === unusual(together).twist);
  const line = [wordsFor(`mode.${mode.name}`), ...(twist ? [twistName(twist, together.grid)] : [])];
  return html`<div class="page scene picker together-page">
    ${savanna()}
    <header>
      ${roundButton("back", t("back"), page.back)}<h1 class="unseen">${t("way.together")}</h1>
      ${playerRow(page)}
    </header>
    <div class="forms" role="radiogroup" aria-label=${t("menu.mode")}>${Object.keys(PRESETS).map((kind) => presetCard(page, kind))}</div>
    <footer>
      ${gridButton(page)}
      ${ifTableFits(page, playOrContinue(progress, t("menu.new-match"), page))}
      <button type="button" class="pill all-options" ${press(() => page.show("options"))}>
        ${namedIcon(mode.icon)}<span>${[...line, t("menu.options")].join(" · ")}</span>${icon("down")}
      </button>
    </footer>
  </div>`;
}

/**
 * Draws every grid's icon, with the chosen one lit, as one button that opens the choice. A player
 * who taps an icon means that grid, so the choice opens with that grid picked.
 */
function gridButton({ together, edit, show }: TogetherPage) {
  const open = ({ target }: Event) => {
    const grid = (target as Element).closest<HTMLElement>("[data-grid]")?.dataset.grid;
    if (grid) edit({ grid });
    show("grids");
  };
  const label = `${t("menu.grid")}: ${wordsFor(`grid.${together.grid}`)} (${t("grid.flat-or-3d")})`;
  return html`<button type="button" class="pill grid-list edged" aria-label=${label} ${press(open)}>
    ${GRIDS.map(({ name }) => html`<span class="centred-stack ${name === together.grid ? "lit" : ""}" data-grid=${name}>${gridSign(name)}</span>`)}
  </button>`;
}

/** Draws the card that picks a preset, such as Quick or Team. */
function presetCard({ together, players, edit }: TogetherPage, kind: string) {
  return pickerCard(
    wordsFor(`contest.${kind}`),
    presetOf(together) === kind,
    () => edit(presetChange(kind)),
    html`${presetPicture(kind, seated(players), together.grid)}<p>${wordsFor(`contest.${kind}.about`)}</p>`,
  );
}

/**
 * Draws the family, seated or not, then any bots and guests, then the buttons that add a player.
 * The family keeps its order whoever joins or leaves.
 */
function playerRow(page: TogetherPage) {
  const { players, people, edit } = page;
  const isOnSeveralDevices = modeNow().has_guests;
  const all = new Set<Player>([...(isOnSeveralDevices ? [] : people), ...players]);
  const add = (player: Other) => () => edit(seating([...players, player]));
  const unusedSkill = SKILLS.find(
    (skill) => !players.some((each) => "bot" in each && each.bot === skill),
  );
  const addBot = add({ ...newBot(), ...(unusedSkill && { bot: unusedSkill }) });
  const hasRoom = players.length < MAX_PLAYERS;
  const addGuestButton = hasRoom ? roundButton("plus", t("menu.add-guest"), add(newGuest())) : "";
  return html`<div class="company shelf ${all.size > MAX_PLAYERS ? "large" : ""}" role="group" aria-label=${t("menu.players")}>
    ${[...all].map((player) => (players.includes(player) ? seatedPlayer(page, player) : benchedPerson(page, player as Person)))}
    <div class="more-company">
      ${isOnSeveralDevices ? addGuestButton : newPlayerButton(page)}
      ${hasRoom ? roundButton("bot", t("menu.add-bot"), addBot) : ""}
      ${isOnSeveralDevices ? roundButton("camera", t("devices.visit"), page.join) : ""}
    </div>
  </div>`;
}

/**
 * Draws the button that makes a new profile, if an animal is free. A screen has at most 16
 * controls, so this button gives way to a fourth player, and to New match while the match is begun.
 * Home has the same button.
 */
function newPlayerButton({ card, players, show }: TogetherPage) {
  if (!freeAnimals().length || players.length === MAX_PLAYERS) return "";
  // The gap stays, so that the animals do not move when another preset is picked.
  if (card?.game) return html`<span class="round unseen-room"></span>`;
  return roundButton("plus", t("menu.add-player"), () => show("new-player"));
}

/** Draws a seated player's animal, which a tap unseats, and below it the choice of their level. */
function seatedPlayer({ players, edit, editPerson }: TogetherPage, player: Player) {
  const seats = seated(players);
  const seat = players.indexOf(player);
  const name = nameOf(seats, seat);
  const replace = (...by: Other[]) => edit(seating(players.toSpliced(seat, 1, ...by)));
  const isHost = modeNow().has_guests && !("bot" in player);
  const mayLeave = players.length > 1 && !isHost;
  const setLevel = (level: Level) =>
    "bot" in player ? replace({ ...player, level }) : editPerson(player, { level });
  const levels = LEVELS.map((value) => ({ value, label: t(`level.${value}`) }));
  return html`<div class="centred-stack ${tint(seats, seat)}">
    <button type="button" class="shelf" aria-label=${t("menu.unseat", { name })} aria-disabled=${!mayLeave} ${press(() => mayLeave && replace())}>${standing(seats, seat, "cheer")}</button>
    <span class="own-level wrapping-row"><bdi class="name" translate="no">${name}</bdi>${levelPicture(player.level)}${dropdown(`${name}: ${t("menu.level")}`, levels, player.level, setLevel)}</span>
  </div>`;
}

/**
 * Draws a person who is not playing. A tap seats them, in place of the last player if the table is
 * full.
 */
function benchedPerson({ players, edit }: TogetherPage, person: Person) {
  const join = () => edit(seating([...players.slice(0, MAX_PLAYERS - 1), person]));
  return html`<div class="benched centred-stack">
    <button type="button" class="shelf" aria-label=${t("menu.seat", { name: displayName(person) })} ${press(join)}>${figure(person.animal)}</button>
    <bdi class="name" translate="no">${displayName(person)}</bdi>
  </div>`;
}
