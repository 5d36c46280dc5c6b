/** Sounds made in code, and vibration. Either may be absent or refused; then it is quiet. */

import { settings } from "../store/settings";

/** Hertz, and when it starts and how long it lasts, in seconds. */
type Note = [pitch: number, start: number, length: number];

interface Sound {
  wave: OscillatorType;
  notes: Note[];
  buzz?: number[];
}

const run = (pitches: number[], step: number, length: number): Note[] =>
  pitches.map((pitch, index) => [pitch, index * step, length]);

const SOUNDS = {
  "pick-up": { wave: "sine", notes: run([392, 523], 0.03, 0.07) },
  turn: { wave: "sine", notes: [[660, 0, 0.05]] },
  snap: { wave: "triangle", notes: run([330, 165], 0.02, 0.09), buzz: [12] },
  loose: { wave: "sine", notes: [[196, 0, 0.09]] },
  clear: { wave: "sine", notes: run([587, 494, 392, 330], 0.04, 0.08) },
  die: {
    wave: "triangle",
    notes: [0.45, 0.52, 0.8, 0.86, 0.93, 0.98].map((at, index) => [
      290 + 70 * (index % 3),
      at,
      0.04,
    ]),
    buzz: [0, 450, 20, 330, 15],
  },
  tick: { wave: "triangle", notes: [[988, 0, 0.05]], buzz: [8] },
  "time-up": { wave: "triangle", notes: run([392, 311, 233], 0.16, 0.3), buzz: [150] },
  ubongo: { wave: "triangle", notes: run([523, 659, 784, 1047], 0.1, 0.45), buzz: [30, 50, 70] },
  gems: { wave: "sine", notes: run([1319, 1568, 1976, 2637], 0.17, 0.4), buzz: [10, 160, 10] },
  draw: { wave: "sine", notes: run([784, 1175, 1568, 2093], 0.12, 0.3), buzz: [10] },
  beep: { wave: "square", notes: run([660, 880], 0.07, 0.06) },
  finale: { wave: "triangle", notes: run([523, 523, 659, 784, 659, 784, 1047], 0.13, 0.4) },
} satisfies Record<string, Sound>;

let audio: AudioContext | undefined;

// Browsers allow sound only once the player has touched the page.
for (const type of ["pointerup", "keydown"]) addEventListener(type, wake, { capture: true });

function wake(): void {
  if (settings.muted) return;
  try {
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  } catch {}
}

export function sound(
  name: keyof typeof SOUNDS,
  { semitones = 0, isSoft = false }: { semitones?: number | undefined; isSoft?: boolean } = {},
): void {
  if (settings.muted || !audio) return;
  const { wave, notes, buzz }: Sound = SOUNDS[name];
  if (buzz && !isSoft) navigator.vibrate?.(buzz);
  if (audio.state !== "running") return;
  for (const [frequency, start, length] of notes) {
    const at = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { type: wave, frequency, detune: 100 * semitones });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, at);
    volume.gain.linearRampToValueAtTime(isSoft || wave === "square" ? 0.06 : 0.18, at + 0.005);
    volume.gain.exponentialRampToValueAtTime(0.001, at + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}
