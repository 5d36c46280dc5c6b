/** A field in which a code is typed or pasted, or scanned with the camera. */

import "./scanner";
import { html } from "lit-html";
import { t } from "../text/text";
import { button, roundButton } from "./buttons";
import { note } from "./note";
import type { CameraFailure } from "./scanner";

/** The state of a code field, which its page keeps between drawings. */
export interface CodeEntry {
  camera: "off" | "on" | CameraFailure;
  /** What became of the last code. */
  outcome: { words(): string; isGood: boolean } | null;
}

interface CodeField {
  label: string;
  /**
   * A sample code for the placeholder. Without it codes are too long to type, so the camera comes
   * first.
   */
  example?: string;
  entry: CodeEntry;
  /**
   * Hands a code in, and resolves with whether it was accepted. A refused code stays in the field.
   */
  take(code: string): Promise<boolean>;
  /** Whether pasted lines go to `take` together. Otherwise one of them is the code. */
  takesLists?: boolean;
  refresh(): void;
}

/** The key code of a key that an input method has already handled. */
const COMPOSING = 229;
/** A longer paste that is refused stays on the clipboard only, as it would stall the field. */
const LONGEST_TO_MEND = 10_000;

export const newEntry = (): CodeEntry => ({ camera: "off", outcome: null });

/** Draws a text field and a camera button for entering a code, and the outcome of the last code. */
export function codeField({ label, example, entry, take, takesLists, refresh }: CodeField) {
  const { camera, outcome } = entry;
  const turnCamera = (to: CodeEntry["camera"]) => {
    entry.camera = to;
    refresh();
  };

  /**
   * Hands in the typed or pasted text. It empties the field on success, and else keeps the text.
   */
  async function submit({ target }: Event, pasted?: string): Promise<void> {
    const input = fieldBeside(target);
    const text = pasted ?? input?.value;
    if (!input || !text?.trim()) return;
    const typed = input.value;
    const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
    const isTaken = await takeAny(takesLists || lines.length < 2 ? [text] : [...lines, text]);
    if (input.value !== typed) return;
    if (isTaken) input.value = "";
    else if (text.length <= LONGEST_TO_MEND) input.value = lines.join(" ");
  }

  /** Tries each code until one is accepted, and returns whether any was. */
  async function takeAny(codes: string[]): Promise<boolean> {
    for (const code of codes) if (await take(code)) return true;
    return false;
  }

  /** Hands in a paste of several lines at once, since the field would lose the line breaks. */
  function paste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text").trim() ?? "";
    if (!/[\r\n]/.test(text)) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = event.target as HTMLInputElement;
    const [before, after] = [value.slice(0, selectionStart ?? 0), value.slice(selectionEnd ?? 0)];
    // What was typed before the paste is handed in too, as lines of its own.
    void submit(event, takesLists ? [before, text, after].filter(Boolean).join("\n") : text);
  }

  const typing = html`<div class="typing shelf">
    <label class="labelled">${label}<input
      type="text"
      data-reply
      placeholder=${example ?? ""}
      autocomplete="off"
      autocorrect="off"
      spellcheck="false"
      enterkeyhint="go"
      @keydown=${(event: KeyboardEvent) => isEnter(event) && submit(event)}
      @paste=${paste}
    ></label>
    ${roundButton("check", t("code.enter"), submit)}
  </div>`;
  const look = example || camera !== "off" ? "" : "primary";
  const scanner = html`<ubongo-scanner
    @code=${({ detail }: CustomEvent<string>) => take(detail)}
    @failed=${({ detail }: CustomEvent<CameraFailure>) => turnCamera(detail)}
  ></ubongo-scanner>`;
  const filming = html`
    ${camera === "on" ? button("close", t("camera.off"), () => turnCamera("off")) : button("camera", t("camera.on"), () => turnCamera("on"), look)}
    <p class="outcome ${outcome?.isGood ? "good" : "bad"}" role="status">${outcome?.words()}</p>
    ${camera === "on" ? scanner : ""}
    ${camera === "on" || camera === "off" ? "" : note("camera", t(`camera.${camera}`))}`;
  return html`<div class="code-field stack">${example ? [typing, filming] : [filming, typing]}</div>`;
}

/**
 * Puts a code into the field beside the pressed button and focuses it, so that it can be corrected.
 */
export function mend({ target }: Event, code: string): void {
  const input = fieldBeside(target);
  if (!input) return;
  input.value = code;
  input.focus();
}

/** Returns the code input that shares a box with an element. */
function fieldBeside(target: EventTarget | null) {
  const around = (target as Element).closest(".code-field, .box");
  return around?.querySelector<HTMLInputElement>("[data-reply]");
}

/**
 * Returns whether a key is Enter, other than the Enter that confirms an input method's word. Safari
 * sends that one after the composition has ended.
 */
function isEnter({ key, isComposing, keyCode }: KeyboardEvent): boolean {
  return key === "Enter" && !isComposing && keyCode !== COMPOSING;
}
