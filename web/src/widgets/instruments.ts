/** What sounds are made of: tones and bursts of noise that are struck, and die away. */

/** One tone or burst of noise, in hertz and seconds. A level of 1 is the loudest possible. */
export interface Strike {
  wave: "sine" | "triangle" | "noise";
  pitch: number;
  start: number;
  length: number;
  level: number;
}

/** One part of a note. Its pitch and length are multiples of the note's. */
type Overtone = [wave: Strike["wave"], pitch: number, length: number, level: number];

export type Instrument = (pitch: number, start?: number, loudness?: number) => Strike[];

/** Returns an instrument whose notes last this long and consist of these overtones. */
function instrument(seconds: number, ...overtones: Overtone[]): Instrument {
  return (pitch, start = 0, loudness = 1) =>
    overtones.map(([wave, ratio, share, level]) => ({
      wave,
      pitch: pitch * ratio,
      start,
      length: seconds * share,
      level: level * loudness,
    }));
}

// Wood and glass ring at pitches that are no whole multiples of the note.
export const wood = instrument(
  0.1,
  ["sine", 1, 1, 0.17],
  ["sine", 2.3, 0.5, 0.1],
  ["noise", 4, 0.3, 0.4],
);
export const glass = instrument(
  0.9,
  ["sine", 1, 1, 0.1],
  ["sine", 1.004, 0.8, 0.03],
  ["sine", 2.76, 0.4, 0.035],
);
export const marimba = instrument(
  0.7,
  ["triangle", 1, 1, 0.15],
  ["sine", 4, 0.25, 0.04],
  ["noise", 3, 0.04, 0.08],
);
export const drum = instrument(
  0.3,
  ["sine", 1, 1, 0.16],
  ["sine", 1.6, 0.5, 0.07],
  ["noise", 5, 0.2, 0.25],
);
export const shaker = instrument(0.09, ["noise", 1, 1, 0.2]);
export const bleep = instrument(0.14, ["triangle", 1, 1, 0.12], ["sine", 3, 1, 0.03]);

const ATTACK = 0.002;
const SILENT = 0.0005;

/**
 * Returns a function that plays strikes. All pass through one limiter, so that many do not crackle.
 */
export function speakerOf(audio: BaseAudioContext) {
  const limiter = new DynamicsCompressorNode(audio, {
    threshold: -9,
    knee: 3,
    ratio: 20,
    attack: 0,
    release: 0.1,
  });
  limiter.connect(audio.destination);
  const buffer = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1),
    0,
  );

  return (strikes: Strike[], semitones = 0, loudness = 1): void => {
    const now = audio.currentTime;
    for (const { wave, pitch, start, length, level } of strikes) {
      const [at, tuning] = [now + start, { frequency: pitch, detune: 100 * semitones }];
      const source =
        wave === "noise"
          ? new AudioBufferSourceNode(audio, { buffer })
          : new OscillatorNode(audio, { type: wave, ...tuning });
      const tuned =
        wave === "noise"
          ? source.connect(new BiquadFilterNode(audio, { type: "bandpass", Q: 1.5, ...tuning }))
          : source;
      const volume = new GainNode(audio, { gain: 0 });
      volume.gain.setValueAtTime(0, at);
      volume.gain.linearRampToValueAtTime(level * loudness, at + ATTACK);
      volume.gain.exponentialRampToValueAtTime(SILENT, at + length);
      tuned.connect(volume).connect(limiter);
      source.start(at);
      source.stop(at + length);
    }
  };
}
