/**
 * The preview of an import: what becomes of each person in the file, and what else the file brings.
 */

import { html, type TemplateResult } from "lit-html";
import { ANIMALS, MAX_PUZZLES } from "../../engine/catalogue";
import type {
  ArrivalView,
  BoxNews,
  ImportPreview,
  PersonSummary,
  TeachingNews,
} from "../../engine/view";
import { displayName } from "../../text/names";
import { t } from "../../text/text";
import { figure, head } from "../../widgets/animals";
import { button } from "../../widgets/buttons";
import { playsByKeys } from "../../widgets/focus";
import { type Icon, icon } from "../../widgets/icons";
import { press } from "../../widgets/press";
import { type Subpage, subpage } from "../../widgets/subpage";
import type { Imported } from "./backup";
import { type Importer, importButton, importStatus } from "./settings";

interface ImportPage extends Subpage {
  preview: ImportPreview;
  /** The id in the file of the person whose choices are on show, if any. */
  unfolded: string;
  isStoring: boolean;
  unfold(id: string): void;
  choose(id: string, choice: string): void;
  confirm(): void;
}

/** Something that the file adds besides people, as an icon and a text. */
type Item = [Icon, string];

/** The counts that sum up a person's progress, each with its icon. */
const PROGRESS = [
  ["stops", "map"],
  ["days", "calendar"],
  ["bests", "crown"],
  ["matches", "hotseat"],
  ["games", "pause"],
] as const;

/** Up to this many people are shown in one column, with larger pictures. */
const FEW = 4;

/**
 * Draws the people in the file with what becomes of each, any warnings, and the button that
 * imports.
 */
export function importPage(page: ImportPage) {
  const { arrivals, teaching, box } = page.preview;
  const label = t(page.isStoring ? "import.storing" : "import.confirm");
  const { length } = arrivals;
  const half = Math.ceil(length / 2);
  const columns = length > FEW ? [arrivals.slice(0, half), arrivals.slice(half)] : [arrivals];
  const list = (some: ArrivalView[]) =>
    html`<ul class="stack">${some.map((each) => arrivalRow(page, each))}</ul>`;
  const content = html`
    <p class="import-about">${t("import.about")}</p>
    ${noRoomWarnings(page.preview).map((words) => html`<p class="warning" role="status">${words}</p>`)}
    <div class="arrivals columns ${length === 1 ? "alone" : length > FEW ? "many" : "few"}">${columns.map(list)}</div>
    ${additions(t("my-box"), boxItems(box))}
    ${additions(t("teachers"), teachingItems(teaching))}
    <div class="actions launch">${button("check", label, page.confirm, "primary")}</div>`;
  // The extra template makes lit-html build new elements. Otherwise the page would keep the scroll
  // position of the page before it.
  return html`${subpage(page, t("import"), content)}`;
}

/** Asks for the file again. This replaces the preview after a reload, which loses the file. */
export function noFilePage(page: Importer) {
  return subpage(
    page,
    t("backup"),
    html`<section class="box">
      <p>${t("import.no-file")}</p>
      <div class="actions">${importButton(page)}</div>
      ${importStatus(page)}
    </section>`,
  );
}

/** Returns the notice after an import: who and what was restored, and what found no room. */
export function importedText(preview: ImportPreview, imported: Imported): string {
  const { isChanged, gamesWithoutRoom: count } = imported;
  const { arrivals, here, teaching, box } = preview;
  const names = arrivals.flatMap(({ person, choice, animal }) => {
    const stored = animal ? { ...person, animal } : here.find(({ id }) => id === choice);
    return stored ? displayName(stored) : [];
  });
  const items = [...boxItems(box), ...teachingItems(teaching)];
  const all = [...names, ...items.map(([, words]) => words)].join(", ");
  const summary = isChanged && all ? t("backup.restored", { names: all }) : t("import.nothing");
  const games = count ? [t("import.games-full", { count })] : [];
  return [summary, ...noRoomWarnings(preview), ...games].join(" ");
}

/** Returns warnings about the people, homemade puzzles and outlines that find no room here. */
function noRoomWarnings({ arrivals, teaching, box }: ImportPreview): string[] {
  const names = arrivals
    .filter((each) => each.is_crowded_out)
    .map(({ person }) => displayName(person));
  const count = teaching.without_room;
  return [
    names.length ? t("import.full", { count: ANIMALS.length, names: names.join(", ") }) : "",
    count ? t("import.maker-full", { count, most: MAX_PUZZLES }) : "",
    box.without_room ? t("import.box-full", { count: box.without_room }) : "",
  ].filter(Boolean);
}

/**
 * Draws one person from the file and what becomes of them. Below come the other choices if the row
 * is unfolded, or else a question if somebody here may be the same person.
 */
function arrivalRow(page: ImportPage, view: ArrivalView) {
  const { person, choice, lookalike } = view;
  const { here } = page.preview;
  const isUnfolded = page.unfolded === person.id;
  const other = here.find(({ id }) => id === lookalike);
  const toggle = () => page.unfold(isUnfolded ? "" : person.id);
  const isOut = choice === "out";
  return html`<li class="edged ${isOut ? "is-out" : ""}">
    <button type="button" class="passage" aria-expanded=${isUnfolded} ${press(toggle)}>
      ${figure(person.animal, isOut ? "calm" : "cheer")}
      <span class="traveller">${nameTag(person)}${progress(person, page.preview.arrivals.length === 1)}</span>
      ${icon("next")}${destination(view, here)}${icon("down")}
    </button>
    ${isUnfolded ? destinationChoices(page, view) : other ? samePersonQuestion(page, view, other) : ""}
  </li>`;
}

