/** The pages that add, edit and remove a player. */

import { html } from "lit-html";
import { AGE_FOR, ANIMALS, LEVELS } from "../../engine/catalogue";
import type { Animal, Level, RecordsView } from "../../engine/view";
import { mayHaveVoice } from "../../platform/voice";
import { secondsFor } from "../../play/line-up";
import { isSpokenTo, type Person } from "../../store/people";
import { displayName } from "../../text/names";
import { language, t } from "../../text/text";
import { figure } from "../../widgets/animals";
import { levelPicture } from "../../widgets/artwork";
import { button } from "../../widgets/buttons";
import { choice, toggle } from "../../widgets/choice";
import { confirmation } from "../../widgets/confirmation";
import { nameField } from "../../widgets/name-field";
import { press } from "../../widgets/press";
import { type Subpage, subpage } from "../../widgets/subpage";
import { animalChoice, handChoices, levelChoice, timeOptions } from "../../widgets/switches";

/** Draws a button for each free animal, from which a new player picks theirs. */
export function newPlayerPage(page: Subpage, free: Animal[], pick: (animal: Animal) => void) {
  const offer = (animal: Animal) =>
    html`<button type="button" class="stack inset" ${press(() => pick(animal))}>${figure(animal)}${t(`animal.${animal}`)}</button>`;
  return subpage(
    page,
    t("person.pick"),
    html`<div class="menagerie gallery">${free.map(offer)}</div>`,
  );
}

interface ProfilePage extends Subpage {
  person: Person;
  /**
   * Whether the player has just been added. They then leave by picking a level, and not by "Done".
   */
  isNew: boolean;
  /** The animals that nobody has. */
  free: Animal[];
  edit(change: Partial<Person>): void;
  remove(): void;
}

/**
 * Draws the form for a player's name, animal, level, time and preferences. Each change is stored at
 * once.
 */
export function profilePage(page: ProfilePage) {
  const { person, free, edit, isNew } = page;
  const setLevel = (level: Level) => edit({ level, solo_level: null, tier: "" });
  const levelButton = (level: Level) => {
    const pick = () => {
      setLevel(level);
      page.back();
    };
    return html`<button type="button" class="centred-stack" ${press(pick)}>${levelPicture(level)}${t(`level.${level}`)}<span class="from-age">${t("level.age", { age: AGE_FOR[level] })}</span></button>`;
  };
  const animals = ANIMALS.filter((each) => each === person.animal || free.includes(each));
  return subpage(
    page,
    t("person.profile"),
    html`
      <div class="sheet columns">
        <div class="loose-stack">
          <label class="named labelled">
            ${figure(person.animal, "cheer")}
            <span>${t("person.name")}${nameField(person.name, t(`animal.${person.animal}`), (name) => edit({ name }))}</span>
          </label>
          ${isNew ? "" : animalChoice(t("person.animal"), animals, person.animal, (animal) => edit({ animal }))}
        </div>
        <div class="loose-stack">
          ${isNew ? "" : levelChoice(person.level, setLevel)}
          ${choice(t("person.time"), timeOptions(), secondsFor(person, true), (seconds) => edit({ seconds }))}
          ${handChoices([person], () => edit({}))}
          ${!isNew && mayHaveVoice(language()) ? toggle(t("person.speaks"), isSpokenTo(person), (speaks) => edit({ speaks })) : ""}
          <div>${button("bin", t("person.remove"), page.remove, "quiet")}</div>
        </div>
      </div>
      ${isNew ? html`<div class="launch first-level" role="group" aria-label=${t("person.level")}><p>${t("person.level")}</p>${LEVELS.map(levelButton)}</div>` : html`<div class="actions launch">${button("check", t("done"), page.back, "primary")}</div>`}`,
  );
}

interface RemovalQuestion extends Subpage {
  person: Person;
  /**
   * The player's records. Until they arrive the removal cannot be confirmed, because the page
   * cannot yet say what would be lost.
   */
  records: RecordsView | undefined;
  /** The number of saved games that would be discarded. */
  games: number;
  remove(): void;
}

/** Asks whether to remove a player, and lists the progress that would be lost. */
export function removalQuestion({ person, records, games, back, remove, status }: RemovalQuestion) {
  const counts = {
    stops: records?.journey.solved,
    days: records?.days,
    bests: records?.tables.length,
    matches: records?.matches,
    games,
  };
  const losses = (Object.keys(counts) as (keyof typeof counts)[])
    .filter((name) => counts[name])
    .map((name) => html`<span>${t(`loss.${name}`, { count: counts[name] ?? 0 })}</span>`);
  const warning = t(losses.length ? "person.remove.means" : "person.remove.little");
  return confirmation({
    placement: "screen",
    picture: html`<div class="portrait">${figure(person.animal)}</div>`,
    question: t("person.remove.ask", { name: displayName(person) }),
    consequences: records
      ? html`<p>${warning}</p><div class="badges">${losses}</div>`
      : (status ?? ""),
    cancelButton: button("back", t("person.keep"), back, "primary"),
    confirm: records ? { icon: "bin", label: t("confirm.delete"), action: remove } : undefined,
  });
}
