/** Explains the coming puzzle's twist, which is a change to the rules, on a waiting screen. */

import { html } from "lit-html";
import type { View } from "../../engine/view";
import { wordsFor } from "../../text/text";
import { example } from "../../widgets/example";
import { twistBadge, twistRule } from "../../widgets/twists";
import { twistExample } from "./fit";
import { isRoundATable } from "./seat";

/**
 * Draws the explanation of a twist that a player has not met. Around a table it is only the rule,
 * because each seat shows the example.
 */
export function newTwist(view: View) {
  if (!view.twist?.is_new) return "";
  return isRoundATable(view) ? rule(twistRule(view.twist)) : explanation(view);
}

/** Draws a badge that names the twist, if all players have met that twist before. */
export function twistCaption({ twist }: View) {
  return twist && !twist.is_new
    ? html`<div class="badges">${twistBadge(twist, twist.example.grid)}</div>`
    : "";
}

/** Draws an example and the rule for the twist, or else for a solo form with special rules. */
export function explanation(view: View) {
  if (view.twist) return html`${twistExample(view.twist)}${rule(twistRule(view.twist))}`;
  const formExample = view.kind === "run" && view.example;
  return formExample ? html`${example(formExample.board)}${rule(wordsFor(formExample.words))}` : "";
}

function rule(words: string) {
  return html`<p class="twist-rule lozenge">${words}</p>`;
}
