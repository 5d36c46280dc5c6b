/** Sounds made in code, and vibration. Either may be absent or refused; then it is quiet. */

import { settings } from "../store/settings";
import { speakerOf } from "./instruments";
import { SOUNDS, type Sound } from "./sound-library";

const SOFT = 0.35;

let audio: AudioContext | undefined;
let play: ReturnType<typeof speakerOf> | undefined;

// Browsers allow sound only once the player has touched the page.
for (const type of ["pointerup", "keydown"]) addEventListener(type, wake, { capture: true });

// After a lock or an app switch, iOS can leave a context frozen for good. The next tap makes a new one.
document.addEventListener("visibilitychange", () => document.hidden && stopSounds());
addEventListener("pagehide", stopSounds);

/**
 * Creates or resumes the audio context, unless sound is muted. It must run during a touch or key
 * press.
 */
function wake(): void {
  if (settings.muted) return;
  try {
    if (!audio) setAudioSession("playback");
    audio ??= new AudioContext();
    play ??= speakerOf(audio);
    if (audio.state !== "running") audio.resume().catch(() => {});
  } catch {}
}

/**
 * Closes the audio context. If it were suspended, the next touch would play the rest of a sound.
 */
export function stopSounds(): void {
  if (!audio) return;
  audio.close().catch(() => {});
  audio = play = undefined;
  setAudioSession("auto");
}

/** Tells Safari what kind of audio this is. Only "playback" is heard with the silent switch on. */
function setAudioSession(type: "playback" | "auto"): void {
  const session = Reflect.get(navigator, "audioSession");
  if (session) session.type = type;
}

/** Plays a sound and its vibration, unless muted. A soft sound is quieter and does not vibrate. */
export function sound(
  name: keyof typeof SOUNDS,
  { semitones = 0, isSoft = false }: { semitones?: number | undefined; isSoft?: boolean } = {},
): void {
  if (settings.muted || !audio) return;
  const { notes, buzz }: Sound = SOUNDS[name];
  if (buzz && !isSoft) navigator.vibrate?.(buzz);
  if (audio.state === "running") play?.(notes.flat(), semitones, isSoft ? SOFT : 1);
}
