/** Wires up the class page. */

import type { ClassView } from "../engine/view";
import { today } from "../platform/calendar";
import {
  addResult,
  allResults,
  type ClassChoice,
  changeClass,
  classChoice,
  noteShown,
  removeResults,
  resultsOf,
} from "../platform/classes";
import { isFramed } from "../platform/host-page";
import { randomWord } from "../platform/random";
import { download } from "../platform/share";
import { sound } from "../platform/sound";
import { classPage } from "../screens/school/class-page";
import { classParameters } from "../screens/school/invitation";
import type { Doomed, ResultsBox, Separator } from "../screens/school/results";
import { explain, language, t } from "../text/text";
import { newEntry } from "../widgets/code-field";
import type { Subpage } from "../widgets/subpage";
import type { Context } from "./context";
import { pageState } from "./page-state";

const fresh = () => ({
  entry: newEntry(),
  latest: "",
  doomed: null as Doomed | null,
  exported: "",
  itsGame: undefined as ClassView | undefined,
});
const stateOf = pageState(() => ({ ...fresh(), isChoosing: false, separator: usualSeparator() }));
/** Codes are taken one after another, so that each is checked against all before it. */
let queue: Promise<unknown> = Promise.resolve();

export function chosenClass({ games: { answers } }: Context): ClassView | undefined {
  const { given, level, count, chance } = classChoice();
  const reply = given ? answers.to({ op: "classroom", game: given }) : undefined;
  const isDealt = !given || reply?.problem;
  return (isDealt ? answers.toOrLast({ op: "new_class", level, count, chance }) : reply)?.classroom;
}

export function wiredClassPage(context: Context, page: Subpage & { redraw(): void }) {
  const { games, router } = context;
  const view = chosenClass(context);
  if (!view) return null;
  const { game } = view;
  noteShown(game);
  const state = stateOf(router.place);
  const results = resultsBox(context, view);
  const choose = (change: Partial<ClassChoice>) => {
    changeClass({ given: "", ...change });
    Object.assign(state, fresh());
    page.redraw();
  };
  const earlier = allResults().flatMap(({ game: other, day, codes }) => {
    const its = other !== game && games.answers.to({ op: "classroom", game: other })?.classroom;
    return its ? { view: its, day, results: codes.length } : [];
  });
  const needsPuzzles = state.isChoosing || results.table?.hardest.length;
  return classPage({
    ...page,
    view,
    puzzles: needsPuzzles ? games.answers.to({ op: "class_puzzles", game })?.puzzles : undefined,
    results,
    earlier,
    isChoosing: state.isChoosing,
    toggleChoosing: () => {
      state.isChoosing = !state.isChoosing;
      page.redraw();
    },
    choose,
    dealAgain: () => choose({ chance: randomWord() }),
    show: (other) => {
      state.doomed = null;
      router.open({ page: other });
    },
    play: () => context.startGame(classParameters(game)),
  });
}

function resultsBox(context: Context, { game, count }: ClassView): ResultsBox {
  const { games, router } = context;
  const state = stateOf(router.place);
  const { codes } = resultsOf(game);
  const change = (part: Partial<typeof state>) => {
    Object.assign(state, part);
    context.redraw();
  };

  async function handIn(code: string): Promise<boolean> {
    const { receipt, problem } = await games.ask({ op: "hand_in", ...resultsOf(game), code });
    if (problem) state.entry.outcome = { words: () => explain(problem), isGood: false };
    if (receipt) {
      const { news, result } = receipt;
      if (news !== "again") addResult(game, result.code);
      state.entry.outcome = { words: () => t(`receipt.${news}`, { ...result }), isGood: true };
    }
    sound(receipt ? "draw" : "loose");
    const known = [...classChoice().shown, ...allResults().map((each) => each.game)];
    const found =
      problem?.code === "other-game" && (await games.ask({ op: "game_of", code, games: known }));
    change({
      latest: receipt?.result.code ?? "",
      exported: "",
      itsGame: found ? found.classroom : undefined,
    });
    return Boolean(receipt);
  }

  async function exportCsv(): Promise<void> {
    const words = {
      name: t("column.name"),
      solved: t("column.solved"),
      seconds: t("column.seconds"),
      hints: t("column.hints"),
      puzzle: t("saved.puzzle", { number: "" }).trim(),
    };
    const { text } = await games.ask({ op: "csv", game, codes, separator: state.separator, words });
    if (text) download(`ubongo-${today()}.csv`, text, "text/csv;charset=utf-8");
    change({ exported: isFramed ? (text ?? "") : "" });
  }

  return {
    ...state,
    count,
    table: games.answers.toOrLast({ op: "table", game, codes }, game)?.table,
    take: (code) => {
      const taken = queue.then(() => handIn(code));
      queue = taken;
      return taken;
    },
    change,
    remove: (doomed) => {
      removeResults(game, (code) => doomed === "all" || code === doomed.code);
      state.entry.outcome = null;
      change({ doomed: null, exported: "" });
    },
    exportCsv,
  };
}

/** A spreadsheet whose decimal mark is a comma parts its columns with semicolons. */
function usualSeparator(): Separator {
  return [language(), navigator.language].some((tag) => (0.5).toLocaleString(tag).includes(","))
    ? ";"
    : ",";
}
