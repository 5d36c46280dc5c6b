/** WebRTC with no sockets: reliable channels between guests and a host, which can be cut. */

const DELAY_MS = 20;
/** Chromium reports a connection as failed after a cut of 15 to 17 seconds. */
const FAILING_MS = 16_000;

/** One guest's way to the host. What is sent during a cut arrives after it, in order. */
export class Line {
  private cutUntil = 0;
  /** The two ends of the latest connection. */
  ends: Connection[] = [];

  /** Cuts the line for a while. With `mayFail` off, only the game's heartbeat ever notices. */
  cut(milliseconds: number, mayFail = true): void {
    this.cutUntil = performance.now() + milliseconds;
    if (!mayFail || milliseconds <= FAILING_MS) return;
    for (const end of this.ends) setTimeout(() => end.fail(), FAILING_MS);
  }

  get isCut(): boolean {
    return performance.now() < this.cutUntil;
  }
}

const connections = new Map<string, Connection>();
let dialling: Line | undefined;

/** Runs `action`, and routes the connections that it makes over this line. */
export function over<T>(line: Line, action: () => T): T {
  dialling = line;
  try {
    return action();
  } finally {
    dialling = undefined;
  }
}

/** Stands in for `RTCPeerConnection`. */
export class Connection {
  static latest: Connection;
  connectionState = "new";
  iceGatheringState = "complete";
  onconnectionstatechange = () => {};
  localDescription: { sdp: string };
  private line = dialling;
  private other: Connection | undefined;
  private readonly inbox: (() => void)[] = [];
  private readonly channel = {
    readyState: "connecting",
    bufferedAmount: 0,
    onopen: () => {},
    onclose: () => {},
    onmessage: (_: { data: string }) => {},
    send: (data: string) => this.other?.receive(({ onmessage }) => onmessage({ data })),
  };

  constructor() {
    const name = `peer${connections.size}`;
    const lines = [`ice-ufrag:${name}`, "ice-pwd:secret", `fingerprint:sha-256 ${"AB".repeat(32)}`];
    this.localDescription = { sdp: lines.map((line) => `a=${line}\r\n`).join("") };
    connections.set(name, this);
    Connection.latest = this;
  }

  createDataChannel() {
    return this.channel;
  }

  async setLocalDescription() {}

  async setRemoteDescription({ type, sdp }: { type: string; sdp: string }) {
    const guest = connections.get(sdp.match(/ice-ufrag:(\w+)/)?.[1] ?? "");
    if (type !== "answer" || !guest || guest.connectionState === "closed") return;
    [this.other, guest.other, this.line] = [guest, this, guest.line];
    if (guest.line) guest.line.ends = [this, guest];
    for (const each of [this, guest]) {
      each.receive((channel) => Object.assign(channel, { readyState: "open" }).onopen());
    }
  }

  /** Closes this end. Messages that a cut still holds up are lost. */
  close() {
    if (this.connectionState === "closed") return;
    this.connectionState = this.channel.readyState = "closed";
    if (this.line?.isCut) this.other?.inbox.splice(0);
    else this.other?.receive(({ onclose }) => onclose());
  }

  fail() {
    if (this.connectionState === "closed") return;
    this.connectionState = "failed";
    this.onconnectionstatechange();
  }

  private receive(action: (channel: Connection["channel"]) => void) {
    this.inbox.push(() => this.connectionState === "closed" || action(this.channel));
    const deliver = () => (this.line?.isCut ? setTimeout(deliver, 100) : this.inbox.shift()?.());
    setTimeout(deliver, DELAY_MS);
  }
}
