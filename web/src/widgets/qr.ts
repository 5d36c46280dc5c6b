import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { encodeQR } from "qr";
import { t } from "../text/text";

/** Readers need this many light modules round a code. */
const QUIET = 4;
/** Past this, the modules are too fine for a phone to read off a screen. */
const MOST_CHARACTERS = 1700;
/** Texts up to this long get stronger error correction. */
const STURDY_CHARACTERS = 200;

/**
 * Returns a QR code's rows without the border, true where dark. A text that is too long gives none.
 */
export function qrRows(text: string): boolean[][] {
  if (text.length > MOST_CHARACTERS) return [];
  const ecc = text.length > STURDY_CHARACTERS ? "low" : "medium";
  const rows = encodeQR(text, "raw", { ecc, border: QUIET });
  return rows.slice(QUIET, -QUIET).map((row) => row.slice(QUIET, -QUIET));
}

export function qrCode(text: string) {
  return html`<div class="qr centred">${guard([text], () => picture(text, qrRows(text)))}</div>`;
}

/** Draws a QR code from its rows, or says that the text was too long for one. */
function picture(text: string, rows: boolean[][]) {
  if (!rows.length) return html`<p>${t("qr.too-long")}</p>`;
  const side = rows.length + 2 * QUIET;
  const squares = rows.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return html`<svg data-qr=${text} viewBox="${-QUIET} ${-QUIET} ${side} ${side}" role="img" aria-label="QR">
    <path d=${squares.join("")} shape-rendering="crispEdges" />
  </svg>`;
}
