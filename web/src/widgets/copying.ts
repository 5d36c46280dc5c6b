/** Text for somebody else: a link as a QR code, and a button that copies. */

import { html } from "lit-html";
import { copy } from "../platform/share";
import { t } from "../text/text";
import { button } from "./buttons";
import { qrCode } from "./qr";

/** How long a button says "Copied". After that the clipboard may hold something else. */
const COPIED_MS = 4000;

let last: { text: string; isCopied: boolean } | null = null;

/** Copies a text to the clipboard, and remembers the outcome for `copyButton` to show. */
export async function copyNow(text: string, refresh: () => void): Promise<void> {
  const outcome = { text, isCopied: await copy(text) };
  last = outcome;
  refresh();
  if (!outcome.isCopied) return;
  setTimeout(() => {
    if (last === outcome) last = null;
    refresh();
  }, COPIED_MS);
}

/**
 * Draws a button that copies a text. If the clipboard refuses, it shows the text to copy by hand.
 */
export function copyButton(label: string, text: string, refresh: () => void) {
  const isCopied = last?.text === text ? last.isCopied : null;
  return html`${button(isCopied ? "check" : "copy", label, () => copyNow(text, refresh))}
    <span class="copied" role="status">${isCopied ? t("share.copied") : ""}</span>
    ${isCopied === false ? textToCopy(t("share.by-hand"), text) : ""}`;
}

/** Draws a read-only text box that selects its text when it gets the focus. */
export function textToCopy(label: string, text: string) {
  const selectAll = ({ target }: Event) => (target as HTMLTextAreaElement).select();
  return html`<label class="by-hand">${label}
    <textarea class="shared" readonly rows="3" .value=${text} @focus=${selectAll}></textarea>
  </label>`;
}

/** Draws a link as a QR code, with a button that copies `message`, which is the link by default. */
export function linkBox(link: string, refresh: () => void, message = link) {
  return html`<div class="link-box centred">
    ${qrCode(link)}
    <div class="actions">${copyButton(t("share.copy"), message, refresh)}</div>
  </div>`;
}
