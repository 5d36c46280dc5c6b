/** Before an import: who joins whom, and what else comes along. */

import { html, type TemplateResult } from "lit-html";
import { ANIMALS, MAX_PUZZLES } from "../../engine/catalogue";
import type { ArrivalView, ImportPreview, PersonSummary, TeachingNews } from "../../engine/view";
import { displayName } from "../../text/names";
import { t } from "../../text/text";
import { figure, head } from "../../widgets/animals";
import { button } from "../../widgets/buttons";
import { playsByKeys } from "../../widgets/focus";
import { type Icon, icon } from "../../widgets/icons";
import { press } from "../../widgets/press";
import { type Subpage, subpage } from "../../widgets/subpage";
import type { Imported } from "./backup";
import { type Importer, importButton, reading } from "./settings";

interface ImportPage extends Subpage {
  preview: ImportPreview;
  /** The id in the file of the person whose choices are on show, if any. */
  unfolded: string;
  isStoring: boolean;
  unfold(id: string): void;
  choose(id: string, choice: string): void;
  confirm(): void;
}

const PROGRESS = [
  ["stops", "map"],
  ["days", "calendar"],
  ["bests", "crown"],
  ["matches", "hotseat"],
  ["games", "pause"],
] as const;

/** Up to so many have one column, and larger pictures. */
const FEW = 4;

export function importPage(page: ImportPage) {
  const { arrivals, teaching } = page.preview;
  const label = t(page.isStoring ? "import.storing" : "import.confirm");
  const { length } = arrivals;
  const half = Math.ceil(length / 2);
  const columns = length > FEW ? [arrivals.slice(0, half), arrivals.slice(half)] : [arrivals];
  const list = (some: ArrivalView[]) => html`<ul>${some.map((each) => arrival(page, each))}</ul>`;
  const content = html`
    <p class="import-about">${t("import.about")}</p>
    ${shortfalls(page.preview).map((words) => html`<p class="warning" role="status">${words}</p>`)}
    <div class="arrivals ${length === 1 ? "alone" : length > FEW ? "many" : "few"}">${columns.map(list)}</div>
    ${teachersWork(teaching)}
    <div class="actions launch">${button("check", label, page.confirm, "primary")}</div>`;
  // In a template of its own, or it would open scrolled as far as the page before it.
  return html`${subpage(page, t("import"), content)}`;
}

/** After a reload the file is gone. */
export function noFilePage(page: Importer) {
  return subpage(
    page,
    t("backup"),
    html`<section class="box">
      <p>${t("import.no-file")}</p>
      <div class="actions">${importButton(page)}</div>
      ${reading(page)}
    </section>`,
  );
}

export function importedText(preview: ImportPreview, imported: Imported): string {
  const { isChanged, gamesWithoutRoom: count } = imported;
  const { arrivals, here, teaching } = preview;
  const names = arrivals.flatMap(({ person, choice, animal }) => {
    const now = animal ? { ...person, animal } : here.find(({ id }) => id === choice);
    return now ? displayName(now) : [];
  });
  const all = [...names, ...gains(teaching).map(([, words]) => words)].join(", ");
  const told = isChanged && all ? t("backup.restored", { names: all }) : t("import.nothing");
  const games = count ? [t("import.games-full", { count })] : [];
  return [told, ...shortfalls(preview), ...games].join(" ");
}

/** What stays in the file for lack of room. */
function shortfalls({ arrivals, teaching }: ImportPreview): string[] {
  const names = arrivals
    .filter((each) => each.is_crowded_out)
    .map(({ person }) => displayName(person));
  const count = teaching.without_room;
  return [
    names.length ? t("import.full", { count: ANIMALS.length, names: names.join(", ") }) : "",
    count ? t("import.maker-full", { count, most: MAX_PUZZLES }) : "",
  ].filter(Boolean);
}

