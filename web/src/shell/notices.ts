import { html, type TemplateResult } from "lit-html";
import { savingTrouble } from "../platform/storage";
import { t } from "../text/text";
import { roundButton } from "../widgets/buttons";

/** A message and perhaps a button. Both are functions, so that they follow a change of language. */
interface Notice {
  message: () => string;
  button?: (() => TemplateResult) | undefined;
}

/** The messages above the present screen. They cover nothing, and go when the screen is left. */
export class Notices {
  private notices: Notice[] = [];

  constructor(private readonly changed: () => void) {}

  /** Shows a message, in place of any other with the same words. */
  add(message: Notice["message"], button?: Notice["button"]): void {
    const others = this.notices.filter((each) => each.message() !== message());
    this.show([...others, { message, button }]);
  }

  clear(): void {
    if (this.notices.length) this.show([]);
  }

  /** Draws the messages, below a warning if progress cannot be saved. */
  template() {
    const trouble = savingTrouble();
    const draw = (notice: Notice) => {
      const close = () => this.show(this.notices.filter((each) => each !== notice));
      return html`<div class="notice spread-row" role="alert">
        <div class="flowing-row"><p>${notice.message()}</p>${notice.button?.()}</div>
        ${roundButton("close", t("close"), close)}
      </div>`;
    };
    return html`<div class="notices centred-stack">
      ${trouble ? html`<p class="not-saving" role="alert">${t(`storage.${trouble}`)}</p>` : ""}
      ${this.notices.map(draw)}
    </div>`;
  }

  /** Replaces the list of messages, and asks for a redraw. */
  private show(notices: Notice[]): void {
    this.notices = notices;
    queueMicrotask(this.changed); // the caller may be about to change the screen
  }
}
