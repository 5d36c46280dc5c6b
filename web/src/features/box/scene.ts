/** The frame that the pages of My box share. */

import { html, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { isBoxNewer } from "../../store/box";
import { t } from "../../text/text";
import { roundButton } from "../../widgets/buttons";
import { note } from "../../widgets/note";
import { savanna } from "../../widgets/savanna";
import type { Subpage } from "../../widgets/subpage";

interface Scene {
  /** A class for what this page lays out differently. */
  look?: string;
  title: string;
  /** What stands on the horizon, in front of the sky. */
  foreground?: TemplateResult;
}

/** Draws the savanna, a Back button and a title above a page's content. */
export function boxScene({ back }: Subpage, scene: Scene, content: TemplateResult) {
  const page = html`<div class="page scene box-scene ${scene.look ?? ""}">
    ${savanna()}
    <header>${roundButton("back", t("back"), back)}<h1>${scene.title}</h1>${scene.foreground}</header>
    ${isBoxNewer() ? note("install", t("newer.box")) : ""}
    ${content}
  </div>`;
  // Without a key, one page would keep the scroll position and the focus of the page before it.
  return html`${keyed(scene.title, page)}`;
}