function arrival(page: ImportPage, view: ArrivalView) {
  const { person, choice, lookalike } = view;
  const { here } = page.preview;
  const isUnfolded = page.unfolded === person.id;
  const other = here.find(({ id }) => id === lookalike);
  const toggle = () => page.unfold(isUnfolded ? "" : person.id);
  const isOut = choice === "out";
  return html`<li class="edged ${isOut ? "is-out" : ""}">
    <button type="button" class="passage" aria-expanded=${isUnfolded} ${press(toggle)}>
      ${figure(person.animal, isOut ? "calm" : "cheer")}
      <span class="traveller">${named(person)}${progress(person, page.preview.arrivals.length === 1)}</span>
      ${icon("next")}${fate(view, here)}${icon("down")}
    </button>
    ${isUnfolded ? choices(page, view) : other ? question(page, view, other) : ""}
  </li>`;
}

function fate({ person, choice, animal, is_crowded_out }: ArrivalView, here: PersonSummary[]) {
  const joined = here.find(({ id }) => id === choice);
  const show = (picture: TemplateResult, words: string, more: TemplateResult | "" = "") =>
    html`<span class="fate row">${picture}<span><small>${words}</small>${more}</span></span>`;
  if (joined) return show(head(joined.animal), t("import.joins"), named(joined));
  if (!animal) return show(sign("close"), t(is_crowded_out ? "import.crowded-out" : "import.out"));
  const words = animal === person.animal ? "import.new" : "import.other-animal";
  return show(head(animal), t(words), named({ ...person, animal }));
}

function question(page: ImportPage, { person }: ArrivalView, other: PersonSummary) {
  return html`<div class="lookalike row">
    ${head(other.animal, "think")}
    <p>${t("import.same", { name: displayName(other) })}${progress(other)}</p>
    <div class="actions">
      ${button("check", t("import.same.yes"), answering(page, person, other.id))}
      ${button("close", t("import.same.no"), answering(page, person, "new"))}
    </div>
  </div>`;
}

function choices(page: ImportPage, { person, choice, has_room }: ArrivalView) {
  const offer = (value: string, picture: TemplateResult, words: TemplateResult | string) =>
    html`<button type="button" class="edged" aria-pressed=${value === choice} ${press(answering(page, person, value))}>${picture}${words}</button>`;
  const joining = (each: PersonSummary) =>
    offer(each.id, head(each.animal), html`<small>${t("import.joins")}</small>${named(each)}`);
  return html`<div class="fates" role="group" aria-label=${displayName(person)}>
    ${has_room ? offer("new", sign("plus"), t("import.new")) : ""}
    ${offer("out", sign("close"), t("import.out"))}
    ${page.preview.here.map(joining)}
  </div>`;
}

function sign(name: Icon) {
  return html`<span class="fate-sign centred">${icon(name)}</span>`;
}

function named(person: PersonSummary) {
  return html`<bdi class="called" translate="no">${displayName(person)}</bdi>`;
}

function progress(person: PersonSummary, isSpeltOut = false) {
  const counts = PROGRESS.filter(([name]) => person[name]).map(([name, picture]) => {
    const words = t(`loss.${name}`, { count: person[name] });
    if (isSpeltOut) return html`<span>${icon(picture)}${words}</span>`;
    return html`<span role="img" aria-label=${words} title=${words}>${icon(picture)}${person[name]}</span>`;
  });
  return html`<small class="tally">${counts.length ? counts : t("import.no-results")}</small>`;
}

function gains({ puzzles, tables, results, class_game }: TeachingNews): [Icon, string][] {
  const all: [unknown, Icon, string][] = [
    [puzzles, "puzzle", t("import.puzzles", { count: puzzles })],
    [tables, "table", t("import.tables", { count: tables })],
    [results, "check", t("import.results", { count: results })],
    [class_game, "qr", t("import.class")],
  ];
  return all.filter(([count]) => count).map(([, picture, words]) => [picture, words]);
}

function teachersWork(news: TeachingNews) {
  const badges = gains(news).map(([picture, words]) => html`<span>${icon(picture)}${words}</span>`);
  if (!badges.length) return "";
  return html`<section class="box taught"><h2>${t("teachers")}</h2><div class="badges">${badges}</div></section>`;
}

/** The pressed button is about to go, so the focus returns to the person. */
function answering({ choose }: ImportPage, person: PersonSummary, choice: string) {
  return ({ target }: Event) => {
    if (playsByKeys()) (target as Element).closest("li")?.querySelector("button")?.focus();
    choose(person.id, choice);
  };
}
