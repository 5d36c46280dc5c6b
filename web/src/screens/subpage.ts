import { html, type TemplateResult } from "lit-html";
import type { App } from "../app";
import { t } from "../text/text";
import { roundButton } from "../widgets/buttons";

/** A page that the menu leads to. */
export function subpage(app: App, title: string, content: TemplateResult) {
  return html`<div class="page"><section class="subpage">
    <header>${roundButton("back", t("back"), () => app.lobby.show("menu"))}<h1>${title}</h1></header>
    ${content}
  </section></div>`;
}
