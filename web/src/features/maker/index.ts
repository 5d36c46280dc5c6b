/** The puzzle maker. */

import "./styles.css";
import "./words";
import type { RequestFor } from "../../engine/asking";
import { MAX_PUZZLES, MAX_TEXT } from "../../engine/catalogue";
import type { Cell, PuzzleView } from "../../engine/view";
import type { KnownReplies } from "../../play/known-replies";
import type { Context } from "../../shell/context";
import type { PageParts, Pages, Preparations } from "../../shell/feature";
import { pageState } from "../../shell/page-state";
import { changeClass, classChoice } from "../../store/classroom";
import { gridIn, twistIn } from "../../store/settings";
import { t } from "../../text/text";
import { playsByKeys } from "../../widgets/focus";
import { gridNamed } from "../../widgets/grid";
import { FLAT_GRIDS } from "../../widgets/grid-choice";
import { newerPage } from "../../widgets/newer-page";
import type { TextBox } from "./as-text";
import { BLANK, type Draft, isDraftNewer, readDraft, type Sketch, storeDraft } from "./draft";
import { makerPage, type ShareScope } from "./maker";
import { blankSketch, isBlank, outlineOf, type Palette, sketchOf, unplacedTile } from "./sketch";
import { newInputState } from "./workbench";

const UNDO_STEPS = 100;

/** Puzzle text to read: what was typed, or a file's contents with one character for each byte. */
type TextSource = { text: string; is_file: boolean };

const stateOf = pageState(() => ({
  input: newInputState(),
  /** The last request for suggested tiles. It applies until the outline or the twist changes. */
  suggestRequest: null as RequestFor<"suggest"> | null,
  /** Which example solution is on show, and the findings that it belongs to. */
  solution: { findings: {}, index: 0 },
  sharing: null as ShareScope | null,
  source: { text: "", is_file: false },
}));
/**
 * The drafts that Undo goes back through, and the current draft as JSON. The history is dropped if
 * the stored draft differs from `now`, which means that another tab has changed it.
 */
let history: { before: Draft[]; now: string } = { before: [], now: "" };

export const prepare: Preparations = { maker: prepareMaker };
export const pages: Pages = { maker: makerScreen };

/**
 * Asks the engine for all that the maker shows: tile shapes, findings, suggestions and parsed text.
 */
function prepareMaker({ games: { replies }, router }: Context): void {
  if (isDraftNewer()) return;
  const { source, suggestRequest } = stateOf(router.place);
  const draft = readDraft();
  if (history.now !== JSON.stringify(draft)) history = { before: [], now: JSON.stringify(draft) };
  // The current sketch goes first, so that it is answered first.
  const sketches = [draft.sketches[draft.current] ?? BLANK, ...draft.sketches];
  // Ask for every grid's tiles, so that the palette does not blink when another grid is chosen.
  replies.want(
    [...sketches, ...FLAT_GRIDS.map(({ name }) => blankSketch(name))].map(paletteRequest),
  );
  // A sketch's outline depends on its tiles' shapes, so it can be examined only after the palette.
  if (replies.latest("palette"))
    replies.want(sketches.map((each) => examineRequest(each, replies)));
  if (suggestRequest) replies.want(suggestRequest);
  // One character past the limit is enough for the engine to say that the text is too long.
  if (hasText(source))
    replies.want({ op: "read", ...source, text: source.text.slice(0, MAX_TEXT + 1) });
}

const tileNames = ({ tiles }: Sketch) => tiles.map(({ name }) => name);
const hasText = ({ text, is_file }: TextSource) => is_file || text.trim() !== "";

/**
 * Returns the request for the shapes of the tiles of a sketch's grid, and of the sketch's own
 * tiles.
 */
function paletteRequest(sketch: Sketch): RequestFor<"palette"> {
  return {
    op: "palette",
    grid: gridIn(sketch.grid),
    tiles: [...new Set(tileNames(sketch))].sort(),
  };
}

/**
 * Returns the tiles for a sketch. Until they arrive, returns the previous palette if it has the
 * same grid.
 */
function paletteOf(sketch: Sketch, replies: KnownReplies): Palette {
  const { palette = [] } = replies.to(paletteRequest(sketch)) ?? replies.latest("palette") ?? {};
  return palette.filter(({ grid }) => grid === gridIn(sketch.grid));
}

/** Returns the cells of a sketch's outline. */
function cellsOf(sketch: Sketch, replies: KnownReplies): Cell[] {
  return outlineOf(sketch, paletteOf(sketch, replies));
}

/**
 * Returns a sketch's grid and cells for a request. The cells are sorted, so that equal outlines
 * share a cached reply.
 */
function outlineArguments(sketch: Sketch, replies: KnownReplies) {
  return { grid: gridIn(sketch.grid), cells: cellsOf(sketch, replies).map(String).sort() };
}

/**
 * Returns the request that asks whether a sketch can be played, and for its solutions and level.
 */
function examineRequest(sketch: Sketch, replies: KnownReplies): RequestFor<"examine"> {
  return {
    op: "examine",
    ...outlineArguments(sketch, replies),
    tiles: tileNames(sketch),
    twist: twistIn(sketch.twist),
  };
}

/**
 * Draws the maker for the stored draft, with every control wired. Returns null until the engine has
 * examined a sketch.
 */
