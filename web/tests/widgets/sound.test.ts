import { afterEach, expect, test, vi } from "vitest";
import { settings } from "../../src/store/settings";
import { sound, stopSounds } from "../../src/widgets/sound";
import { SOUNDS } from "../../src/widgets/sound-library";

function mockAudio() {
  const heard = { sources: 0, contexts: 0 };
  class AudioNode {
    gain = { setValueAtTime() {}, linearRampToValueAtTime() {}, exponentialRampToValueAtTime() {} };
    connect = (next: unknown) => next;
    start = () => heard.sources++;
    stop() {}
  }
  for (const name of [
    "Oscillator",
    "AudioBufferSource",
    "BiquadFilter",
    "Gain",
    "DynamicsCompressor",
  ])
    vi.stubGlobal(`${name}Node`, AudioNode);
  vi.stubGlobal(
    "AudioContext",
    class {
      state = "running";
      constructor() {
        heard.contexts++;
      }
      createBuffer = () => ({ length: 1, copyToChannel() {} });
      close = async () => heard.contexts--;
    },
  );
  return heard;
}

function touchAndSnap() {
  dispatchEvent(new Event("pointerup"));
  sound("snap");
}

function setHidden(value: boolean) {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}

afterEach(() => {
  stopSounds();
  settings.muted = false;
  Reflect.deleteProperty(document, "hidden");
});

test("sound starts with a touch, and muting ends it and keeps it off", () => {
  const heard = mockAudio();
  const sources = SOUNDS.snap.notes.flat().length;
  sound("snap");
  touchAndSnap();
  expect(heard).toEqual({ sources, contexts: 1 });
  settings.muted = true;
  stopSounds();
  touchAndSnap();
  expect(heard).toEqual({ sources, contexts: 0 });
  settings.muted = false;
  touchAndSnap();
  expect(heard).toEqual({ sources: 2 * sources, contexts: 1 });
});

test.each([
  ["hidden", () => setHidden(true)],
  ["left", () => dispatchEvent(new Event("pagehide"))],
])("a page that is %s closes its context, and the next tap makes a new one", (_, leave) => {
  const heard = mockAudio();
  touchAndSnap();
  const { sources } = heard;
  leave();
  setHidden(false);
  sound("snap");
  expect(heard).toEqual({ sources, contexts: 0 });
  touchAndSnap();
  expect(heard).toEqual({ sources: 2 * sources, contexts: 1 });
});

test("the game plays despite the silent switch, and leaves other audio alone when muted", () => {
  mockAudio();
  const audioSession = { type: "auto" };
  vi.stubGlobal("navigator", { audioSession });
  touchAndSnap();
  expect(audioSession.type).toBe("playback");
  settings.muted = true;
  stopSounds();
  touchAndSnap();
  expect(audioSession.type).toBe("auto");
});

test("what a tile does is over at once, and nothing lasts much over two seconds", () => {
  const seconds = (name: keyof typeof SOUNDS) =>
    Math.max(...SOUNDS[name].notes.flat().map(({ start, length }) => start + length));
  for (const name of ["pick-up", "turn", "snap", "loose"] as const)
    expect(seconds(name)).toBeLessThan(0.15);
  for (const name of Object.keys(SOUNDS))
    expect(seconds(name as keyof typeof SOUNDS)).toBeLessThan(2.1);
});
