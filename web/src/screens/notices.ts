import { html } from "lit-html";
import { t } from "../text/text";
import { roundButton } from "../widgets/buttons";

/** Messages that stay until they are closed. */
export function notices(texts: Set<string>, close: (text: string) => void) {
  return html`<div class="notices">
    ${[...texts].map(
      (text) =>
        html`<div class="notice" role="alert"><p>${text}</p>${roundButton("close", t("close"), () => close(text))}</div>`,
    )}
  </div>`;
}
