/** Takes in a class's result codes, and shows them as a table. */

import { html } from "lit-html";
import type {
  ClassView,
  HardView,
  PuzzleView,
  RefusedLine,
  ResultView,
  TallyView,
} from "../../engine/view";
import { clockText, t } from "../../text/text";
import { button, roundButton } from "../../widgets/buttons";
import { dropdown } from "../../widgets/choice";
import { type CodeEntry, codeField, mend } from "../../widgets/code-field";
import { confirmation } from "../../widgets/confirmation";
import { textToCopy } from "../../widgets/copying";
import { gridNamed } from "../../widgets/grid";
import { note } from "../../widgets/note";
import { outlinePicture } from "../../widgets/solution";

export type Separator = "," | ";";
/** What to delete: one result, or the whole table. */
export type Deletion = ResultView | "all";

export interface ResultsBox {
  tally: TallyView | undefined;
  /** The number of puzzles in the game. */
  count: number;
  entry: CodeEntry;
  /** Whether a newer release stored this game's results, so that they cannot be read. */
  isNewer: boolean;
  /** The result codes that were entered last, whose rows are highlighted. */
  latest: string[];
  /** The entries of pasted lists that are still to be corrected. */
  refused: RefusedLine[];
  /** The refused entry that the teacher has put back into the field to correct. */
  lineBeingFixed: RefusedLine | null;
  /** What the teacher is being asked to confirm deleting. */
  toDelete: Deletion | null;
  /** The game that a refused code belongs to, if this device has shown that game. */
  otherGame: ClassView | undefined;
  separator: Separator;
  /**
   * The CSV text last exported in a frame. It is offered for copying, since a frame may refuse
   * downloads.
   */
  exported: string;
  /** Takes a scanned or typed text, and returns whether the field can be emptied. */
  take(code: string): Promise<boolean>;
  change(
    part: Partial<Pick<ResultsBox, "toDelete" | "separator" | "refused" | "lineBeingFixed">>,
  ): void;
  remove(toDelete: Deletion): void;
  exportCsv(): void;
}

/**
 * Draws the field for result codes, the table of results, the hardest puzzles, and the table's
 * tools.
 */
export function resultsBox(
  box: ResultsBox,
  puzzles: PuzzleView[] | undefined,
  refresh: () => void,
  switchTo: (game: string) => void,
) {
  const { otherGame } = box;
  const { results = [], hardest = [] } = box.tally ?? {};
  const example = "Anna 7K2M-9QXP-…";
  const heading = html`<h2 class="row"><span class="medal centred place-1">2</span>${t("class.collect")}</h2>`;
  if (box.isNewer) {
    return html`<section class="box">${heading}${note("install", t("newer.results"))}</section>`;
  }
  return html`<section class="box results">
    ${heading}
    ${codeField({ ...box, label: t("class.code"), example, takesLists: true, refresh })}
    ${box.refused.length ? refusedLines(box) : ""}
    ${otherGame ? button("undo", t("class.switch", { game: otherGame.code ?? t("class.own") }), () => switchTo(otherGame.game)) : ""}
    ${results.length ? resultsTable(box, results) : html`<p>${t("class.none")}</p>${note("devices", t("class.take-up"))}`}
    ${
      hardest.length
        ? html`<h3>${t("class.hardest")}</h3><ol class="hardest">${hardest.map((each) => hardPuzzle(each, puzzles))}</ol>`
        : ""
    }
    ${results.length ? tableTools(box) : ""}
    ${note("eye", t("class.trust"))}
  </section>`;
}

/**
 * Draws the entries of a pasted list that were refused, each with its reason and a button to
 * correct it.
 */
function refusedLines({ refused, change }: ResultsBox) {
  const item = (each: RefusedLine) => {
    const { line, code } = each;
    const startFixing = (event: Event) => {
      mend(event, line);
      change({ lineBeingFixed: each });
    };
    const reason = code === "other-game" || code === "table-full" ? code : "unread";
    return html`<li class="spread-row">
      <span><bdi dir="ltr" translate="no">${line}</bdi><small>${t(`list.${reason}`)}</small></span>
      ${roundButton("pencil", t("list.mend", { line }), startFixing)}
    </li>`;
  };
  return html`<div class="refused">
    <header class="spread-row">
      <p role="alert">${t("list.refused", { count: refused.length })}</p>
      ${roundButton("close", t("close"), () => change({ refused: [] }))}
    </header>
    <ul>${refused.map(item)}</ul>
  </div>`;
}

/** Draws a row for each pupil's result, with a button that asks whether to delete it. */
function resultsTable(box: ResultsBox, results: ResultView[]) {
  const { count, latest, toDelete, change } = box;
  const row = (
    result: ResultView,
  ) => html`<tr class=${latest.includes(result.code) ? "latest" : ""}>
      <th scope="row" translate="no"><bdi>${result.name}</bdi></th>
      <td>${result.solved}/${count}</td>
      <td>${clockText(result.seconds)}</td>
      <td>${result.hints}</td>
      <td>${roundButton("close", t("class.remove", { name: result.name }), () => change({ toDelete: result }))}</td>
    </tr>
    ${toDelete !== "all" && toDelete?.code === result.code ? html`<tr class="asking"><td colspan="5">${deleteQuestion(box, toDelete)}</td></tr>` : ""}`;
  const columns = ["name", "solved", "time", "hints"] as const;
  return html`<table>
    <caption>${t("class.results", { count: results.length })}</caption>
    <thead><tr>${columns.map((name) => html`<th scope="col">${t(`column.${name}`)}</th>`)}<td></td></tr></thead>
    <tbody>${results.map(row)}</tbody>
  </table>`;
}

/** Draws a puzzle that the class found hard, and why: skips, hints, or else a slow time. */
function hardPuzzle({ number, skipped, hinted }: HardView, puzzles: PuzzleView[] | undefined) {
  const puzzle = puzzles?.[number - 1];
  const reasons = [
    skipped && t("class.skipped", { count: skipped }),
    hinted && t("class.hinted", { count: hinted }),
  ].filter(Boolean);
  return html`<li class="stack inset">
    ${puzzle ? outlinePicture(gridNamed(puzzle.grid), puzzle.outline) : ""}
    <span>${t("saved.puzzle", { number })} <small>${reasons.join(", ") || t("class.slow")}</small></span>
  </li>`;
}

/** Draws the CSV export, and the button that deletes the whole table. */
function tableTools(box: ResultsBox) {
  const { separator, toDelete, exported, change } = box;
  const separators = [
    { value: "," as const, label: t("csv.commas") },
    { value: ";" as const, label: t("csv.semicolons") },
  ];
  return html`<div class="actions">
      ${button("save", t("csv.export"), box.exportCsv)}
      ${dropdown(t("csv.for"), separators, separator, (chosen) => change({ separator: chosen }))}
    </div>
    ${exported ? textToCopy(t("note.frame-export"), exported) : ""}
    ${toDelete === "all" ? deleteQuestion(box, toDelete) : html`<div>${button("bin", t("class.delete"), () => change({ toDelete: "all" }), "quiet")}</div>`}`;
}

/** Asks the teacher to confirm deleting a result or the whole table. */
function deleteQuestion({ change, remove }: ResultsBox, toDelete: Deletion) {
  return confirmation({
    placement: "inline",
    question:
      toDelete === "all" ? t("class.delete.ask") : t("class.remove.ask", { name: toDelete.name }),
    cancelButton: button("back", t("person.keep"), () => change({ toDelete: null })),
    confirm: { icon: "bin", label: t("confirm.delete"), action: () => remove(toDelete) },
  });
}
