/** Settings that are offered in more than one place. */

import { html, type TemplateResult } from "lit-html";
import { LEVELS, SECONDS } from "../engine/catalogue";
import type { Animal, Level } from "../engine/view";
import { isInstalled, isIpad } from "../platform/device";
import { toggleFullScreen } from "../platform/display";
import { isFramed } from "../platform/host-page";
import { forgetLanguage } from "../store/address";
import { changePerson, type Person, people } from "../store/people";
import { changeSettings, settings } from "../store/settings";
import { displayName } from "../text/names";
import { LANGUAGES, language, t, wordsOn } from "../text/text";
import { head } from "./animals";
import { levelPicture } from "./artwork";
import { roundButton } from "./buttons";
import { choice, dropdown, toggle } from "./choice";

/**
 * Draws the sound button and the full-screen button. `homeScreen` opens the page on installing the
 * game; pass null where a stray touch must not leave the screen, as in a race.
 */
export function soundAndScreen(homeScreen: (() => void) | null) {
  return html`${soundButton()}${screenButton(homeScreen)}`;
}

export function animalChoice(
  label: string,
  offered: Animal[],
  chosen: Animal,
  choose: (animal: Animal) => void,
) {
  const options = offered.map((value) => ({
    value,
    label: t(`animal.${value}`),
    picture: head(value),
  }));
  return choice(label, options, chosen, choose, "animals");
}

export function soundButton() {
  const { muted } = settings;
  const label = t(muted ? "sound.on" : "sound.off");
  return roundButton(muted ? "mute" : "sound", label, () => changeSettings({ muted: !muted }));
}

/**
 * Draws the full-screen button. An iPad gets the install button instead, because there a tile
 * dragged downwards would end full screen.
 */
export function screenButton(homeScreen: (() => void) | null) {
  return isIpad ? homeScreenButton(homeScreen) : fullScreenButton();
}

function fullScreenButton() {
  if (!document.fullscreenEnabled) return "";
  const screen = document.fullscreenElement ? "shrink" : "expand";
  return roundButton(screen, t(`screen.${screen}`), toggleFullScreen);
}

/** Draws the button that explains how to install the game, unless it is installed or embedded. */
function homeScreenButton(show: (() => void) | null) {
  if (!show || isInstalled || isFramed) return "";
  return roundButton("install", t("home-screen"), show);
}

export function languageChoice() {
  return dropdown(t("settings.language"), LANGUAGES, language(), (chosen) => {
    forgetLanguage();
    changeSettings({ language: chosen });
  });
}

export function levelChoice(
  chosen: Level | undefined,
  choose: (level: Level) => void,
  pictureOf = levelPicture,
) {
  const levels = LEVELS.map((value) => ({
    value,
    label: t(`level.${value}`),
    picture: pictureOf(value),
  }));
  return choice(t("menu.level"), levels, chosen, choose, "tall");
}

/**
 * Returns the time limits to offer, shortest first: the usual ones, and any that a player has.
 * `shown` gives the number of seconds in a limit's label.
 */
export function timeOptions(shown = (seconds: number) => seconds) {
  const { seats, others } = settings.together;
  const inUse = [...people(), ...seats, ...others].flatMap((each) =>
    "seconds" in each ? (each.seconds ?? []) : [],
  );
  const limits = [...new Set([...SECONDS, ...inUse])];
  return limits
    .sort((a, b) => (a || Infinity) - (b || Infinity))
    .map((value) => ({
      value,
      label: value ? t("time.seconds", { count: shown(value) }) : t("menu.untimed"),
    }));
}

/** Draws a left-handed switch for each person. With several people, each switch shows an animal. */
export function handChoices(players: Person[], refresh: () => void, grid = "") {
  const label = wordsOn(grid, "settings.left-handed");
  const choose = (person: Person, named: string | TemplateResult) =>
    toggle(named, person.left_handed, (left_handed) => {
      changePerson(person.id, { left_handed });
      refresh();
    });
  if (players.length < 2) return players.map((person) => choose(person, label));
  const named = (person: Person) =>
    html`${head(person.animal)}<span class="unseen">${displayName(person)}</span>`;
  return html`<fieldset class="hands">
    <legend>${label}</legend>
    <div class="actions">${players.map((person) => choose(person, named(person)))}</div>
  </fieldset>`;
}
