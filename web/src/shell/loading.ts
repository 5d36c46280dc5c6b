import { html, type TemplateResult } from "lit-html";
import type { Status } from "../engine/client";
import { t } from "../text/text";
import { logo } from "../widgets/artwork";
import { button } from "../widgets/buttons";
import type { Context } from "./context";

/** Draws a progress bar while the engine loads, what went wrong if it failed, or else nothing. */
function engineStatus(status: Status, retry: () => void): TemplateResult | "" {
  if (status.state === "ready") return "";
  if (status.state === "loading") {
    return html`<label class="loading centred"><progress .value=${status.progress}></progress>${t("loading")}</label>`;
  }
  return html`<div class="failure centred" role="alert">
    <p>${t(`failure.${status.reason}`)}</p>
    ${status.reason === "old-browser" ? "" : button("again", t("retry"), retry)}
  </div>`;
}

/** Draws the logo above the engine's progress or failure. */
export function loadingScreen(status: Status, retry: () => void, home: () => void) {
  return html`<div class="page">
    <h1>${logo}<span class="unseen">${t("title")}</span></h1>
    ${engineStatus(status, retry)}
    ${status.state === "failed" ? button("home", t("home"), home) : ""}
  </div>`;
}

/** Draws the engine's progress bar or failure for a page, and nothing once the engine is ready. */
export function statusOf({ games }: Context) {
  return engineStatus(games.status, () => games.retry());
}
