/** The one dialog that asks for confirmation before something is ended or thrown away. */

import { html, type TemplateResult } from "lit-html";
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
  /** The button that acts, labelled with its action. Leave it out while that is not yet possible. */
  confirm?: { icon: Icon; label: string; action(): void } | undefined;
}

/** Draws a question with two answers: a button that cancels, and a button that names the action. */
export function confirmation(dialog: Confirmation): TemplateResult {
  const { placement, question, picture, consequences, cancelButton, confirm } = dialog;
  const confirmButton = confirm ? button(confirm.icon, confirm.label, () => confirm.action()) : "";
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
