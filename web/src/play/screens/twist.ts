/** What a screen that waits says of the coming puzzle's twist. */

import { html } from "lit-html";
import type { View } from "../../engine/view";
import { wordsFor } from "../../text/text";
import { example } from "../../widgets/example";
import { twistBadge, twistExample, twistRule } from "../../widgets/twists";
import { isRoundATable } from "./seat";

/** For somebody who is new to it. Round a table, each seat shows the pictures. */
export function newTwist(view: View) {
  if (!view.twist?.is_new) return "";
  return isRoundATable(view) ? rule(twistRule(view.twist)) : explanation(view);
}

/** For everybody else. */
export function twistCaption({ twist }: View) {
  return twist && !twist.is_new ? html`<div class="badges">${twistBadge(twist)}</div>` : "";
}

/** Of the twist, or else of a form that has rules of its own. */
export function explanation(view: View) {
  if (view.twist) return html`${twistExample(view.twist)}${rule(twistRule(view.twist))}`;
  const own = view.kind === "run" && view.example;
  return own ? html`${example(own.board)}${rule(wordsFor(own.words))}` : "";
}

function rule(words: string) {
  return html`<p class="twist-rule lozenge">${words}</p>`;
}
