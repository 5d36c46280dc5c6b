/** What a screen that waits says of the coming puzzle's twist. */

import { html } from "lit-html";
import type { TwistView, View } from "../../engine/view";
import { twistBadge, twistExample, twistRule } from "../../widgets/twists";

/** For somebody who is new to it. */
export function newTwist({ twist }: View) {
  return twist?.is_new ? explanation(twist) : "";
}

/** For everybody else. */
export function twistCaption({ twist }: View) {
  return twist && !twist.is_new ? html`<div class="badges">${twistBadge(twist)}</div>` : "";
}

export function explanation(twist: TwistView) {
  return html`${twistExample(twist)}<p class="twist-rule">${twistRule(twist)}</p>`;
}
