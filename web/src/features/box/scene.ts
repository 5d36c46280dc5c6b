/** The frame that the pages of My box share. */

import { html, type TemplateResult } from "lit-html";
import { isBoxNewer } from "../../store/box";
import { t } from "../../text/text";
import { roundButton } from "../../widgets/buttons";
import { note } from "../../widgets/note";
import { savanna } from "../../widgets/savanna";
import type { Subpage } from "../../widgets/subpage";

interface Scene {
  /** The class that lays this page out. */
  look: string;
  title: string;
  /** What stands on the horizon, in front of the sky. */
  foreground?: TemplateResult;
}

/** Draws the savanna, a Back button and a title above a page's content. */
export function boxScene({ back }: Subpage, scene: Scene, content: TemplateResult) {
  return html`<div class="page scene box-scene ${scene.look}">
    ${savanna()}
    <header>${roundButton("back", t("back"), back)}<h1>${scene.title}</h1>${scene.foreground}</header>
    ${isBoxNewer() ? note("install", t("newer.box")) : ""}
    ${content}
  </div>`;
}
