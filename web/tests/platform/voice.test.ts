import { expect, test, vi } from "vitest";
import {
  ANDROID_FIREFOX,
  FakeSpeech,
  IPHONE,
  LINUX_FIREFOX,
  useBrowser,
  voice,
} from "../fake-speech";

async function device(voices?: FakeSpeech["voices"], userAgent = ANDROID_FIREFOX) {
  const speech = new FakeSpeech(voices);
  const browser = useBrowser(userAgent);
  return { speech, browser, ...(await import("../../src/platform/voice")) };
}

async function chosen(language: string, ...voices: FakeSpeech["voices"]) {
  const { speech, speak } = await device(voices);
  speak("Hello", language);
  return speech.queue[0]?.voice;
}

test("a voice on a server, or of another language, is never used", async () => {
  const remote = voice("mn-MN", { localService: false, default: true });
  expect(await chosen("mn", remote, voice("ru-RU"))).toBeUndefined();
});

test.each([
  ["en", "eng-US-f000"],
  ["en", "en_AU"],
  ["de", "deu-DEU-default"],
  ["mn", "mon"],
])("the language %s is found in the tag %s, beside unreadable tags", async (language, tag) => {
  expect(await chosen(language, voice(""), voice("?"), voice(tag))).toEqual(voice(tag));
});

test("the player's own region comes first, however its tag is written", async () => {
  const own = voice("eng-GB-f000");
  expect(await chosen("en", voice("eng-US-f000", { default: true }), own)).toBe(own);
});

test.each([
  { name: "Albert" },
  { name: "Bad News" },
  { name: "Grandma (English (United Kingdom))" },
  { name: "Glocken", voiceURI: "com.apple.speech.synthesis.voice.Bells" },
])("a joke voice comes last: $name", async (joke) => {
  const plain = voice("en-US", { name: "Samantha" });
  expect(await chosen("en", voice("en-GB", { ...joke, default: true }), plain)).toBe(plain);
});

test("the latest sentence is spoken when the list of voices arrives", async () => {
  const { speech, speak } = await device([]);
  speak("Old", "en");
  speak("New", "en");
  speech.deliver(voice("en-GB"));
  speech.deliver(voice("en-GB"), voice("de-DE"));
  speech.finish();
  vi.runAllTimers();
  expect(speech.said).toEqual(["New"]);
});

test("a sentence is dropped if it is hushed or out of date before the voices arrive", async () => {
  const { speech, speak, hush } = await device([]);
  speak("Hushed", "en");
  hush();
  speech.deliver(voice("en-GB"));
  speak("Veraltet", "de");
  vi.advanceTimersByTime(5000);
  speech.deliver(voice("de-DE"));
  expect(speech.said).toEqual([]);
});

test("voices are not asked for until there is something to say", async () => {
  const { speech, browser, speak, hush, unlockVoice } = await device(undefined, IPHONE);
  browser.userActivation.isActive = true;
  unlockVoice();
  hush();
  expect(speech.getVoices).not.toHaveBeenCalled();
  speak("Hello", "en");
  expect(speech.getVoices).toHaveBeenCalled();
});

test("speech is offered if there is a voice, and without asking in Firefox on Linux", async () => {
  const { mayHaveVoice } = await device();
  expect([mayHaveVoice("en"), mayHaveVoice("mn")]).toEqual([true, false]);
  const firefox = await device([], LINUX_FIREFOX);
  expect(firefox.mayHaveVoice("en")).toBe(true);
  expect(firefox.speech.getVoices).not.toHaveBeenCalled();
});

test("iOS is unlocked by the first tap, and not by a drag before it", async () => {
  const { speech, browser, speak, unlockVoice } = await device(undefined, IPHONE);
  unlockVoice();
  speak("Too early", "en");
  expect(speech.said).toEqual([]);
  browser.userActivation.isActive = true;
  unlockVoice();
  unlockVoice();
  browser.userActivation.isActive = false;
  speak("Hello", "en");
  expect(speech.said).toEqual(["", "Hello"]);
});

test.each([
  ["at once", 1],
  [100, 101],
  ["never", 500],
] as const)("a new sentence waits for a cancel that is reported: %s", async (report, wait) => {
  const { speech, speak } = await device();
  speech.reportsCancel = report;
  for (const text of ["First", "Second", "Third"]) speak(text, "en");
  vi.advanceTimersByTime(wait);
  expect(speech.texts).toEqual(["Third"]);
  vi.runAllTimers();
  speak("Fourth", "en");
  vi.advanceTimersByTime(wait);
  expect(speech.texts).toEqual(["Fourth"]);
});
