/** The end of a class game: the code that a pupil shows the teacher. */

import { html } from "lit-html";
import { t } from "../../text/text";
import { copyButton } from "../../widgets/copying";
import { nameField } from "../../widgets/name-field";
import { qrCode } from "../../widgets/qr";

export interface HandIn {
  name: string;
  /** The name that goes into the code until the pupil has typed one. */
  fallbackName: string;
  /** The result code, or undefined until the engine has made it. */
  code: string | undefined;
  rename(name: string): void;
}

/** Draws the field for the pupil's name, and their result code as a QR code and as text. */
export function handIn({ name, fallbackName, code, rename }: HandIn, refresh: () => void) {
  return html`<section class="hand-in centred-stack">
    <label class="labelled ${name.trim() ? "" : "wanted"}">${t("hand-in.name")}${nameField(name, fallbackName, rename)}</label>
    ${code ? qrCode(code) : html`<div class="qr centred"></div>`}
    <div class="stack">
      <p>${t(name.trim() ? "hand-in.show" : "hand-in.name-first")}</p>
      <p class="typed" translate="no">${code ? nameAndDigits(code) : ""}</p>
      <div class="actions">${code ? copyButton(t("copy"), code, refresh) : ""}</div>
    </div>
  </section>`;
}

/**
 * Draws a result code so that the name keeps its own writing direction and the digits run left to
 * right.
 */
function nameAndDigits(code: string) {
  const gap = code.lastIndexOf(" ") + 1;
  return html`<bdi>${code.slice(0, gap).trim()}</bdi> <bdi dir="ltr">${code.slice(gap)}</bdi>`;
}
