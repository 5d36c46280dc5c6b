/** The end of a class game: the code that a pupil shows the teacher. */

import { html } from "lit-html";
import { t } from "../../text/text";
import { copyButton } from "../../widgets/copying";
import { nameField } from "../../widgets/name-field";
import { qrCode } from "../../widgets/qr";

export interface HandIn {
  name: string;
  /** What the code says while there is no name. */
  standIn: string;
  code: string | undefined;
  rename(name: string): void;
}

export function handIn({ name, standIn, code, rename }: HandIn, refresh: () => void) {
  return html`<section class="hand-in centred-stack">
    <label class="labelled ${name.trim() ? "" : "wanted"}">${t("hand-in.name")}${nameField(name, standIn, rename)}</label>
    ${code ? qrCode(code) : html`<div class="qr"></div>`}
    <div>
      <p>${t(name.trim() ? "hand-in.show" : "hand-in.name-first")}</p>
      <p class="typed" translate="no">${code ? nameAndDigits(code) : ""}</p>
      <div class="actions">${code ? copyButton(t("copy"), code, refresh) : ""}</div>
    </div>
  </section>`;
}

/** A name runs in its own direction as a whole, and the digits always from left to right. */
function nameAndDigits(code: string) {
  const gap = code.lastIndexOf(" ") + 1;
  return html`<bdi>${code.slice(0, gap).trim()}</bdi> <bdi dir="ltr">${code.slice(gap)}</bdi>`;
}
