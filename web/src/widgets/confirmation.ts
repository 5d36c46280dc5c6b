/** The one dialog that asks "really?" before something is ended or thrown away. */

import { html, type TemplateResult } from "lit-html";
import { t } from "../text/text";
import { button } from "./buttons";
import type { Icon } from "./icons";
import { panel } from "./panel";

export interface Confirmation {
  /**
   * Where the dialog stands: as a whole screen, as a panel in a game (whose bar already has the
   * screen's main heading), or as a small box among the other content of a page.
   */
  placement: "screen" | "game" | "inline";
  question: string;
  /** A picture above the question, for players who cannot read. */
  picture?: TemplateResult;
  /** Says what would be lost. */
  consequences?: TemplateResult | string;
  /** The button that changes nothing. It always comes first. */
  cancelButton: TemplateResult;
  /** The icon and the action of "Yes, really". Leave it out while confirming is not yet possible. */
  confirm?: { icon: Icon; action(): void } | undefined;
}

/** Draws a question with two answers: a button that cancels, and "Yes, really". */
export function confirmation(dialog: Confirmation): TemplateResult {
  const { placement, question, picture, consequences, cancelButton, confirm } = dialog;
  const confirmButton = confirm ? button(confirm.icon, t("confirm"), () => confirm.action()) : "";
  const answers = html`<div class="actions">${cancelButton}${confirmButton}</div>`;
  if (placement === "inline") {
    return html`<div class="warning confirmation stack" role="alert">
      ${picture}<p>${question}</p>${consequences}${answers}
    </div>`;
  }
  const heading = placement === "screen" ? html`<h1>${question}</h1>` : html`<h2>${question}</h2>`;
  const content = panel(html`${picture}${heading}${consequences}${answers}`);
  return placement === "screen" ? html`<div class="page">${content}</div>` : content;
}
