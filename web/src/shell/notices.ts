import { html, type TemplateResult } from "lit-html";
import { savingTrouble } from "../platform/storage";
import { t } from "../text/text";
import { roundButton } from "../widgets/buttons";

/** Both parts are asked for at every drawing, so that they follow the language. */
interface Notice {
  message: () => string;
  button?: (() => TemplateResult) | undefined;
}

/** Messages above whatever screen is showing. They take room of their own, and last as long as it. */
export class Notices {
  private notices: Notice[] = [];

  constructor(private readonly changed: () => void) {}

  add(message: Notice["message"], button?: Notice["button"]): void {
    const others = this.notices.filter((each) => each.message() !== message());
    this.show([...others, { message, button }]);
  }

  clear(): void {
    if (this.notices.length) this.show([]);
  }

  template() {
    const trouble = savingTrouble();
    const draw = (notice: Notice) => {
      const close = () => this.show(this.notices.filter((each) => each !== notice));
      return html`<div class="notice spread-row" role="alert">
        <div><p>${notice.message()}</p>${notice.button?.()}</div>
        ${roundButton("close", t("close"), close)}
      </div>`;
    };
    return html`<div class="notices centred-stack">
      ${trouble ? html`<p class="not-saving" role="alert">${t(`storage.${trouble}`)}</p>` : ""}
      ${this.notices.map(draw)}
    </div>`;
  }

  private show(notices: Notice[]): void {
    this.notices = notices;
    queueMicrotask(this.changed); // the caller may be about to change the screen
  }
}
