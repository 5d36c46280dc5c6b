/** The puzzle maker: a set of puzzles, one of them on the grid, and what can be done with them. */

import { html } from "lit-html";
import { MAX_PUZZLES } from "../../engine/catalogue";
import type { Cell, Parameters } from "../../engine/view";
import { linkTo } from "../../store/address";
import { gridIn } from "../../store/settings";
import { t } from "../../text/text";
import { button } from "../../widgets/buttons";
import { linkBox } from "../../widgets/copying";
import type { Grid } from "../../widgets/grid";
import { gridChoice } from "../../widgets/grid-choice";
import { nearFocus } from "../../widgets/near-focus";
import { note } from "../../widgets/note";
import { press } from "../../widgets/press";
import { outlinePicture } from "../../widgets/solution";
import { type Subpage, subpage } from "../../widgets/subpage";
import { type AsText, asText } from "./as-text";
import { type Findings, findings } from "./findings";
import { type Workbench, workbench } from "./workbench";

export type Scope = "one" | "all";

export interface Entry {
  grid: Grid;
  outline: Cell[];
  isBlank: boolean;
  /** Null if it cannot be played, and undefined until the engine has said. */
  code: string | null | undefined;
}

interface Maker extends Subpage {
  entries: Entry[];
  current: number;
  bench: Workbench;
  findings: Findings;
  text: AsText;
  sharing: Scope | null;
  /** The set that the class was last given, if it has one. */
  classSet: string;
  undo: (() => void) | null;
  /** One past the last adds a puzzle. */
  turnTo(index: number): void;
  moveTo(index: number): void;
  chooseGrid(grid: string): void;
  discard(): void;
  share(scope: Scope | null): void;
  play(parameters: Parameters): void;
  print(set: string): void;
  giveToClass(set: string): void;
  refresh(): void;
}

export function makerPage(page: Maker) {
  const { entries, current, undo } = page;
  const tools = html`
    ${undo ? button("undo", t("maker.undo"), undo) : ""}
    ${entries.length > 1 || !entries[0]?.isBlank ? button("bin", t("maker.discard"), page.discard, "quiet") : ""}`;
  const begun = entries.filter(({ isBlank }) => !isBlank);
  const isSet = begun.some((entry) => entry !== entries[current]);
  return subpage(
    page,
    t("maker"),
    html`<div class="maker-page stack for-work">
      ${strip(page)}
      ${workbench(page.bench, tools, findings(page.findings))}
      <div class="uses stack">
        ${uses(page, "one", entries.slice(current, current + 1), !isSet)}
        ${isSet ? uses(page, "all", begun, true) : ""}
      </div>
      ${asText(page.text, page.refresh)}
      ${nearFocus(".maker-page")}
    </div>`,
  );
}

function strip({ entries, current, turnTo, chooseGrid, bench }: Maker) {
  const tab = ({ grid, outline, code, isBlank }: Entry, index: number) =>
    html`<button type="button" class=${code === null && !isBlank ? "unready" : ""} aria-pressed=${index === current}
      aria-label=${t("saved.puzzle", { number: index + 1 })} ${press(() => turnTo(index))}>
      <b>${index + 1}</b>${outline.length ? outlinePicture(grid, outline) : ""}
    </button>`;
  const canAdd = entries.length < MAX_PUZZLES && !entries.at(-1)?.isBlank;
  return html`<nav class="strip row" aria-label=${t("maker.set")}>
    ${entries.map(tab)}
    ${canAdd ? button("plus", t("maker.another"), () => turnTo(entries.length)) : ""}
    ${gridChoice(gridIn(bench.sketch.grid), chooseGrid)}
  </nav>`;
}

function order({ entries, current, moveTo }: Maker) {
  return html`<div class="actions">
    ${current > 0 ? button("left", t("maker.earlier"), () => moveTo(current - 1), "quiet") : ""}
    ${current < entries.length - 1 ? button("right", t("maker.later"), () => moveTo(current + 1), "quiet") : ""}
  </div>`;
}

/** The class is given all that there is. */
function uses(page: Maker, scope: Scope, chosen: Entry[], isAll: boolean) {
  const { entries, current, sharing } = page;
  const unready = chosen.find(({ code }) => code === null);
  const set = chosen.map(({ code }) => code).join();
  const parameters = { mode: "solo", [chosen.length > 1 ? "set" : "puzzle"]: set };
  const ready = (action: () => void) => () => chosen.every(({ code }) => code) && action();
  const actions = html`<div class="actions">
      ${button(
        "play",
        t("menu.play"),
        ready(() => page.play(parameters)),
      )}
      ${button("qr", t("maker.share"), () => page.share(sharing === scope ? null : scope))}
      ${button(
        "print",
        t("print"),
        ready(() => page.print(set)),
      )}
      ${
        isAll
          ? button(
              "school",
              t("maker.to-class"),
              ready(() => page.giveToClass(set)),
              "bright",
            )
          : ""
      }
    </div>
    ${sharing === scope && chosen.every(({ code }) => code) ? linkBox(linkTo(parameters), page.refresh) : ""}`;
  const title =
    scope === "one"
      ? t("saved.puzzle", { number: current + 1 })
      : `${t("maker.set")}: ${t("count.puzzles", { count: chosen.length })}`;
  return html`<section class="box" aria-label=${title}>
    <h2>${title}</h2>
    ${isAll && page.classSet && page.classSet !== set ? note("school", t("maker.class-differs")) : ""}
    ${unready ? note("pencil", t("maker.unready", { number: entries.indexOf(unready) + 1 })) : actions}
    ${scope === "one" && entries.length > 1 ? order(page) : ""}
  </section>`;
}
