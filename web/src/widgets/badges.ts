import { html } from "lit-html";
import { GEM_VALUES, GRIDS } from "../engine/catalogue";
import type { BadgeView, Gem } from "../engine/view";
import { badgeText } from "../text/text";
import { levelPicture } from "./artwork";
import { gem } from "./gems";
import { gridIcon } from "./grid-icon";
import { namedIcon } from "./icons";
import { unusualWords } from "./saved-game";

/** Draws a short fact about a solo run, as a picture and words. */
export function badge(view: BadgeView) {
  const grid = GRIDS.find(({ name }) => name === view.icon)?.name;
  const words = [badgeText(view), ...(grid ? unusualWords({ grid }) : [])].join(" · ");
  return html`<span class=${view.bright ? "bright" : ""}>${grid ? gridIcon(grid) : ""}${badgePicture(view)}${words}</span>`;
}

/** Draws a badge's level if it has one, and else the gem or icon that it names. */
export function badgePicture({ level, icon }: BadgeView) {
  if (level) return levelPicture(level);
  return icon in GEM_VALUES ? gem(icon as Gem) : namedIcon(icon);
}