function makerScreen(context: Context, page: PageParts) {
  if (isDraftNewer()) return newerPage(page, t("maker"), t("newer.maker"));
  const { games, router } = context;
  const { replies } = games;
  const view = replies.latest("examine")?.findings;
  if (!view) return null;
  const state = stateOf(router.place);
  const draft = readDraft();
  const { sketches, current } = draft;
  const sketch = sketches[current] ?? BLANK;
  const entries = sketches.map((each) => ({
    grid: gridNamed(each.grid),
    outline: cellsOf(each, replies),
    isBlank: isBlank(each),
    code: replies.to(examineRequest(each, replies))?.findings?.code,
  }));

  /** Stores and draws a draft. `undoSteps` become the drafts that Undo goes back through. */
  function show(next: Draft, undoSteps = history.before): void {
    const isOtherSketch = next.current !== current || next.sketches.length !== sketches.length;
    const isOtherGrid = next.sketches[current]?.grid !== sketch.grid;
    if (isOtherSketch || isOtherGrid) state.input = newInputState();
    storeDraft(next);
    history = { before: undoSteps.slice(-UNDO_STEPS), now: JSON.stringify(readDraft()) };
    page.refresh();
  }

  /** Replaces all sketches as one step that Undo can take back, and selects the given one. */
  function change(all: Sketch[], selected = current): void {
    const next = { sketches: all.length ? all : [blankSketch(sketch.grid)], current: selected };
    if (JSON.stringify(next) !== JSON.stringify(draft)) show(next, [...history.before, draft]);
  }

  const edit = (changed: Sketch) => change(sketches.with(current, changed));
  const others = sketches.toSpliced(current, 1);
  const previous = history.before.at(-1);
  const outline = cellsOf(sketch, replies);
  const currentSuggestRequest: RequestFor<"suggest"> = {
    op: "suggest",
    ...outlineArguments(sketch, replies),
    twist: twistIn(sketch.twist),
  };
  const lastBegun = sketches.findLastIndex((each) => !isBlank(each));
  const freeIndex = isBlank(sketch) ? current : lastBegun + 1;
  const hasRoom = freeIndex < MAX_PUZZLES;

  /** Adds a sketch to the set and selects it. In a full set it replaces the current sketch. */
  function addSketch(added: Sketch): void {
    if (hasRoom) change(sketches.toSpliced(freeIndex, 1, added), freeIndex);
    else edit(added);
  }

  /**
   * Takes puzzles that were read from text. One is added to the set, and several replace the set.
   */
  function use([puzzle, ...more]: PuzzleView[]): void {
    if (!puzzle) return;
    state.source = { text: "", is_file: false };
    if (more.length) change([puzzle, ...more].map(sketchOf), 0);
    else addSketch(sketchOf(puzzle));
    if (playsByKeys()) document.querySelector<HTMLElement>(".grid")?.focus();
    document.querySelector(".strip")?.scrollIntoView({ block: "nearest" });
  }

  return makerPage({
    ...page,
    entries,
    current,
    bench: {
      sketch,
      palette: paletteOf(sketch, replies),
      input: state.input,
      edit,
      refresh: page.refresh,
    },
    findings: {
      view,
      isStale: entries[current]?.code === undefined,
      solutionIndex: state.solution.findings === view ? state.solution.index : 0,
      show: (index) => {
        state.solution = { findings: view, index };
        page.refresh();
      },
      grid: gridNamed(sketch.grid),
      cells: outline.length,
      tiles: sketch.tiles.length,
      suggestions:
        JSON.stringify(state.suggestRequest) === JSON.stringify(currentSuggestRequest)
          ? (replies.to(currentSuggestRequest)?.suggestions ?? "searching")
          : "unasked",
      suggest: () => {
        state.suggestRequest = currentSuggestRequest;
        page.refresh();
      },
      accept: (tiles) =>
        edit({ ...sketch, painted: outline, tiles: tiles.map(({ name }) => unplacedTile(name)) }),
    },
    text: { ...textInput(context), currentPuzzleText: view.text, hasRoom, use },
    sharing: state.sharing,
    classSet: homemadeClassSet(),
    undo: previous ? () => show(previous, history.before.slice(0, -1)) : null,
    select: (index) =>
      show({
        sketches: index < sketches.length ? sketches : [...sketches, blankSketch(sketch.grid)],
        current: index,
      }),
    moveTo: (index) => change(others.toSpliced(index, 0, sketch), index),
    chooseGrid: (grid) => addSketch(blankSketch(grid, isBlank(sketch) ? sketch.twist : undefined)),
    discard: () => change(others, Math.max(0, Math.min(current, others.length - 1))),
    share: (scope) => {
      state.sharing = scope;
      page.refresh();
      document.querySelector(".link-box")?.scrollIntoView({ block: "nearest" });
    },
    play: (parameters) => context.startGame(parameters, { replay: true }),
    print: (set) => router.open({ page: "worksheets", at: set }),
    giveToClass: (given) => {
      changeClass({ given });
      router.home({ page: "class" });
    },
  });
}

/**
 * Returns the text box's contents, what the engine read from them, and its handlers for typing and
 * files.
 */
function textInput(context: Context): Omit<TextBox, "currentPuzzleText" | "hasRoom" | "use"> {
  const state = stateOf(context.router.place);
  const { text, is_file } = state.source;
  const setSource = (source: TextSource) => {
    state.source = source;
    context.refresh();
  };
  return {
    typed: is_file ? "" : text,
    reading: hasText(state.source) ? context.games.replies.latest("read") : undefined,
    play: (set) => context.startGame({ mode: "solo", set }, { replay: true }),
    type: (typed) => setSource({ text: typed, is_file: false }),
    open: async (file) => {
      const bytes = new Uint8Array(await file.slice(0, MAX_TEXT + 1).arrayBuffer());
      setSource({
        text: Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""),
        is_file: true,
      });
    },
  };
}

/**
 * Returns the codes of the homemade puzzles that the class was last given, or "" if it was given
 * none.
 */
function homemadeClassSet(): string {
  const { given } = classChoice();
  // Every puzzle code has an underscore, and the code of a dealt class game has none.
  return given.includes("_") ? given : "";
}
