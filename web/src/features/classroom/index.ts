/** A class game: for its teacher, and for a pupil with a code. */

import "./styles.css";
import "./words";
import { html } from "lit-html";
import type { ClassView } from "../../engine/view";
import type { Context } from "../../shell/context";
import type { PageParts, Pages, Screen } from "../../shell/feature";
import { playSolo } from "../../shell/launch";
import { pageState } from "../../shell/page-state";
import { linkTo, linkToPage } from "../../store/address";
import { isClassNewer } from "../../store/classes";
import { explain, t } from "../../text/text";
import { toggle } from "../../widgets/choice";
import { newEntry } from "../../widgets/code-field";
import { newerPage } from "../../widgets/newer-page";
import { paper, paperChoice, printout } from "../../widgets/printout";
import { qrRows } from "../../widgets/qr";
import { subpage } from "../../widgets/subpage";
import { chosenClass, wiredClassPage } from "./class-wiring";
import { classParameters, projectorPage } from "./invitation";
import { joinPage, teachersPage } from "./ways-in";

const joinEntry = pageState(newEntry);
const printing = pageState(() => ({
  qr: undefined as string | undefined,
  link: "",
  answers: true,
}));

export const pages: Pages = {
  teachers: ({ router }, page) => teachersPage(page, (chosen) => router.open({ page: chosen })),
  class: (context, page) => ofTheClass(context, page, () => wiredClassPage(context, page)),
  projector: (context, page) => ofTheClass(context, page, (view) => projectorPage(page, view)),
  // The maker's sheets lead to its set, and not to a game that is handed in.
  worksheets: (context, page, { at }) =>
    at
      ? worksheetsPage(context, page, at, linkTo({ mode: "solo", set: at }))
      : ofTheClass(context, page, ({ game }) =>
          worksheetsPage(context, page, game, linkTo(classParameters(game))),
        ),
  join: (context, page, route) =>
    joinPage({ ...page, entry: joinEntry(route), take: (code) => join(context, code) }),
};

function ofTheClass(context: Context, page: PageParts, screen: (view: ClassView) => Screen) {
  if (isClassNewer()) return newerPage(page, t("class"), t("newer.class"));
  const view = chosenClass(context);
  return view && screen(view);
}

function worksheetsPage(context: Context, page: PageParts, game: string, link: string) {
  const sheets = worksheets(context, game, link);
  const printed = printout({ ...page, sheets, address: linkToPage("teachers") });
  const state = printing(context.router.place);
  const answers = toggle(t("worksheets.answers"), state.answers, (on) => {
    state.answers = on;
    page.redraw();
  });
  const content = html`<div class="box">${paperChoice(page.redraw)}${answers}</div>${printed}`;
  return subpage(page, t("worksheets"), content);
}

function worksheets(context: Context, game: string, link: string): string[] | undefined {
  const state = printing(context.router.place);
  if (state.link !== link) {
    Object.assign(state, { link, qr: undefined });
    void qrRows(link).then((rows) => {
      const picture = rows.map((row) => row.map((dark) => (dark ? "#" : ".")).join("")).join("/");
      if (state.link === link) state.qr = picture;
      context.redraw();
    });
  }
  if (state.qr === undefined) return undefined;
  const words = {
    name: t("column.name"),
    date: t("worksheets.date"),
    puzzle: t("saved.puzzle", { number: "" }).trim(),
    scan: t("worksheets.scan"),
    task: t("worksheets.task"),
    tiles: t("worksheets.tiles"),
    answers: t("print.answers"),
    unsolved: t("worksheets.unsolved"),
    scale: t("print.scale"),
  };
  return context.games.replies.to({
    op: "worksheets",
    game,
    qr: state.qr,
    paper,
    answers: state.answers,
    words,
  })?.sheets;
}

/** The camera reads the whole link. */
async function join(context: Context, code: string): Promise<boolean> {
  const { place } = context.router;
  if (code.includes("#guest=")) {
    context.router.replace({ page: "guest", at: code });
    return true;
  }
  const { joining, problem } = await context.games.ask({ op: "join", text: code });
  if (context.router.place !== place) return false;
  if (problem || joining === null) {
    const words = () => (problem ? explain(problem) : t("join.other-link"));
    joinEntry(place).outcome = { words, isGood: false };
  }
  if (joining) playSolo(context, joining.form, joining.value);
  else context.redraw();
  return Boolean(joining);
}
