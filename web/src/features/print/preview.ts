/** A large preview that shows one sheet at a time, and can be enlarged for reading. */

import { html } from "lit-html";
import { t } from "../../text/text";
import { roundButton } from "../../widgets/buttons";
import { icon } from "../../widgets/icons";
import { press } from "../../widgets/press";
import { sheetPicture } from "../../widgets/printout";

/** What the reader is looking at. The page keeps this between drawings. */
export interface Reading {
  /** The index of the sheet. It may be too high once there are fewer sheets. */
  sheet: number;
  isEnlarged: boolean;
}

interface Preview {
  /** The sheets as SVG text. */
  sheets: string[];
  /** Whether other sheets are being drawn, which will replace these. */
  isWaiting: boolean;
  reading: Reading;
  refresh(): void;
}

/** Draws the sheet that is being read, between the buttons that turn the pages. */
export function preview({ sheets, isWaiting, reading, refresh }: Preview) {
  const { isEnlarged } = reading;
  const count = sheets.length;
  const index = Math.min(reading.sheet, count - 1);
  const sheet = sheets[index];
  const turnBy = (step: number) => {
    reading.sheet = (index + step + count) % count;
    refresh();
  };
  const zoom = () => {
    reading.isEnlarged = !isEnlarged;
    refresh();
  };
  const zoomButton = isEnlarged
    ? roundButton("shrink", t("print.shrink"), zoom)
    : roundButton("expand", t("print.enlarge"), zoom);
  const turningButtons = html`
    <span class="turn-back" data-repeats>${roundButton("left", t("print.previous"), () => turnBy(-1))}</span>
    <span class="turn-on" data-repeats>${roundButton("right", t("print.next"), () => turnBy(1))}</span>`;
  const caption = isWaiting
    ? html`${icon("hourglass")}${t("print.waiting")}`
    : t("print.page", { number: index + 1, total: count });
  return html`<div class="print-preview ${isEnlarged ? "enlarged" : ""}">
    <div class="sheet-frame" role="group" aria-label=${t("print.preview")} tabindex=${isEnlarged ? 0 : -1}>
      <div class="previews ${isWaiting ? "outdated" : ""}" aria-hidden="true" translate="no" ${press(zoom)}>${sheet && sheetPicture(sheet)}</div>
    </div>
    ${count > 1 ? turningButtons : ""}
    ${sheet ? html`<span class="sheet-zoom">${zoomButton}</span>` : ""}
    <p class="sheet-number centred-row" role="status">${caption}</p>
  </div>`;
}
