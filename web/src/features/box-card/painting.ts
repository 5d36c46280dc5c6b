/** Connects the pages on which a card is entered to the route, the store and the engine. */

import type { Cell } from "../../engine/view";
import type { Context } from "../../shell/context";
import type { PageParts } from "../../shell/feature";
import { pageState } from "../../shell/page-state";
import type { BoxCard, Page, PageRoute } from "../../shell/routes";
import { forgetOutline, ownedBox, rememberOutline } from "../../store/box";
import type { EaselInput, PaintStroke } from "../../widgets/easel-strokes";
import { blankCard, gridOf } from "./card";
import { earlierPage } from "./earlier-page";
import { centredOnEasel, type OutlineEditor } from "./outline-editor";
import { cardPage, outlinePage } from "./painting-pages";

const easelStateOf = pageState(() => ({
  input: { drag: null, cursor: [0, 0] } as EaselInput<PaintStroke>,
  /** The cards that Undo goes back through, the newest last. */
  before: [] as BoxCard[],
}));

/** Has the earlier outlines as their page first listed them, so a deleted one can be brought back. */
const listStateOf = pageState(() => ({ listed: null as Cell[][] | null }));

export function cardScreen(context: Context, page: PageParts, route: PageRoute, card: BoxCard) {
  const { tiles: owned, lost } = ownedBox(card.box);
  return cardPage({
    ...page,
    editor: editorFor(context, route, card),
    owned,
    lost,
    picked: card.tiles,
    pick: (tiles) => edit(context, card, { ...card, tiles }),
    verdict: context.games.replies.latest("box_verdict"),
    proceed: () => leaveEasel(context, "box-help", card),
  });
}

export function outlineScreen(context: Context, page: PageParts, route: PageRoute, card: BoxCard) {
  return outlinePage({
    ...page,
    editor: editorFor(context, route, card),
    proceed: () => leaveEasel(context, "box-sets", card),
  });
}

/** Draws the earlier outlines. Picking one goes back to the easel, and puts the outline on it. */
export function earlierScreen(context: Context, page: PageParts, route: PageRoute, card: BoxCard) {
  const state = listStateOf(route);
  const { outlines } = ownedBox(card.box);
  state.listed ??= outlines;
  return earlierPage({
    ...page,
    outlines: state.listed,
    isKept: (outline) => outlines.some((kept) => String(kept) === String(outline)),
    pick: (outline) =>
      returnToEasel(context, card, { ...card, cells: centredOnEasel(gridOf(card), outline) }),
    forget: (outline) => {
      forgetOutline(card.box, outline);
      page.refresh();
    },
    restore: (outline) => {
      rememberOutline(card.box, outline);
      page.refresh();
    },
  });
}

/** Returns the easel's data and handlers for a card. */
function editorFor(context: Context, route: PageRoute, card: BoxCard): OutlineEditor {
  const { input, before } = easelStateOf(route);
  const isBlank = !card.cells.length && !card.tiles.length;
  const undo = () => context.router.amend({ card: before.pop() ?? card });
  return {
    grid: gridOf(card),
    cells: card.cells,
    earlier: ownedBox(card.box).outlines,
    input,
    paint: (cells) => edit(context, card, { ...card, cells }),
    showEarlier: () => leaveEasel(context, "box-earlier", card),
    undo: before.length ? undo : null,
    clear: isBlank ? null : () => edit(context, card, blankCard(card.box)),
    refresh: () => context.refresh(),
  };
}

/**
 * Opens a page about the card. This ends the stroke of a finger that still rests on the easel,
 * because the easel will not hear that finger lift.
 */
function leaveEasel({ router }: Context, page: Page, card: BoxCard): void {
  easelStateOf(router.place).input.drag = null;
  router.open({ page, card });
}

/** Goes back to the easel, and changes its card there. */
export function returnToEasel(context: Context, card: BoxCard, changed: BoxCard): void {
  context.router.up();
  edit(context, card, changed);
}

/** Changes the present page's card, as one step that Undo can take back. */
function edit({ router }: Context, card: BoxCard, changed: BoxCard): void {
  if (JSON.stringify(changed) === JSON.stringify(card)) return;
  easelStateOf(router.place).before.push(card);
  router.amend({ card: changed });
}
