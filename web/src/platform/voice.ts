/** Speaking aloud, with the device's own voices only: the others send their text to a server. */

import { isIpad, isIphone } from "./device";

/** Apple lists its joke and robot voices among the real ones, and first. */
const ODD_VOICE = /speech\.synthesis\.voice|eloquence/i;

const synthesis = (): SpeechSynthesis | undefined => globalThis.speechSynthesis;

let hasSpoken = false;
let isUnlocked = !isIpad && !isIphone;

// Some browsers start to fetch the list only when they are first asked for it.
synthesis()?.getVoices();

/** The list may arrive late. There is one listener, the latest. */
export function whenVoicesChange(callback: () => void): void {
  if (synthesis()) speechSynthesis.onvoiceschanged = callback;
}

export function voiceFor(language: string): SpeechSynthesisVoice | undefined {
  const tagOf = ({ lang }: SpeechSynthesisVoice) => lang.replace("_", "-");
  const merit = (voice: SpeechSynthesisVoice) =>
    2 * Number(navigator.languages.includes(tagOf(voice))) +
    Number(voice.default) -
    4 * Number(ODD_VOICE.test(voice.voiceURI));
  return (synthesis()?.getVoices() ?? [])
    .filter((voice) => voice.localService && tagOf(voice).split("-")[0] === language)
    .sort((a, b) => merit(b) - merit(a))[0];
}

/** In place of whatever it is saying, so that nothing waits until it is out of date. */
export function speak(text: string, language: string): void {
  const voice = voiceFor(language);
  if (!voice) return;
  hush();
  hasSpoken = true;
  synthesis()?.speak(
    Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }),
  );
}

export function hush(): void {
  if (hasSpoken && (synthesis()?.speaking || synthesis()?.pending)) speechSynthesis.cancel();
}

/** Call it during a touch: iOS speaks later only if it has once been asked to in one. */
export function unlockVoice(language: string): void {
  if (isUnlocked || !voiceFor(language)) return;
  isUnlocked = true;
  speak("", language);
}
