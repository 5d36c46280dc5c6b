import { html } from "lit-html";
import { GEM_VALUES, GRIDS } from "../engine/catalogue";
import type { BadgeView, Gem } from "../engine/view";
import { badgeText } from "../text/text";
import { levelPicture } from "./artwork";
import { gem } from "./gems";
import { gridIcon } from "./grid-icon";
import { namedIcon } from "./icons";

/** What a form of solo play has to say. */
export function badge(view: BadgeView) {
  const picture = view.level
    ? levelPicture(view.level)
    : view.icon in GEM_VALUES
      ? gem(view.icon as Gem)
      : namedIcon(view.icon);
  const grid = GRIDS.some(({ name }) => name === view.icon) ? gridIcon(view.icon) : "";
  return html`<span class=${view.bright ? "bright" : ""}>${grid}${picture}${badgeText(view)}</span>`;
}
