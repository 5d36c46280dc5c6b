import { html } from "lit-html";
import { FORMS, SKILLS, USUAL_FORM } from "../engine/catalogue";
import { isMatch, pupilOf, type SavedGame, tierIn } from "../store/saved-games";
import { modeNamed, unusual } from "../store/settings";
import { nameOf } from "../text/names";
import { dayText, type Key, lengthText, t, wordsFor, wordsOn } from "../text/text";
import { button } from "./buttons";
import { hasLayers } from "./grid";
import { cubesIcon } from "./grid-icon";

/** Draws a button that continues a saved game, and describes the game. */
export function resumeButton(game: SavedGame, resume: (game: SavedGame) => void) {
  const cubes = hasLayers(game.parameters.grid) ? cubesIcon() : "";
  const label = html`${cubes}${t("resume")} ${gameLines(game).map((line) => html`<small translate="no">${line}</small>`)}`;
  return button("next", label, () => resume(game), "resume");
}

/**
 * Describes a saved game. The first line has its kind, progress and date, and a second has a
 * match's players or a class game's pupil.
 */
export function gameLines(game: SavedGame): string[] {
  const { parameters, stage, over, day } = game;
  if (!isMatch(game)) return [runLine(game), pupilOf(game.id) ?? ""].filter(Boolean);
  const people = parameters.people?.split(",") ?? [];
  const seats = (parameters.players ?? ",").split(",").map((name, seat) => ({
    name: name.trim(),
    bot: SKILLS.find((skill) => name.trim().toLowerCase() === `bot:${skill}`) ?? null,
    person: people[seat] ?? "",
  }));
  const where = over ? t("saved.over") : t("saved.round", { number: stage });
  return [
    [
      wordsFor(`mode.${modeNamed(parameters.mode).name}`),
      ...unusualWords(parameters),
      where,
      dayText(day),
    ].join(" · "),
    seats.map((_, seat) => nameOf(seats, seat)).join(", "),
  ];
}

/** Returns the names of a game's contest, grid and twist, leaving out the usual ones. */
export function unusualWords(game: {
  contest?: string;
  twist?: string | undefined;
  grid?: string;
}): string[] {
  const [twist, grid] = [game.twist, game.grid].map((name) => name?.trim().toLowerCase());
  return Object.entries(unusual({ ...game, twist, grid })).map(([what, name]) =>
    wordsOn(grid ?? "", `${what}.${name}` as Key),
  );
}

/** Describes a saved solo run in one line: its form, length, options, progress and date. */
function runLine(game: SavedGame): string {
  const { parameters, stage, over, day } = game;
  const form =
    FORMS.find(({ name }) => name in parameters) ?? FORMS.find(({ name }) => name === USUAL_FORM);
  if (!form) return "";
  const name = wordsFor(form.takes_day ? `tier.${tierIn(parameters)}` : `form.${form.name}`);
  const value = parameters[form.name]?.trim();
  const length =
    form.lengths.length > 1 ? `, ${lengthText(form, Number(value ?? form.lengths[0]))}` : "";
  const progress = over ? t("saved.over") : t("saved.puzzle", { number: stage });
  const where = form.is_brief ? wordsFor(`${form.name}.stop`, { count: value ?? "" }) : progress;
  const date = dayText(form.takes_day && value ? value : day);
  return [name + length, ...unusualWords(parameters), where, date].join(" · ");
}
