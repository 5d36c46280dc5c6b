/** What a screen that waits says of the coming puzzle's twist. */

import { html } from "lit-html";
import type { View } from "../../engine/view";
import { twistBadge, twistExample, twistRule } from "../../widgets/twists";

/** For somebody who is new to it. */
export function newTwist({ twist }: View) {
  return twist?.is_new ? twistExample(twist) : "";
}

export function twistCaption({ twist }: View) {
  if (!twist) return "";
  return twist.is_new
    ? html`<p class="twist-rule">${twistRule(twist)}</p>`
    : html`<div class="badges">${twistBadge(twist)}</div>`;
}
