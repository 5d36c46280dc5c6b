/** `<ubongo-scanner>`: the camera, for as long as it is in the page. It fires `code` and `failed`. */

const LOOK_MS = 120;
/** A code that stays in sight is reported once, though it may blur for this long. */
const FORGET_MS = 2500;
const LONGEST_SIDE = 1280;

export type CameraFailure = "refused" | "absent";

class Scanner extends HTMLElement {
  private readonly video = Object.assign(document.createElement("video"), {
    muted: true,
    playsInline: true,
  });
  private readonly canvas = document.createElement("canvas");
  private readonly lastSeen = new Map<string, number>();
  private stream: MediaStream | undefined;

  connectedCallback(): void {
    this.append(this.video);
    requestAnimationFrame(() => this.video.scrollIntoView({ block: "nearest" }));
    this.scan().catch((error) => {
      const isRefused = ["NotAllowedError", "SecurityError"].includes(error?.name);
      if (this.isConnected) this.tell("failed", isRefused ? "refused" : "absent");
    });
  }

  disconnectedCallback(): void {
    for (const track of this.stream?.getTracks() ?? []) track.stop();
  }

  private async scan(): Promise<void> {
    const video = { facingMode: "environment", width: { ideal: LONGEST_SIDE } };
    this.stream = await navigator.mediaDevices.getUserMedia({ video });
    if (!this.isConnected) return this.disconnectedCallback();
    this.video.srcObject = this.stream;
    const [{ decodeQR }] = await Promise.all([import("qr/decode.js"), this.video.play()]);
    while (this.isConnected) {
      if (!this.stream.active) throw new Error("The camera has gone.");
      const frame = this.frame();
      try {
        if (frame) this.see(decodeQR(frame));
      } catch {} // most frames hold no code
      await new Promise((resolve) => setTimeout(resolve, LOOK_MS));
    }
  }

  private frame(): ImageData | undefined {
    const { video, canvas } = this;
    if (!video.videoWidth || document.hidden) return undefined;
    const scale = Math.min(1, LONGEST_SIDE / Math.max(video.videoWidth, video.videoHeight));
    canvas.width = video.videoWidth * scale;
    canvas.height = video.videoHeight * scale;
    const context = canvas.getContext("2d", { willReadFrequently: true });
    context?.drawImage(video, 0, 0, canvas.width, canvas.height);
    return context?.getImageData(0, 0, canvas.width, canvas.height);
  }

  private see(text: string): void {
    const now = performance.now();
    const isNew = now - (this.lastSeen.get(text) ?? -Infinity) > FORGET_MS;
    this.lastSeen.set(text, now);
    if (isNew) this.tell("code", text);
  }

  private tell(type: string, detail: string): void {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}

customElements.define("ubongo-scanner", Scanner);
