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
/** A result, or the whole table. */
export type Doomed = ResultView | "all";

export interface ResultsBox {
  tally: TallyView | undefined;
  count: number;
  entry: CodeEntry;
  /** A later release has stored this game's results. */
  isNewer: boolean;
  /** The codes that came last. */
  latest: string[];
  /** The entries of pasted lists that are still to be corrected. */
  refused: RefusedLine[];
  /** The one of them that was put into the field. */
  mending: RefusedLine | null;
  /** What the page is asking whether to delete. */
  doomed: Doomed | null;
  /** The game that a refused code is from, if it was shown here. */
  itsGame: ClassView | undefined;
  separator: Separator;
  /** What Export has just tried to save in a frame, whose sandbox may have refused it. */
  exported: string;
  take(code: string): Promise<boolean>;
  change(part: Partial<Pick<ResultsBox, "doomed" | "separator" | "refused" | "mending">>): void;
  remove(doomed: Doomed): void;
  exportCsv(): void;
}

export function resultsBox(
  box: ResultsBox,
  puzzles: PuzzleView[] | undefined,
  refresh: () => void,
  switchTo: (game: string) => void,
) {
  const { itsGame } = box;
  const { results = [], hardest = [] } = box.tally ?? {};
  const example = "Anna 7K2M-9QXP-…";
  const heading = html`<h2><span class="medal place-1">2</span>${t("class.collect")}</h2>`;
  if (box.isNewer) {
    return html`<section class="box">${heading}${note("install", t("newer.results"))}</section>`;
  }
  return html`<section class="box results">
    ${heading}
    ${codeField({ ...box, label: t("class.code"), example, takesLists: true, refresh })}
    ${box.refused.length ? refusedLines(box) : ""}
    ${itsGame ? button("undo", t("class.switch", { game: itsGame.code ?? t("class.own") }), () => switchTo(itsGame.game)) : ""}
    ${results.length ? table(box, results) : html`<p>${t("class.none")}</p>${note("devices", t("class.take-up"))}`}
    ${
      hardest.length
        ? html`<h3>${t("class.hardest")}</h3><ol class="hardest">${hardest.map((each) => hardPuzzle(each, puzzles))}</ol>`
        : ""
    }
    ${results.length ? tools(box) : ""}
    ${note("eye", t("class.trust"))}
  </section>`;
}

function refusedLines({ refused, change }: ResultsBox) {
  const item = (each: RefusedLine) => {
    const { line, code } = each;
    const takeUp = (event: Event) => {
      mend(event, line);
      change({ mending: each });
    };
    const reason = code === "other-game" || code === "table-full" ? code : "unread";
    return html`<li>
      <span><bdi dir="ltr" translate="no">${line}</bdi><small>${t(`list.${reason}`)}</small></span>
      ${roundButton("pencil", t("list.mend", { line }), takeUp)}
    </li>`;
  };
  return html`<div class="refused">
    <header>
      <p role="alert">${t("list.refused", { count: refused.length })}</p>
      ${roundButton("close", t("close"), () => change({ refused: [] }))}
    </header>
    <ul>${refused.map(item)}</ul>
  </div>`;
}

function table(box: ResultsBox, results: ResultView[]) {
  const { count, latest, doomed, change } = box;
  const row = (
    result: ResultView,
  ) => html`<tr class=${latest.includes(result.code) ? "latest" : ""}>
      <th scope="row" translate="no"><bdi>${result.name}</bdi></th>
      <td>${result.solved}/${count}</td>
      <td>${clockText(result.seconds)}</td>
      <td>${result.hints}</td>
      <td>${roundButton("close", t("class.remove", { name: result.name }), () => change({ doomed: result }))}</td>
    </tr>
    ${doomed !== "all" && doomed?.code === result.code ? html`<tr class="asking"><td colspan="5">${question(box, doomed)}</td></tr>` : ""}`;
  const columns = ["name", "solved", "time", "hints"] as const;
  return html`<table>
    <caption>${t("class.results", { count: results.length })}</caption>
    <thead><tr>${columns.map((name) => html`<th scope="col">${t(`column.${name}`)}</th>`)}<td></td></tr></thead>
    <tbody>${results.map(row)}</tbody>
  </table>`;
}

function hardPuzzle({ number, skipped, hinted }: HardView, puzzles: PuzzleView[] | undefined) {
  const puzzle = puzzles?.[number - 1];
  const reasons = [
    skipped && t("class.skipped", { count: skipped }),
    hinted && t("class.hinted", { count: hinted }),
  ].filter(Boolean);
  return html`<li>
    ${puzzle ? outlinePicture(gridNamed(puzzle.grid), puzzle.outline) : ""}
    <span>${t("saved.puzzle", { number })} <small>${reasons.join(", ") || t("class.slow")}</small></span>
  </li>`;
}

function tools(box: ResultsBox) {
  const { separator, doomed, exported, change } = box;
  const separators = [
    { value: "," as const, label: t("csv.commas") },
    { value: ";" as const, label: t("csv.semicolons") },
  ];
  return html`<div class="actions">
      ${button("save", t("csv.export"), box.exportCsv)}
      ${dropdown(t("csv.for"), separators, separator, (chosen) => change({ separator: chosen }))}
    </div>
    ${exported ? textToCopy(t("note.frame-export"), exported) : ""}
    ${doomed === "all" ? question(box, doomed) : html`<div>${button("bin", t("class.delete"), () => change({ doomed: "all" }), "quiet")}</div>`}`;
}

function question({ change, remove }: ResultsBox, doomed: Doomed) {
  return confirmation({
    placement: "inline",
    question:
      doomed === "all" ? t("class.delete.ask") : t("class.remove.ask", { name: doomed.name }),
    cancelButton: button("back", t("person.keep"), () => change({ doomed: null })),
    confirm: { icon: "bin", action: () => remove(doomed) },
  });
}
