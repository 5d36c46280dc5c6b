import { html } from "lit-html";
import { isNotSaving } from "../platform/storage";
import { t } from "../text/text";
import { roundButton } from "../widgets/buttons";

const SHOWN_MS = 20_000;

/** Messages above whatever screen is showing. */
export class Notices {
  private readonly texts = new Set<string>();

  constructor(private readonly changed: () => void) {}

  add(text: string): void {
    this.texts.add(text);
    this.changed();
  }

  /** For news that may come in play, where it must not cover the hourglass for long. */
  addBriefly(text: string, milliseconds = SHOWN_MS): void {
    this.add(text);
    setTimeout(() => this.remove(text), milliseconds);
  }

  clear(): void {
    if (!this.texts.size) return;
    this.texts.clear();
    this.changed();
  }

  template() {
    return html`<div class="notices">
      ${isNotSaving() ? html`<p class="not-saving" role="alert">${t("storage.failed")}</p>` : ""}
      ${[...this.texts].map(
        (text) =>
          html`<div class="notice" role="alert"><p>${text}</p>${roundButton("close", t("close"), () => this.remove(text))}</div>`,
      )}
    </div>`;
  }

  private remove(text: string): void {
    this.texts.delete(text);
    this.changed();
  }
}
