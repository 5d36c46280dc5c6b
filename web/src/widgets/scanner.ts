/** `<ubongo-scanner>`: the camera, for as long as it is in the page. It fires `code` and `failed`. */

import { render } from "lit-html";
import { t } from "../text/text";
import { roundButton } from "./buttons";

const LOOK_MS = 120;
/** A code that stays in sight is reported once, though it may blur for this long. */
const FORGET_MS = 2500;
const LONGEST_SIDE = 1280;

export type CameraFailure = "refused" | "absent";

/** The id of the camera that was used last. The first scan takes the camera that faces away. */
let lastUsed: string | undefined;

class Scanner extends HTMLElement {
  private readonly video = Object.assign(document.createElement("video"), {
    muted: true,
    playsInline: true,
  });
  private readonly canvas = document.createElement("canvas");
  private readonly lastSeen = new Map<string, number>();
  private stream: MediaStream | undefined;
  /** Counts the stops, so that a scan that began before a stop can tell that it is over. */
  private stops = 0;

  connectedCallback(): void {
    this.draw([]);
    requestAnimationFrame(() => this.video.scrollIntoView({ block: "nearest" }));
    document.addEventListener("visibilitychange", this.followPage);
    this.followPage();
  }

  disconnectedCallback(): void {
    document.removeEventListener("visibilitychange", this.followPage);
    this.stop();
  }

  /**
   * Stops the camera while the page is hidden, and restarts it after. iOS would return it frozen.
   */
  private readonly followPage = () => {
    if (document.hidden) this.stop();
    else this.start(lastUsed ? [lastUsed, undefined] : [undefined]);
  };

  private stop(): void {
    this.stops++;
    release(this.stream);
  }

  /**
   * Starts to scan with the first of these cameras that opens. It stops the old camera first,
   * because a phone opens only one at a time.
   */
  private start(cameras: (string | undefined)[]): void {
    this.stop();
    const { stops } = this;
    const isOver = () => stops !== this.stops;
    this.scan(cameras, isOver).catch((error) => {
      if (!isOver()) this.fire("failed", isRefusal(error) ? "refused" : "absent");
    });
  }

  /** Opens a camera, and looks for QR codes in its frames until `isOver` returns true. */
  private async scan(cameras: (string | undefined)[], isOver: () => boolean): Promise<void> {
    const stream = await firstToOpen(cameras);
    if (isOver()) return release(stream);
    lastUsed = stream.getVideoTracks()[0]?.getSettings().deviceId;
    this.video.srcObject = this.stream = stream;
    const [{ decodeQR }, devices] = await Promise.all([
      import("qr/decode.js"),
      navigator.mediaDevices.enumerateDevices(), // complete only while a camera is open
      this.video.play(),
    ]);
    this.draw(devices.filter(({ kind }) => kind === "videoinput").map(({ deviceId }) => deviceId));
    while (!isOver()) {
      if (!stream.active) throw new Error("The camera has gone.");
      const frame = this.frame();
      try {
        if (frame) this.reportIfNew(decodeQR(frame));
      } catch {} // most frames hold no code
      await new Promise((resolve) => setTimeout(resolve, LOOK_MS));
    }
  }

  /** Draws the video, with a button to switch cameras if there are several. */
  private draw(cameras: string[]): void {
    const next = () => {
      const after = cameras.indexOf(lastUsed ?? "") + 1;
      const inTurn = [...cameras.slice(after), ...cameras.slice(0, after)];
      this.start(inTurn);
    };
    const other = cameras.length > 1 ? roundButton("again", t("camera.switch"), next) : "";
    render([this.video, other], this);
  }

  /**
   * Returns the video's present frame, scaled down if it is large, or undefined before the first.
   */
  private frame(): ImageData | undefined {
    const { video, canvas } = this;
    if (!video.videoWidth) return undefined;
    const scale = Math.min(1, LONGEST_SIDE / Math.max(video.videoWidth, video.videoHeight));
    canvas.width = video.videoWidth * scale;
    canvas.height = video.videoHeight * scale;
    const context = canvas.getContext("2d", { willReadFrequently: true });
    context?.drawImage(video, 0, 0, canvas.width, canvas.height);
    return context?.getImageData(0, 0, canvas.width, canvas.height);
  }

  /** Fires `code` for a decoded text, unless the same text was seen a moment ago. */
  private reportIfNew(text: string): void {
    const now = performance.now();
    const isNew = now - (this.lastSeen.get(text) ?? -Infinity) > FORGET_MS;
    this.lastSeen.set(text, now);
    if (isNew) this.fire("code", text);
  }

  private fire(type: string, detail: string): void {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}

/** Returns the stream of the first camera that opens. A listed camera may be busy or unplugged. */
async function firstToOpen([id, ...others]: (string | undefined)[]): Promise<MediaStream> {
  const which = id ? { deviceId: { exact: id } } : { facingMode: "environment" };
  const video = { ...which, width: { ideal: LONGEST_SIDE } };
  try {
    return await navigator.mediaDevices.getUserMedia({ video });
  } catch (error) {
    if (!others.length || isRefusal(error)) throw error;
    return firstToOpen(others);
  }
}

function isRefusal(error: unknown): boolean {
  return ["NotAllowedError", "SecurityError"].includes((error as Error).name);
}

/** Turns off the camera behind a stream. */
function release(stream: MediaStream | undefined): void {
  for (const track of stream?.getTracks() ?? []) track.stop();
}

customElements.define("ubongo-scanner", Scanner);
