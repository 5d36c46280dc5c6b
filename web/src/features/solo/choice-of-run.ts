/** The page on which a player picks a solo game, with its level, grid and twist. */

import { html } from "lit-html";
import { type FormEntry, GRIDS, LEVELS, TWISTS } from "../../engine/catalogue";
import type { CardView, RecordsView, RungView } from "../../engine/view";
import { blocksOn } from "../../play/block-code";
import { isPlayableOn, TIMED_FORMS, timedChoice, withForm } from "../../play/line-up";
import type { Person } from "../../store/people";
import { twistIn, twistsOn } from "../../store/settings";
import { lengthText, recordText, t, wordsFor } from "../../text/text";
import { figure } from "../../widgets/animals";
import { levelPicture } from "../../widgets/artwork";
import { roundButton } from "../../widgets/buttons";
import { dropdown } from "../../widgets/choice";
import { gridChoice } from "../../widgets/grid-choice";
import { gridIcon } from "../../widgets/grid-icon";
import { icon, namedIcon } from "../../widgets/icons";
import { pickerCard, withBuilding } from "../../widgets/picker";
import { type PlayOn, playOrContinue } from "../../widgets/play-on";
import { savanna } from "../../widgets/savanna";
import type { Subpage } from "../../widgets/subpage";
import { twistName } from "../../widgets/twists";
import { formPicture } from "./form-pictures";

interface AlonePage extends Subpage, PlayOn {
  person: Person;
  records: RecordsView | undefined;
  /** The card of the chosen game, and the rung that practice opens at. Undefined until known. */
  chosen: CardView | undefined;
  rung: RungView | undefined;
  edit(change: Partial<Person>): void;
}

/**
 * The timed runs of the printed rules, which are the forms with a choice of length. They share one
 * card.
 */
const CLASSIC_FORMS = TIMED_FORMS.filter(({ lengths }) => lengths.length > 1);
/** The forms that have a card. The first classic form stands for all of them. */
const CARDS = TIMED_FORMS.filter((form) => !CLASSIC_FORMS.slice(1).includes(form));

/**
 * Draws a card for each solo game, with the options and Play. An option that the chosen game lacks
 * is hidden but keeps its room.
 */
export function alonePage(page: AlonePage) {
  const { person, records, chosen, edit } = page;
  const progress = chosen?.game ? t("saved.puzzle", { number: chosen.stage }) : "";
  const { form, level, twist, grid } = timedChoice(person);
  const levels = LEVELS.map((value) => ({ value, label: t(`level.${value}`) }));
  const twists = twistsOn(grid).map((each) => ({ value: each.name, label: twistName(each, grid) }));
  const twistIcon = TWISTS.find(({ name }) => name === twist)?.icon ?? "";
  return html`<div class="page scene picker alone-page">
    ${savanna(records?.journey.animals)}
    <header>
      ${roundButton("back", t("back"), page.back)}<h1 class="unseen">${t("way.more")}</h1>
      ${figure(person.animal, "cheer")}
      <span class="pill ${form.lengths.length ? "" : "unseen-room"}">${levelPicture(level)}${dropdown(t("menu.level"), levels, level, (solo_level) => edit({ solo_level }))}</span>
    </header>
    <div class="forms" role="radiogroup" aria-label=${t("menu.form")}>${CARDS.map((each) => formCard(each, page))}</div>
    <footer>
      ${gridChoice(GRIDS, grid, (grid) => edit({ grid }), "pictures")}
      ${playOrContinue(progress, t("menu.new-game"), page)}
      <span class="pill ${form.takes_twist ? "" : "unseen-room"}">${namedIcon(twistIcon)}${dropdown(t("menu.twist"), twists, twist, (twist) => edit({ twist }))}</span>
    </footer>
  </div>`;
}

/**
 * Draws a solo game's card, with the player's best for the chosen options or their level in
 * practice.
 */
function formCard(form: FormEntry, page: AlonePage) {
  const { person, records, rung, edit } = page;
  const chosen = timedChoice(person).form;
  const isClassic = CLASSIC_FORMS.includes(form);
  const isChosen = chosen === form || (isClassic && CLASSIC_FORMS.includes(chosen));
  const run = timedChoice(isChosen ? person : { ...person, ...withForm(person, form) });
  const record = records?.tables.find(
    (table) =>
      table.form === run.form.name &&
      table.length === run.length &&
      table.level === run.level &&
      table.grid === run.grid &&
      twistIn(table.twist?.name) === run.twist,
  );
  const name = isClassic ? t("way.timed") : wordsFor(`form.${form.name}`);
  const best = record
    ? html`${icon("crown")}<span class="unseen">${t("records.yours")}</span>${recordText(record)}`
    : "";
  const option = isClassic && isChosen ? lengthChoice(page) : undefined;
  const picture = formPicture(isClassic ? null : form, person, rung);
  const content = isPlayableOn(form, person.grid)
    ? html`
      ${withBuilding(picture, blocksOn(run.grid)?.showpiece())}
      <b class="row">${form.lengths.length || !rung ? best : t(`level.${rung.level}`)}</b>
      ${option ? "" : html`<p>${wordsFor(`form.${form.name}.about`)}</p>`}`
    : html`${picture}${onlyFlatNote(person.grid)}`;
  return pickerCard(name, isChosen, () => edit(withForm(person, form)), content, option);
}

/** Says, also by a crossed-out icon, that picking this game gives up the chosen grid. */
function onlyFlatNote(grid: string) {
  return html`<b class="not-offered centred">${gridIcon(grid)}</b><p>${t("form.only-flat")}</p>`;
}

/** Draws one dropdown with every length of every classic timed run. */
function lengthChoice({ person, edit }: AlonePage) {
  const runs = CLASSIC_FORMS.flatMap((form) =>
    form.lengths.map((length) => ({
      value: { form: form.name, length },
      label: lengthText(form, length),
    })),
  );
  const { form, length } = timedChoice(person);
  const chosen = runs.find(({ value }) => value.form === form.name && value.length === length);
  return dropdown<Partial<Person>>(t("menu.length"), runs, chosen?.value ?? {}, edit);
}
