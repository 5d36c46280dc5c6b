import { html } from "lit-html";
import { t } from "../text/text";

/** Draws the label of a button that leads to My box: its name, and what it is for. */
export function myBoxLabel() {
  return html`<span class="column">${t("my-box")} <small>${t("my-box.about")}</small></span>`;
}
