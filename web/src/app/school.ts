/** Wires up the pages for teachers and their pupils. They load when one is first opened. */

import "../styles/school.css";
import "../text/school";
import { html } from "lit-html";
import { linkTo, linkToPage } from "../platform/address";
import { isClassNewer } from "../platform/classes";
import { paper, paperChoice, printout } from "../screens/pages/printout";
import { joinPage, newerPage, teachersPage } from "../screens/school/doors";
import { classParameters, projectorPage } from "../screens/school/invitation";
import { explain, t } from "../text/text";
import { toggle } from "../widgets/choice";
import { newEntry } from "../widgets/code-field";
import { qrRows } from "../widgets/qr";
import { subpage } from "../widgets/subpage";
import { chosenClass, wiredClassPage } from "./class-page";
import type { Context } from "./context";
import { statusOf } from "./home";
import { playSolo } from "./launch";
import { wiredMaker } from "./maker";
import { pageState } from "./page-state";
import type { PageRoute } from "./routes";

const joinEntry = pageState(newEntry);
const printing = pageState(() => ({
  qr: undefined as string | undefined,
  link: "",
  answers: true,
}));

/** Null until the engine has given what a page cannot do without. */
export function screen(context: Context) {
  const { router } = context;
  const route = router.place as PageRoute;
  const page = {
    back: () => router.up(),
    status: statusOf(context),
    redraw: () => context.redraw(),
  };
  const showsClass = ["class", "projector", "worksheets"].includes(route.page) && !route.at;
  if (showsClass && isClassNewer()) return newerPage(page, "class");
  switch (route.page) {
    case "class":
      return wiredClassPage(context, page);
    case "maker":
      return wiredMaker(context, page);
    case "projector": {
      const view = chosenClass(context);
      return view && projectorPage(page, view);
    }
    case "worksheets": {
      // The maker's sheets lead to its set, and not to a game that is handed in.
      const game = route.at ?? chosenClass(context)?.game;
      if (!game) return null;
      const link = linkTo(route.at ? { mode: "solo", set: game } : classParameters(game));
      const sheets = worksheets(context, game, link);
      const printed = printout({ ...page, sheets, address: linkToPage("teachers") });
      const state = printing(route);
      const answers = toggle(t("worksheets.answers"), state.answers, (on) => {
        state.answers = on;
        page.redraw();
      });
      const content = html`<div class="box">${paperChoice(page.redraw)}${answers}</div>${printed}`;
      return subpage(page, t("worksheets"), content);
    }
    case "join":
      return joinPage({ ...page, entry: joinEntry(route), take: (code) => join(context, code) });
    default:
      return teachersPage(page, (door) => router.open({ page: door }));
  }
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
  return context.games.answers.to({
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