/**
 * Draws what becomes of a person from the file: they join somebody here, are left out, or are added
 * as new.
 */
function destination(
  { person, choice, animal, is_crowded_out }: ArrivalView,
  here: PersonSummary[],
) {
  const joined = here.find(({ id }) => id === choice);
  const show = (picture: TemplateResult, words: string, more: TemplateResult | "" = "") =>
    html`<span class="fate row">${picture}<span><small>${words}</small>${more}</span></span>`;
  if (joined) return show(head(joined.animal), t("import.joins"), nameTag(joined));
  if (!animal)
    return show(roundIcon("close"), t(is_crowded_out ? "import.crowded-out" : "import.out"));
  const words = animal === person.animal ? "import.new" : "import.other-animal";
  return show(head(animal), t(words), nameTag({ ...person, animal }));
}

/** Asks whether a person from the file is the same as a similar person on this device. */
function samePersonQuestion(page: ImportPage, { person }: ArrivalView, other: PersonSummary) {
  return html`<div class="lookalike flowing-row">
    ${head(other.animal, "think")}
    <p>${t("import.same", { name: displayName(other) })}${progress(other)}</p>
    <div class="actions">
      ${button("check", t("import.same.yes"), choiceHandler(page, person, other.id))}
      ${button("close", t("import.same.no"), choiceHandler(page, person, "new"))}
    </div>
  </div>`;
}

/**
 * Draws the choices for a person from the file: add them if there is room, leave them out, or merge
 * them with somebody here.
 */
function destinationChoices(page: ImportPage, { person, choice, has_room }: ArrivalView) {
  const offer = (value: string, picture: TemplateResult, words: TemplateResult | string) =>
    html`<button type="button" class="column inset edged" aria-pressed=${value === choice} ${press(choiceHandler(page, person, value))}>${picture}${words}</button>`;
  const joining = (each: PersonSummary) =>
    offer(each.id, head(each.animal), html`<small>${t("import.joins")}</small>${nameTag(each)}`);
  return html`<div class="fates gallery" role="group" aria-label=${displayName(person)}>
    ${has_room ? offer("new", roundIcon("plus"), t("import.new")) : ""}
    ${offer("out", roundIcon("close"), t("import.out"))}
    ${page.preview.here.map(joining)}
  </div>`;
}

function roundIcon(name: Icon) {
  return html`<span class="fate-sign centred">${icon(name)}</span>`;
}

function nameTag(person: PersonSummary) {
  return html`<bdi class="called" translate="no">${displayName(person)}</bdi>`;
}

/**
 * Draws a person's counts of stops, days, bests, matches and games, as icons with numbers or spelt
 * out.
 */
function progress(person: PersonSummary, isSpeltOut = false) {
  const counts = PROGRESS.filter(([name]) => person[name]).map(([name, picture]) => {
    const words = t(`loss.${name}`, { count: person[name] });
    if (isSpeltOut) return html`<span class="row">${icon(picture)}${words}</span>`;
    return html`<span class="row" role="img" aria-label=${words} title=${words}>${icon(picture)}${person[name]}</span>`;
  });
  return html`<small class="tally">${counts.length ? counts : t("import.no-results")}</small>`;
}

/** Returns an item for each kind of teachers' work that the file adds. */
function teachingItems({ puzzles, tables, results, class_game }: TeachingNews): Item[] {
  return itemsWithAny([
    [puzzles, "puzzle", t("import.puzzles", { count: puzzles })],
    [tables, "table", t("import.tables", { count: tables })],
    [results, "check", t("import.results", { count: results })],
    [class_game, "qr", t("import.class")],
  ]);
}

/** Returns an item for each thing that the file adds to My box. */
function boxItems({ choices, outlines }: BoxNews): Item[] {
  return itemsWithAny([
    [choices, "box", t("import.box")],
    [outlines, "square", t("import.outlines", { count: outlines })],
  ]);
}

/** Returns the items of which the file adds any. Each comes with its amount in front. */
function itemsWithAny(all: [number | boolean, ...Item][]): Item[] {
  return all.filter(([amount]) => amount).map(([, ...item]) => item);
}

/** Draws a list of what the file adds under a heading, or nothing if the list is empty. */
function additions(heading: string, items: Item[]) {
  if (!items.length) return "";
  const badges = items.map(([picture, words]) => html`<span>${icon(picture)}${words}</span>`);
  return html`<section class="box additions"><h2>${heading}</h2><div class="badges">${badges}</div></section>`;
}

/**
 * Returns a handler that makes this choice for a person. The pressed button then disappears, so the
 * handler moves the keyboard's focus to the person's row.
 */
function choiceHandler({ choose }: ImportPage, person: PersonSummary, choice: string) {
  return ({ target }: Event) => {
    if (playsByKeys()) (target as Element).closest("li")?.querySelector("button")?.focus();
    choose(person.id, choice);
  };
}
