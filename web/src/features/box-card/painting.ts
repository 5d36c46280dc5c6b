/** Connects the pages on which a card is entered to the route, the store and the engine. */

import type { Cell } from "../../engine/view";
import type { Context } from "../../shell/context";
import type { PageParts } from "../../shell/feature";
import { pageState } from "../../shell/page-state";
import type { BoxCard, PageRoute } from "../../shell/routes";
import { forgetOutline, ownedBox, rememberOutline } from "../../store/box";
import type { EaselInput, PaintStroke } from "../../widgets/easel-strokes";
import { blankCard, gridOf } from "./card";
import { earlierPage } from "./earlier-page";
import { centredOnEasel, type OutlineEditor } from "./outline-editor";
import { cardPage, outlinePage } from "./painting-pages";

const stateOf = pageState(() => ({
  input: { drag: null, cursor: [0, 0] } as EaselInput<PaintStroke>,
  /** The cards that Undo goes back through, the newest last. */
  before: [] as BoxCard[],
  /** The earlier outlines when their page was opened, so that a deleted one can be brought back. */
  listed: null as Cell[][] | null,
}));

export function cardScreen(context: Context, page: PageParts, route: PageRoute, card: BoxCard) {
  return cardPage({
    ...page,
    editor: editorFor(context, route, card),
    owned: ownedBox(card.box).tiles,
    lost: ownedBox(card.box).lost,
    picked: card.tiles,
    pick: (tiles) => edit(context, card, { ...card, tiles }),
    verdict: context.games.replies.latest("box_verdict"),
    proceed: () => context.router.open({ page: "box-help", card }),
  });
}

export function outlineScreen(context: Context, page: PageParts, route: PageRoute, card: BoxCard) {
  return outlinePage({
    ...page,
    editor: editorFor(context, route, card),
    proceed: () => context.router.open({ page: "box-sets", card }),
  });
}

/** Draws the earlier outlines. Picking one goes back to the easel, and puts the outline on it. */
export function earlierScreen(context: Context, page: PageParts, route: PageRoute, card: BoxCard) {
  const state = stateOf(route);
  const { outlines } = ownedBox(card.box);
  state.listed ??= outlines;
  return earlierPage({
    ...page,
    outlines: state.listed,
    isKept: (outline) => outlines.some((kept) => String(kept) === String(outline)),
    pick: (outline) => {
      page.back();
      edit(context, card, { ...card, cells: centredOnEasel(gridOf(card), outline) });
    },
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
  const { input, before } = stateOf(route);
  const isBlank = !card.cells.length && !card.tiles.length;
  const undo = () => context.router.amend({ card: before.pop() ?? card });
  return {
    grid: gridOf(card),
    cells: card.cells,
    earlier: ownedBox(card.box).outlines,
    input,
    paint: (cells) => edit(context, card, { ...card, cells }),
    showEarlier: () => context.router.open({ page: "box-earlier", card }),
    undo: before.length ? undo : null,
    clear: isBlank ? null : () => edit(context, card, blankCard(card.box)),
    refresh: () => context.refresh(),
  };
}

/** Changes the present page's card, as one step that Undo can take back. */
export function edit({ router }: Context, card: BoxCard, changed: BoxCard): void {
  if (JSON.stringify(changed) === JSON.stringify(card)) return;
  stateOf(router.place).before.push(card);
  router.amend({ card: changed });
}
