/** The main page of My box: the owner's open box, above three doors. */

import { html, type TemplateResult } from "lit-html";
import { boxTile } from "../../blocks/box-tiles";
import type { Animal } from "../../engine/view";
import type { Page } from "../../shell/routes";
import type { OwnedBox } from "../../store/box";
import { t, wordsOn } from "../../text/text";
import { figure } from "../../widgets/animals";
import { button } from "../../widgets/buttons";
import { css } from "../../widgets/css";
import { icon } from "../../widgets/icons";
import { press } from "../../widgets/press";
import type { Subpage } from "../../widgets/subpage";
import { lidPicture, zigzag } from "./box-pictures";
import { printerPicture, setsPicture, stuckPicture } from "./door-pictures";
import { boxScene } from "./scene";

interface Hub extends Subpage {
  box: OwnedBox;
  /** The current player's animal, which stands beside the box. */
  animal: Animal;
  show(page: Page): void;
}

/** Draws the open box on the horizon, and a card for each kind of help. */
export function hubPage(hub: Hub) {
  const { box, animal, show } = hub;
  const foreground = html`<div class="on-the-table shelf carton-${box.name}">
    ${lidPicture(box.name)}${openBox(box)}${figure(animal, "cheer")}
  </div>
  ${button("pencil", wordsOn(box.grid, "shelf.change"), () => show("box-tiles"), "change-box")}`;
  const smallDoor = (page: Page, name: "sets" | "print", picture: TemplateResult) =>
    html`<button type="button" class="box-door stitched edged door-to-${name}" ${press(() => show(page))}>
      <span class="door-picture centred-row">${picture}</span>
      <span class="door-words"><strong>${t(`shelf.${name}`)}</strong> <small>${t(`shelf.${name}.about`)}</small></span>
    </button>`;
  const doors = html`<nav class="box-doors">
    <button type="button" class="box-door stitched edged door-to-help" ${press(() => show("box-card"))}>
      <span class="door-picture centred-row">${stuckPicture(box.grid)}</span>
      <span class="button primary">${icon("hint")}<span>${t("shelf.stuck")}</span></span>
    </button>
    ${smallDoor("box-outline", "sets", setsPicture(box.grid))}
    ${smallDoor("print", "print", printerPicture())}
  </nav>`;
  return boxScene(hub, { look: "box-hub", title: t("my-box"), foreground }, doors);
}

/**
 * Draws the box with the owner's tiles in two rows. A lost tile leaves a shadow. The box is no
 * button, because a child would tap it to pick a card's tiles, and mark them as lost.
 */
function openBox(box: OwnedBox) {
  const count = box.lost.length;
  return html`<div class="open-box edged">
    <span class="box-floor" ${css({ "--columns": Math.ceil(box.slots.length / 2) })}>
      ${box.slots.map(({ name, isLost }) => html`<span class=${isLost ? "lost-tile" : ""}>${boxTile(name)}</span>`)}
    </span>
    <span class="box-front centred-row">
      ${zigzag()}
      <span>${t(`shelf.${box.name}`)}${count ? ` · ${t("shelf.lost", { count })}` : ""}</span>
      ${zigzag()}
    </span>
  </div>`;
}
