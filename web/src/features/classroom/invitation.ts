/** What a class is shown: the game as a QR code, and as a code to type. */

import { html } from "lit-html";
import type { ClassView, Parameters } from "../../engine/view";
import { linkTo, linkToPage } from "../../store/address";
import { t } from "../../text/text";
import { roundButton } from "../../widgets/buttons";
import { qrCode } from "../../widgets/qr";
import type { Subpage } from "../../widgets/subpage";
import { screenButton } from "../../widgets/switches";

/** Returns the parameters with which a pupil plays this class game. */
export function classParameters(game: string): Parameters {
  return { mode: "solo", classroom: game };
}

/** Returns a line such as "5 puzzles · Easy". A homemade set is named in place of the level. */
export function summaryOf({ count, level }: ClassView): string {
  return `${t("count.puzzles", { count })} · ${level ? t(`level.${level}`) : t("class.own")}`;
}

/**
 * Draws the game's QR code and, if the game has one, its short code with the address to type it at.
 */
export function invitation({ game, code }: ClassView) {
  const address = linkToPage("join").replace(/^https?:\/\//, "");
  return html`${qrCode(linkTo(classParameters(game)))}
    <div class="short">
      ${
        code
          ? html`<p>${t("class.type")}</p><b class="typed" translate="no">${code}</b><p translate="no">${address}</p>`
          : html`<p>${t("class.scan-only")}</p>`
      }
    </div>`;
}

/** Draws the invitation alone on the whole screen, for a projector. */
export function projectorPage({ back }: Subpage, view: ClassView) {
  return html`<div class="projector row">
    <header class="row">${roundButton("back", t("back"), back)}${screenButton(null)}</header>
    <h1 class="unseen">${summaryOf(view)}</h1>
    ${invitation(view)}
  </div>`;
}
