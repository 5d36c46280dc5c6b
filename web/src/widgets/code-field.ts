/** The two ways in for a code: the camera, and typing or pasting. */

import "./scanner";
import { html } from "lit-html";
import { t } from "../text/text";
import { button, roundButton } from "./buttons";
import { note } from "./note";
import type { CameraFailure } from "./scanner";

/** What a page remembers for its field. */
export interface CodeEntry {
  camera: "off" | "on" | CameraFailure;
  /** What became of the last code. */
  outcome: { words(): string; isGood: boolean } | null;
}

interface CodeField {
  label: string;
  /** What a code looks like. One that has none is too long to type, so the camera comes first. */
  example?: string;
  entry: CodeEntry;
  /** Says whether the code was taken. One that was not stays in the field, to be mended. */
  take(code: string): Promise<boolean>;
  redraw(): void;
}

export const newEntry = (): CodeEntry => ({ camera: "off", outcome: null });

export function codeField({ label, example, entry, take, redraw }: CodeField) {
  const { camera, outcome } = entry;
  const turnCamera = (to: CodeEntry["camera"]) => {
    entry.camera = to;
    redraw();
  };

  /** Pasted lines are a code each. */
  async function submit({ target }: Event, pasted?: string): Promise<void> {
    const input = (target as Element).closest(".code-field")?.querySelector("input");
    if (!input) return;
    const typed = input.value;
    const codes = (pasted ?? typed).split(/[\r\n]+/).filter((line) => line.trim());
    for (const code of codes) {
      if (await take(code)) continue;
      if (input.value === typed) input.value = code;
      return;
    }
    if (input.value === typed) input.value = "";
  }

  function paste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text").trim() ?? "";
    if (!/[\r\n]/.test(text)) return;
    event.preventDefault();
    void submit(event, text);
  }

  const typing = html`<div class="typing">
    <label class="labelled">${label}<input
      type="text"
      data-reply
      placeholder=${example ?? ""}
      autocomplete="off"
      autocorrect="off"
      spellcheck="false"
      enterkeyhint="go"
      @keydown=${(event: KeyboardEvent) => event.key === "Enter" && submit(event)}
      @paste=${paste}
    ></label>
    ${roundButton("check", t("code.enter"), submit)}
  </div>`;
  const look = example || camera !== "off" ? "" : "primary";
  const filming = html`
    ${camera === "on" ? button("close", t("camera.off"), () => turnCamera("off")) : button("camera", t("camera.on"), () => turnCamera("on"), look)}
    <p class="outcome ${outcome?.isGood ? "good" : "bad"}" role="status">${outcome?.words()}</p>
    ${
      camera === "on"
        ? html`<ubongo-scanner
            @code=${({ detail }: CustomEvent<string>) => take(detail)}
            @failed=${({ detail }: CustomEvent<CameraFailure>) => turnCamera(detail)}
          ></ubongo-scanner>`
        : camera === "off"
          ? ""
          : note("camera", t(`camera.${camera}`))
    }`;
  return html`<div class="code-field">${example ? [typing, filming] : [filming, typing]}</div>`;
}
