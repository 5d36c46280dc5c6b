/** A mock of `speechSynthesis` that has the faults of Safari before version 27. */

import { vi } from "vitest";

class Utterance {
  voice?: unknown;
  onend?: () => void;
  onerror?: () => void;
  constructor(readonly text: string) {}
}

export function voice(lang: string, more: Partial<SpeechSynthesisVoice> = {}) {
  const name = more.name ?? lang;
  return { lang, name, voiceURI: name, localService: true, default: false, ...more };
}

export class FakeSpeech extends EventTarget {
  /** The sentences that are being said or wait to be said. */
  queue: Utterance[] = [];
  /** The text of every sentence that has been accepted. */
  said: string[] = [];
  /** When a cancelled sentence reports its end: in `cancel()`, after some milliseconds, or never. */
  reportsCancel: "at once" | number | "never" = 20;
  private isCancelling = false;

  constructor(public voices = [voice("en-GB")]) {
    super();
    vi.useFakeTimers();
    vi.stubGlobal("SpeechSynthesisUtterance", Utterance);
    vi.stubGlobal("speechSynthesis", this);
  }

  getVoices = vi.fn(() => this.voices);

  get texts(): string[] {
    return this.queue.map(({ text }) => text);
  }

  speak(utterance: Utterance): void {
    if (this.isCancelling) return;
    this.queue.push(utterance);
    this.said.push(utterance.text);
  }

  cancel(): void {
    const cancelled = this.queue.splice(0);
    const { reportsCancel } = this;
    const report = () => {
      for (const utterance of cancelled) utterance.onerror?.();
    };
    this.isCancelling = true;
    const delay = typeof reportsCancel === "number" ? reportsCancel : 0;
    setTimeout(() => Object.assign(this, { isCancelling: false }), delay);
    if (reportsCancel === "at once") report();
    else if (reportsCancel !== "never") setTimeout(report, delay);
  }

  finish(): void {
    for (const utterance of this.queue.splice(0)) utterance.onend?.();
  }

  deliver(...voices: FakeSpeech["voices"]): void {
    this.voices = voices;
    this.dispatchEvent(new Event("voiceschanged"));
  }
}

export const IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Safari/604.1";
export const LINUX_FIREFOX =
  "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0";
export const ANDROID_FIREFOX =
  "Mozilla/5.0 (Android 14; Tablet; rv:140.0) Gecko/140.0 Firefox/140.0";

/** Makes the modules that are imported from now on see this browser. */
export function useBrowser(userAgent: string) {
  const browser = {
    userAgent,
    vendor: "",
    languages: ["en-GB"],
    userActivation: { isActive: false },
  };
  vi.stubGlobal("navigator", browser);
  vi.resetModules();
  return browser;
}
