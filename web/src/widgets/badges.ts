import { html } from "lit-html";
import type { BadgeView } from "../engine/view";
import { badgeText } from "../text/text";
import { levelPicture } from "./artwork";
import { namedIcon } from "./icons";

/** What a form of solo play has to say. */
export function badge(view: BadgeView) {
  const picture = view.level ? levelPicture(view.level) : namedIcon(view.icon);
  return html`<span class=${view.bright ? "bright" : ""}>${picture}${badgeText(view)}</span>`;
}
