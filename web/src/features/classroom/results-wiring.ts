/** Wires up a class's results: reading result codes, deleting them, and exporting the table. */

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
import type { Deletion, ResultsBox, Separator } from "./results";
import { sortedByName } from "./sorting";

const emptyState = () => ({
  entry: newEntry(),
  latest: [] as string[],
  refused: [] as RefusedLine[],
  lineBeingFixed: null as RefusedLine | null,
  toDelete: null as Deletion | null,
  exported: "",
  otherGame: undefined as ClassView | undefined,
});
const stateOf = pageState(() => ({ ...emptyState(), separator: usualSeparator() }));
/** Codes are taken one after another, so that each is checked against all before it. */
let queue: Promise<unknown> = Promise.resolve();

/**
 * Clears the field, the messages and any open question. Call this when the page switches to another
 * game.
 */
export function resetResultsBox({ router }: Context): void {
  Object.assign(stateOf(router.place), emptyState());
}

/** Returns the data and the handlers that the results box needs for this game. */
export function resultsBoxFor(context: Context, { game, count }: ClassView): ResultsBox {
  const { games, router } = context;
  const state = stateOf(router.place);
  const change = (part: Partial<typeof state>) => {
    Object.assign(state, part);
    context.refresh();
  };

  const tally = games.replies.latest("tally")?.tally;
  const results = sortedByName(tally?.results ?? []);
  const showOutcome = (words: () => string, isGood: boolean) => {
    state.entry.outcome = { words, isGood };
    sound(isGood ? "draw" : "loose");
  };

  /**
   * Takes what the teacher scanned or typed: a result code, a list of them, or a game's code, which
   * switches the page to that game. Returns whether the field can be emptied.
   */
  async function handIn(text: string): Promise<boolean> {
    // The teacher may just have switched to another game, which is not on show yet.
    await games.replies.settled();
    const chosenGame = chosenClass(context)?.game ?? game;
    const reply = await games.ask({ op: "hand_in", ...resultsOf(chosenGame), text });
    const { intake, classroom, problem } = reply;
    if (intake) return addReceipts(intake, chosenGame);
    if (classroom) switchToGame(classroom, chosenGame);
    if (problem) {
      const isLong = problem.name === "lines";
      showOutcome(() => (isLong ? t("list.too-long", { ...problem }) : explain(problem)), false);
    }
    change({ otherGame: undefined });
    return Boolean(classroom);
  }

  /**
   * Stores the new results that the engine accepted, and reports on the rest. Returns whether the
   * field can be emptied, which is always so unless a single code was refused.
   */
  async function addReceipts(
    { receipts, refused }: IntakeView,
    chosenGame: string,
  ): Promise<boolean> {
    const added = receipts.filter(({ news }) => news !== "again");
    for (const { result } of added) addResult(chosenGame, result.code);
    const [receipt] = receipts;
    const [refusal] = refused;
    const isList = receipts.length + refused.length > 1;
    let otherGame: ClassView | undefined;
    if (isList) {
      showOutcome(() => listSummary(receipts), receipts.length > 0);
      const earlier = state.refused;
      const isNew = ({ line }: RefusedLine) => !earlier.some((each) => each.line === line);
      state.refused = [...refused.filter(isNew), ...earlier];
    } else if (receipt) {
      showOutcome(() => t(`receipt.${receipt.news}`, { ...receipt.result }), true);
      state.refused = state.refused.filter((line) => line !== state.lineBeingFixed);
    } else if (refusal) {
      showOutcome(() => explain(refusal), false);
    }
    const fromOtherGame = refused.find(({ code }) => code === "other-game");
    if (fromOtherGame) {
      const found = await games.ask({
        op: "game_of",
        code: fromOtherGame.line,
        games: knownGames(),
      });
      otherGame = found.classroom;
    }
    change({ latest: receipts.map(({ result }) => result.code), exported: "", otherGame });
    return isList || !refusal;
  }

  /** Makes another game the class's game, if it is not already, and says so. */
  function switchToGame(other: ClassView, chosenGame: string): void {
    if (other.game !== chosenGame) {
      changeClass({ given: other.game });
      resetResultsBox(context);
    }
    showOutcome(() => t("class.taken-up", { game: other.code ?? t("class.own") }), true);
  }

  /**
   * Downloads the table as a CSV file. In a frame, which may refuse downloads, it also shows the
   * text.
   */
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
    remove: (toDelete) => {
      removeResults(game, (code) => toDelete === "all" || code === toDelete.code);
      state.entry.outcome = null;
      change({ toDelete: null, exported: "" });
    },
    exportCsv,
  };
}

/**
 * Returns a message that counts a pasted list's new and repeated results, and names possible
 * duplicates.
 */
function listSummary(receipts: IntakeView["receipts"]): string {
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

/**
 * Returns the CSV separator that the user's spreadsheet probably expects: ";" where decimals use a
 * comma.
 */
function usualSeparator(): Separator {
  const hasDecimalComma = (locale: string) => (0.5).toLocaleString(locale).includes(",");
  return [language(), navigator.language].some(hasDecimalComma) ? ";" : ",";
}
