/** The puzzle maker. */

import "./styles.css";
import "./words";
import type { RequestFor } from "../../engine/asking";
import { GRIDS, MAX_PUZZLES, MAX_TEXT } from "../../engine/catalogue";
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
import { newerPage } from "../../widgets/newer-page";
import type { AsText } from "./as-text";
import { BLANK, type Draft, isDraftNewer, readDraft, type Sketch, storeDraft } from "./draft";
import { makerPage, type Scope } from "./maker";
import { blankOn, isBlank, outlineOf, type Palette, picked, sketchOf } from "./sketch";
import { newHands } from "./workbench";

const UNDO_STEPS = 100;

/** What has been typed, or a file with a character for each byte. */
type Source = { text: string; is_file: boolean };

const stateOf = pageState(() => ({
  hands: newHands(),
  /** The last request for tiles. It holds for as long as the outline and the twist are the same. */
  asked: null as RequestFor<"suggest"> | null,
  /** Which solution is on show, for as long as the findings are these. */
  solution: { of: {}, index: 0 },
  sharing: null as Scope | null,
  source: { text: "", is_file: false },
}));
/** The drafts before each change, and the one after the last. Another tab's change ends them. */
let history: { before: Draft[]; now: string } = { before: [], now: "" };

export const prepare: Preparations = { maker: prepareMaker };
export const pages: Pages = { maker: wiredMaker };

function prepareMaker({ games: { replies }, router }: Context): void {
  if (isDraftNewer()) return;
  const { source, asked } = stateOf(router.place);
  const draft = readDraft();
  if (history.now !== JSON.stringify(draft)) history = { before: [], now: JSON.stringify(draft) };
  // The one on the bench comes first. A sketch's outline needs its tiles' shapes from the engine.
  const sketches = [draft.sketches[draft.current] ?? BLANK, ...draft.sketches];
  // With every grid's tiles at hand, the palette does not blink when another is chosen.
  replies.want([...sketches, ...GRIDS.map(({ name }) => blankOn(name))].map(paletteFor));
  if (replies.latest("palette")) replies.want(sketches.map((each) => examining(each, replies)));
  if (asked) replies.want(asked);
  // One past the limit is enough for the engine to say that it is too long.
  if (hasText(source))
    replies.want({ op: "read", ...source, text: source.text.slice(0, MAX_TEXT + 1) });
}

const namesIn = ({ tiles }: Sketch) => tiles.map(({ name }) => name);
const hasText = ({ text, is_file }: Source) => is_file || text.trim() !== "";

function paletteFor(sketch: Sketch): RequestFor<"palette"> {
  return { op: "palette", grid: gridIn(sketch.grid), tiles: [...new Set(namesIn(sketch))].sort() };
}

function paletteOf(sketch: Sketch, replies: KnownReplies): Palette {
  const { palette = [] } = replies.to(paletteFor(sketch)) ?? replies.latest("palette") ?? {};
  return palette.filter(({ grid }) => grid === gridIn(sketch.grid));
}

function cellsOf(sketch: Sketch, replies: KnownReplies): Cell[] {
  return outlineOf(sketch, paletteOf(sketch, replies));
}

/** As the engine reads it. Sorted, so that one outline is one request. */
function outlineFor(sketch: Sketch, replies: KnownReplies) {
  return { grid: gridIn(sketch.grid), cells: cellsOf(sketch, replies).map(String).sort() };
}

function examining(sketch: Sketch, replies: KnownReplies): RequestFor<"examine"> {
  return {
    op: "examine",
    ...outlineFor(sketch, replies),
    tiles: namesIn(sketch),
    twist: twistIn(sketch.twist),
  };
}

function wiredMaker(context: Context, page: PageParts) {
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
    code: replies.to(examining(each, replies))?.findings?.code,
  }));

  function show(next: Draft, before = history.before): void {
    const isAnother = next.current !== current || next.sketches.length !== sketches.length;
    if (isAnother || next.sketches[current]?.grid !== sketch.grid) state.hands = newHands();
    storeDraft(next);
    history = { before: before.slice(-UNDO_STEPS), now: JSON.stringify(readDraft()) };
    page.refresh();
  }
  const change = (all: Sketch[], at = current) => {
    const next = { sketches: all.length ? all : [blankOn(sketch.grid)], current: at };
    if (JSON.stringify(next) !== JSON.stringify(draft)) show(next, [...history.before, draft]);
  };
  const edit = (changed: Sketch) => change(sketches.with(current, changed));
  const others = sketches.toSpliced(current, 1);
  const previous = history.before.at(-1);
  const outline = cellsOf(sketch, replies);
  const suggesting: RequestFor<"suggest"> = {
    op: "suggest",
    ...outlineFor(sketch, replies),
    twist: twistIn(sketch.twist),
  };
  const free = isBlank(sketch) ? current : sketches.findLastIndex((each) => !isBlank(each)) + 1;
  const hasRoom = free < MAX_PUZZLES;
  /** It takes the place of work only in a full set, and then Undo brings that back. */
  const begin = (another: Sketch) =>
    hasRoom ? change(sketches.toSpliced(free, 1, another), free) : edit(another);

  function use([puzzle, ...more]: PuzzleView[]): void {
    if (!puzzle) return;
    state.source = { text: "", is_file: false };
    if (more.length) change([puzzle, ...more].map(sketchOf), 0);
    else begin(sketchOf(puzzle));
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
      hands: state.hands,
      edit,
      refresh: page.refresh,
    },
    findings: {
      view,
      isStale: entries[current]?.code === undefined,
      shown: state.solution.of === view ? state.solution.index : 0,
      show: (index) => {
        state.solution = { of: view, index };
        page.refresh();
      },
      grid: gridNamed(sketch.grid),
      cells: outline.length,
      tiles: sketch.tiles.length,
      suggestions:
        JSON.stringify(state.asked) === JSON.stringify(suggesting)
          ? (replies.to(suggesting)?.suggestions ?? "searching")
          : "unasked",
      suggest: () => {
        state.asked = suggesting;
        page.refresh();
      },
      accept: (tiles) =>
        edit({ ...sketch, painted: outline, tiles: tiles.map(({ name }) => picked(name)) }),
    },
    text: { ...reading(context), own: view.text, hasRoom, use },
    sharing: state.sharing,
    classSet: classChoice().given.includes("_") ? classChoice().given : "",
    undo: previous ? () => show(previous, history.before.slice(0, -1)) : null,
    turnTo: (index) =>
      show({
        sketches: index < sketches.length ? sketches : [...sketches, blankOn(sketch.grid)],
        current: index,
      }),
    moveTo: (index) => change(others.toSpliced(index, 0, sketch), index),
    chooseGrid: (grid) => begin(blankOn(grid, isBlank(sketch) ? sketch.twist : undefined)),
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

function reading(context: Context): Omit<AsText, "own" | "hasRoom" | "use"> {
  const state = stateOf(context.router.place);
  const { text, is_file } = state.source;
  const give = (source: Source) => {
    state.source = source;
    context.refresh();
  };
  return {
    typed: is_file ? "" : text,
    reading: hasText(state.source) ? context.games.replies.latest("read") : undefined,
    type: (typed) => give({ text: typed, is_file: false }),
    open: async (file) => {
      const bytes = new Uint8Array(await file.slice(0, MAX_TEXT + 1).arrayBuffer());
      give({
        text: Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""),
        is_file: true,
      });
    },
  };
}
