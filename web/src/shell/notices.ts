import { html } from "lit-html";
import { isNotSaving } from "../platform/storage";
import { t } from "../text/text";
import { roundButton } from "../widgets/buttons";

/** Asked at every drawing, so that it follows the language. */
type Message = () => string;

/** Messages above whatever screen is showing. They take room of their own, and last as long as it. */
export class Notices {
  private messages: Message[] = [];

  constructor(private readonly changed: () => void) {}

  add(message: Message): void {
    this.show([...this.messages.filter((each) => each() !== message()), message]);
  }

  clear(): void {
    if (this.messages.length) this.show([]);
  }

  template() {
    const notice = (message: Message) => {
      const close = () => this.show(this.messages.filter((each) => each !== message));
      return html`<div class="notice" role="alert"><p>${message()}</p>${roundButton("close", t("close"), close)}</div>`;
    };
    return html`<div class="notices">
      ${isNotSaving() ? html`<p class="not-saving" role="alert">${t("storage.failed")}</p>` : ""}
      ${this.messages.map(notice)}
    </div>`;
  }

  private show(messages: Message[]): void {
    this.messages = messages;
    queueMicrotask(this.changed); // the caller may be about to change the screen
  }
}
