import { html, type TemplateResult } from "lit-html";
import { t } from "../text/text";
import { roundButton } from "./buttons";
import { savanna } from "./savanna";

export interface Subpage {
  back(): void;
  /** The engine's progress bar or failure; nothing once it is ready. */
  status?: TemplateResult | "";
}

/** Draws a page behind the home screen, with the savanna, a Back button and a title. */
export function subpage({ back }: Subpage, title: string, content: TemplateResult) {
  return html`<div class="page scene">${savanna()}<section class="subpage">
    <header class="row">${roundButton("back", t("back"), back)}<h1>${title}</h1></header>
    ${content}
  </section></div>`;
}
