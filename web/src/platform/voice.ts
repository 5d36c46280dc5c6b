/**
 * Speaks sentences aloud, one at a time.
 *
 * Only voices that claim to run on the device are used. Android makes that claim for every voice,
 * so a caller must never pass text that a person has typed.
 */

import { isIpad, isIphone } from "./device";

/** Apple lists joke and robot voices first. Safari marks them in the URI; other browsers do not. */
const ODD_URI = /speech\.synthesis\.voice|eloquence/i;
const ODD_NAMES = new Set(
  `Albert,Bad News,Bahh,Bells,Boing,Bubbles,Cellos,Deranged,Eddy,Flo,Fred,Good News,Grandma,Grandpa,
  Hysterical,Jester,Junior,Kathy,Organ,Pipe Organ,Princess,Ralph,Reed,Rocko,Sandy,Shelley,Superstar,
  Trinoids,Whisper,Wobble,Zarvox`.split(/,\s*/),
);
/** A sentence that has waited this long for a voice is out of date. */
const LONGEST_WAIT_MS = 2000;
/** Some browsers never report that a cancelled sentence has ended. */
const LONGEST_CANCEL_MS = 500;

const synthesis = (): SpeechSynthesis | undefined => globalThis.speechSynthesis;

/** Whether asking for voices may make the browser show a warning bar, as Firefox on Linux does. */
export const warnsAboutVoices = /X11.*Firefox/.test(navigator.userAgent);

let isUnlocked = !isIpad && !isIphone;
/** The sentence that waits for a voice, or for the end of the sentence before it. */
let waiting: { text: string; language: string; since: number } | undefined;
/** The sentence that the browser has been given and has not finished. */
let current: SpeechSynthesisUtterance | undefined;
let isCancelled = false;

/** Sets the one callback for when the list of voices arrives or changes. */
export function whenVoicesChange(callback: () => void): void {
  if (synthesis()) speechSynthesis.onvoiceschanged = callback;
}

/** Returns whether to offer speech. A browser that may warn is taken to have a voice. */
export function mayHaveVoice(language: string): boolean {
  return warnsAboutVoices || voiceFor(language) !== undefined;
}

/** Says a sentence in place of whatever is being said or waits to be said. */
export function speak(text: string, language: string): void {
  hush();
  if (!isUnlocked) return;
  waiting = { text, language, since: performance.now() };
  synthesis()?.addEventListener?.("voiceschanged", speakWaiting);
  speakWaiting();
}

/** Stops the sentence that is being spoken, and drops the one that waits. */
export function hush(): void {
  waiting = undefined;
  if (!current || isCancelled) return;
  isCancelled = true;
  finishAfter(current, LONGEST_CANCEL_MS);
  synthesis()?.cancel();
}

/** Lets iOS speak from now on, if this is called during a tap. A drag or long press is no tap. */
export function unlockVoice(): void {
  if (isUnlocked || !navigator.userActivation?.isActive) return;
  isUnlocked = true;
  synthesis()?.speak(new SpeechSynthesisUtterance(""));
}

/** Speaks the waiting sentence, if it is still fresh, a voice exists and nothing else is spoken. */
function speakWaiting(): void {
  if (!waiting || current || performance.now() - waiting.since > LONGEST_WAIT_MS) return;
  const voice = voiceFor(waiting.language);
  if (!voice) return;
  const utterance = new SpeechSynthesisUtterance(waiting.text);
  const ended = () => finishAfter(utterance, 0);
  Object.assign(utterance, { voice, lang: voice.lang, onend: ended, onerror: ended });
  waiting = undefined;
  current = utterance;
  isCancelled = false;
  synthesis()?.speak(utterance);
}

/**
 * Marks a sentence as finished after a delay, and then starts the next. The delay is needed because
 * Safari drops a sentence that follows `cancel()` at once.
 */
function finishAfter(utterance: SpeechSynthesisUtterance, milliseconds: number): void {
  setTimeout(() => {
    if (current !== utterance) return;
    current = undefined;
    speakWaiting();
  }, milliseconds);
}

/**
 * Returns the best on-device voice for a language. Joke voices come last; the player's own region,
 * and then the default voice, come first.
 */
function voiceFor(language: string): SpeechSynthesisVoice | undefined {
  const merit = (voice: SpeechSynthesisVoice) =>
    2 * Number(navigator.languages.includes(localeOf(voice).join("-"))) +
    Number(voice.default) -
    4 * Number(isOdd(voice));
  return (synthesis()?.getVoices() ?? [])
    .filter((voice) => voice.localService && localeOf(voice)[0] === language)
    .sort((a, b) => merit(b) - merit(a))[0];
}

/** Returns a voice's language and region. Android writes `en-US` as `en_US` or `eng-US-f000`. */
function localeOf({ lang }: SpeechSynthesisVoice): string[] {
  const [language = "", region = ""] = lang.split(/[-_]/);
  try {
    return [new Intl.Locale(language).language, region];
  } catch {
    return [];
  }
}

/** Returns whether a voice is one of Apple's joke or robot voices. */
function isOdd({ name, voiceURI }: SpeechSynthesisVoice): boolean {
  const nameWithoutLanguage = name.replace(/ \(.*/, "");
  return ODD_URI.test(voiceURI) || ODD_NAMES.has(nameWithoutLanguage);
}
