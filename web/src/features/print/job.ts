/** The screen for anything that is printed: a preview, the Print button and a few settings. */

import { html, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { Reply, RequestFor } from "../../engine/asking";
import type { Context } from "../../shell/context";
import type { PageParts } from "../../shell/feature";
import { pageState } from "../../shell/page-state";
import { linkToPage } from "../../store/address";
import { explain, t } from "../../text/text";
import { note } from "../../widgets/note";
import { preparePrintout, printButton, printingNote } from "../../widgets/printout";
import { subpage } from "../../widgets/subpage";
import { faultText } from "./captions";
import { preview, type Reading } from "./preview";

type PrintOp = "print" | "print_tile" | "print_scale";

/** One thing to print, such as a set of cards or a lost tile. */
export interface Job {
  /** Tells jobs apart. While the name stays the same, old sheets show until new ones are drawn. */
  name: string;
  title: string;
  request: RequestFor<PrintOp>;
  /** Whether the sheets must fit real tiles. */
  isTrueSize: boolean;
  /** What to watch out for at the printer. */
  advice: string;
  /** The button beside Print, if there is one. */
  otherAction?: TemplateResult;
  settings: TemplateResult;
}

export interface PrintScreen {
  /** Asks the engine for what the screen shows. */
  prepare(): void;
  draw(page: PageParts): TemplateResult;
}

const readingAt = pageState((): Reading => ({ sheet: 0, isEnlarged: false }));

export function jobScreen(context: Context, job: Job): PrintScreen {
  return {
    prepare: () => prepareJob(context, job),
    // Without the key, a job would start as far scrolled down as the screen before it.
    draw: (page) =>
      html`${keyed(job.name, subpage(page, job.title, jobContent(context, page, job)))}`,
  };
}

/** Asks for a job's sheets. The printer gets only those that match the present settings. */
function prepareJob(context: Context, { name, request, isTrueSize }: Job): void {
  const { replies } = context.games;
  replies.want(request, name);
  const reply = replies.to(request);
  const sheets = reply?.sheets?.length ? reply.sheets : undefined;
  preparePrintout({ subject: name, sheets, isTrueSize }, () => context.refresh());
}

/** Draws the preview and the Print button, or else why there is nothing to print. */
function jobContent({ games, router }: Context, page: PageParts, job: Job) {
  const reply = games.replies.to(job.request);
  const obstacle = reply && obstacleText(reply, job);
  const reading = readingAt(router.place);
  const sheets = (reply ?? games.replies.latest(job.request.op))?.sheets ?? [];
  const shown = obstacle
    ? html`<p class="warning" role="alert">${obstacle}</p>`
    : preview({ sheets, isWaiting: !reply, reading, refresh: page.refresh });
  return html`<div class="print-job for-work ${reading.isEnlarged && !obstacle ? "reading" : ""}">
    ${shown}
    <div class="loose-stack">
      <div class="actions">${obstacle ? "" : printButton(page.refresh)}${job.otherAction}</div>
      ${obstacle ? "" : printingNote(linkToPage("print"))}
      ${job.isTrueSize && !obstacle ? html`<p class="small-print">${t("print.true-size")}</p>` : ""}
      ${reply?.fewer_cards ? note("hint", t("print.fewer-cards", { number: reply.fewer_cards })) : ""}
      ${page.status}
      <div class="box">${job.settings}</div>
      ${obstacle ? "" : html`<p class="small-print">${job.advice}</p>`}
    </div>
  </div>`;
}

/** Returns why the engine drew no sheets, or "" if it drew some. */
function obstacleText({ problem, fault }: Reply<PrintOp>, { request }: Job): string {
  if (problem) return explain(problem);
  return fault ? faultText(fault, request.grid) : "";
}
