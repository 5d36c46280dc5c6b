/** Sounds made in code, and vibration. Either may be absent or refused; then it is quiet. */

import { settings } from "../store/settings";
import { speakerOf } from "./instruments";
import { SCORES, type Score } from "./sound-scores";

const SOFT = 0.35;

let audio: AudioContext | undefined;
let play: ReturnType<typeof speakerOf> | undefined;

// Browsers allow sound only once the player has touched the page.
for (const type of ["pointerup", "keydown"]) addEventListener(type, wake, { capture: true });

function wake(): void {
  if (settings.muted) return;
  try {
    audio ??= new AudioContext();
    play ??= speakerOf(audio);
    if (audio.state !== "running") audio.resume().catch(() => {});
  } catch {}
}

/** Closes rather than suspends, or the rest of a sound would be heard after the next touch. */
export function stopSounds(): void {
  audio?.close().catch(() => {});
  audio = play = undefined;
}

export function sound(
  name: keyof typeof SCORES,
  { semitones = 0, isSoft = false }: { semitones?: number | undefined; isSoft?: boolean } = {},
): void {
  if (settings.muted || !audio) return;
  const { notes, buzz }: Score = SCORES[name];
  if (buzz && !isSoft) navigator.vibrate?.(buzz);
  if (audio.state === "running") play?.(notes.flat(), semitones, isSoft ? SOFT : 1);
}
