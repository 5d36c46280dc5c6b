import { afterEach, expect, test, vi } from "vitest";
import "../../src/text/beyond-home";
import "../../src/widgets/scanner";

afterEach(() => document.body.replaceChildren());

/** A device with these cameras, the first of which faces away. */
async function scanWith(...cameras: string[]) {
  const opened: { id: string; active: boolean }[] = [];
  const getUserMedia = async ({ video }: { video: { deviceId?: { exact: string } } }) => {
    const id = video.deviceId?.exact ?? cameras[0] ?? "";
    if (id === "busy" || !cameras.includes(id)) throw new DOMException("", "NotReadableError");
    const track = {
      stop: () => Object.assign(stream, { active: false }),
      getSettings: () => ({ deviceId: id }),
    };
    const stream = { id, active: true, getTracks: () => [track], getVideoTracks: () => [track] };
    opened.push(stream);
    return stream;
  };
  const devices = cameras.map((deviceId) => ({ kind: "videoinput", deviceId }));
  const enumerateDevices = vi.fn(async () => [{ kind: "audioinput", deviceId: "" }, ...devices]);
  vi.stubGlobal("navigator", { mediaDevices: { getUserMedia, enumerateDevices } });
  vi.spyOn(HTMLMediaElement.prototype, "srcObject", "set").mockReturnValue();
  const scanner = document.body.appendChild(document.createElement("ubongo-scanner"));
  const filming = async () => {
    await new Promise((resolve) => setTimeout(resolve));
    await vi.dynamicImportSettled();
    return opened.filter(({ active }) => active).map(({ id }) => id);
  };
  await filming();
  return { scanner, filming, opened };
}

function setHidden(hidden: boolean) {
  vi.spyOn(document, "hidden", "get").mockReturnValue(hidden);
  document.dispatchEvent(new Event("visibilitychange"));
}

test("one camera offers no other", async () => {
  const { scanner, filming } = await scanWith("only");
  expect([await filming(), scanner.querySelector("button")]).toEqual([["only"], null]);
});

test("the cameras take turns, past one that will not open", async () => {
  const { scanner, filming } = await scanWith("back", "busy", "front");
  for (const next of ["front", "back"]) {
    scanner.querySelector<HTMLElement>("[aria-label='Other camera']")?.click();
    expect(await filming()).toEqual([next]);
  }
});

test("after an app switch the same camera is started afresh", async () => {
  const { scanner, filming, opened } = await scanWith("back", "busy", "front");
  scanner.querySelector("button")?.click();
  await filming();
  const before = opened.length;
  setHidden(true);
  expect(await filming()).toEqual([]);
  setHidden(false);
  expect([await filming(), opened.length]).toEqual([["front"], before + 1]);
});

test("a camera that opens after the scanner has gone is let go", async () => {
  const { scanner, filming } = await scanWith("only");
  setHidden(false);
  scanner.remove();
  expect(await filming()).toEqual([]);
});
