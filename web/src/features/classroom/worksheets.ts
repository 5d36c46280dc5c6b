/** Printable worksheets for a class game or a set from the maker. */

import { html } from "lit-html";
import { TWISTS } from "../../engine/catalogue";
import type { Context } from "../../shell/context";
import type { PageParts } from "../../shell/feature";
import { pageState } from "../../shell/page-state";
import { linkToPage } from "../../store/address";
import { t, wordsFor } from "../../text/text";
import { toggle } from "../../widgets/choice";
import {
  chosenPaper,
  paperChoice,
  preparePrintout,
  printButton,
  printingNote,
  sheetPicture,
} from "../../widgets/printout";
import { qrRows } from "../../widgets/qr";
import { subpage } from "../../widgets/subpage";

/** The key of each rule that the engine may print above a puzzle. */
const RULES = [
  ...TWISTS.slice(1, -1).map(({ name }) => `twist.${name}`),
  "twist.spare.none",
  "twist.spare.many",
  "twist.spare.some",
];
/**
 * Leaves the placeholder in a rule's text, so that the engine can fill in each puzzle's own count.
 */
const BLANK_COUNT = { count: "{count}" };

const stateOf = pageState(() => ({ answers: true }));

/**
 * Asks the engine for a game's worksheets, giving it the translated texts and a QR code of `link`.
 */
export function prepareWorksheets(context: Context, game: string, link: string): void {
  const { replies } = context.games;
  const { answers } = stateOf(context.router.place);
  const rows = qrRows(link).map((row) => row.map((dark) => (dark ? "#" : ".")).join(""));
  const words = {
    name: t("column.name"),
    date: t("worksheets.date"),
    puzzle: t("saved.puzzle", { number: "" }).trim(),
    scan: t("worksheets.scan"),
    task: t("worksheets.task"),
    may_flip: t("worksheets.may-flip"),
    no_flip: t("worksheets.no-flip"),
    some_flip: t("worksheets.some-flip"),
    tiles: t("worksheets.tiles"),
    answers: t("print.answers"),
    unsolved: t("worksheets.unsolved"),
    scale: t("print.scale"),
    ...Object.fromEntries(RULES.map((key) => [key, wordsFor(`${key}.means`, BLANK_COUNT)])),
  };
  const paper = chosenPaper();
  replies.want({ op: "worksheets", game, qr: rows.join("/"), paper, answers, words });
  const sheets = replies.fresh("worksheets")?.sheets;
  preparePrintout({ subject: game, sheets, isTrueSize: false }, () => context.refresh());
}

/** Draws the worksheets' preview, with the choice of paper and of printing the answers. */
export function worksheetsPage({ games, router }: Context, page: PageParts) {
  const sheets = games.replies.fresh("worksheets")?.sheets;
  const state = stateOf(router.place);
  const answers = toggle(t("worksheets.answers"), state.answers, (on) => {
    state.answers = on;
    page.refresh();
  });
  const content = html`
    <div class="box">${paperChoice(page.refresh)}${answers}</div>
    <div class="actions">${printButton(page.refresh)}</div>
    ${printingNote(linkToPage("teachers"))}
    ${page.status}
    <div class="previews gallery" aria-hidden="true" translate="no">${sheets?.map(sheetPicture)}</div>`;
  return subpage(page, t("worksheets"), content);
}
