/** Wires up a class's results: taking them in, their table, and its export. */

import type { ClassView, IntakeView, RefusedLine } from "../../engine/view";
import { today } from "../../platform/calendar";
import { isFramed } from "../../platform/host-page";
import { download } from "../../platform/share";
import type { Context } from "../../shell/context";
import { pageState } from "../../shell/page-state";
import {
  addResult,
  areResultsNewer,
  changeClass,
  knownGames,
  removeResults,
  resultsOf,
} from "../../store/classroom";
import { explain, language, t } from "../../text/text";
import { newEntry } from "../../widgets/code-field";
import { sound } from "../../widgets/sound";
import { chosenClass } from "./chosen-class";
import type { Doomed, ResultsBox, Separator } from "./results";
import { sortedByName } from "./sorting";

const fresh = () => ({
  entry: newEntry(),
  latest: [] as string[],
  refused: [] as RefusedLine[],
  mending: null as RefusedLine | null,
  doomed: null as Doomed | null,
  exported: "",
  itsGame: undefined as ClassView | undefined,
});
const stateOf = pageState(() => ({ ...fresh(), separator: usualSeparator() }));
/** Codes are taken one after another, so that each is checked against all before it. */
let queue: Promise<unknown> = Promise.resolve();

/** For when the page turns to another game. */
export function forgetIntake({ router }: Context): void {
  Object.assign(stateOf(router.place), fresh());
}

export function wiredResults(context: Context, { game, count }: ClassView): ResultsBox {
  const { games, router } = context;
  const state = stateOf(router.place);
  const change = (part: Partial<typeof state>) => {
    Object.assign(state, part);
    context.refresh();
  };

  const tally = games.replies.latest("tally")?.tally;
  const results = sortedByName(tally?.results ?? []);
  const tell = (words: () => string, isGood: boolean) => {
    state.entry.outcome = { words, isGood };
    sound(isGood ? "draw" : "loose");
  };

  /** Says whether the field can be emptied. */
  async function handIn(text: string): Promise<boolean> {
    // The teacher may just have turned to another game, which is not on show yet.
    await games.replies.settled();
    const chosen = chosenClass(context)?.game ?? game;
    const reply = await games.ask({ op: "hand_in", ...resultsOf(chosen), text });
    const { intake, classroom, problem } = reply;
    if (intake) return takeIn(intake, chosen);
    if (classroom) takeUp(classroom, chosen);
    if (problem) {
      const isLong = problem.name === "lines";
      tell(() => (isLong ? t("list.too-long", { ...problem }) : explain(problem)), false);
    }
    change({ itsGame: undefined });
    return Boolean(classroom);
  }

  async function takeIn({ receipts, refused }: IntakeView, chosen: string): Promise<boolean> {
    const added = receipts.filter(({ news }) => news !== "again");
    for (const { result } of added) addResult(chosen, result.code);
    const [[receipt], [refusal]] = [receipts, refused];
    const isList = receipts.length + refused.length > 1;
    let itsGame: ClassView | undefined;
    if (isList) {
      tell(() => listNews(receipts), receipts.length > 0);
      const earlier = state.refused;
      const isNew = ({ line }: RefusedLine) => !earlier.some((each) => each.line === line);
      state.refused = [...refused.filter(isNew), ...earlier];
    } else if (receipt) {
      tell(() => t(`receipt.${receipt.news}`, { ...receipt.result }), true);
      state.refused = state.refused.filter((line) => line !== state.mending);
    } else if (refusal) {
      tell(() => explain(refusal), false);
    }
    const stray = refused.find(({ code }) => code === "other-game");
    if (stray) {
      const found = await games.ask({ op: "game_of", code: stray.line, games: knownGames() });
      itsGame = found.classroom;
    }
    change({ latest: receipts.map(({ result }) => result.code), exported: "", itsGame });
    return isList || !refusal;
  }

  function takeUp(other: ClassView, chosen: string): void {
    if (other.game !== chosen) {
      changeClass({ given: other.game });
      forgetIntake(context);
    }
    tell(() => t("class.taken-up", { game: other.code ?? t("class.own") }), true);
  }

  async function exportCsv(): Promise<void> {
    const words = {
      name: t("column.name"),
      solved: t("column.solved"),
      seconds: t("column.seconds"),
      hints: t("column.hints"),
      puzzle: t("saved.puzzle", { number: "" }).trim(),
    };
    const { separator } = state;
    const inOrder = results.map(({ code }) => code);
    const { text } = await games.ask({ op: "csv", game, codes: inOrder, separator, words });
    if (text) download(`ubongo-${today()}.csv`, text, "text/csv;charset=utf-8");
    change({ exported: isFramed ? (text ?? "") : "" });
  }

  return {
    ...state,
    count,
    tally: tally && { ...tally, results },
    isNewer: areResultsNewer(game),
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

function listNews(receipts: IntakeView["receipts"]): string {
  const known = receipts.filter(({ news }) => news === "again").length;
  const doubtful = receipts.filter(({ news }) => news === "twin" || news === "namesake");
  const names = [...new Set(doubtful.map(({ result }) => result.name))];
  return [
    t("list.added", { count: receipts.length - known }),
    known ? t("list.again", { count: known }) : "",
    names.length ? t("list.doubtful", { names: names.join(", ") }) : "",
  ]
    .filter(Boolean)
    .join(" ");
}

/** A spreadsheet whose decimal mark is a comma parts its columns with semicolons. */
function usualSeparator(): Separator {
  return [language(), navigator.language].some((tag) => (0.5).toLocaleString(tag).includes(","))
    ? ";"
    : ",";
}
