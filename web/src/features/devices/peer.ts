/** A WebRTC data channel to one other device on the same network, with no server of any kind. */

import { members } from "../../platform/storage";
import { withinNetwork } from "./sdp";

/** In seconds. A channel stays "open" long after its other end has gone, so silence decides. */
const SILENCE = { unsteady: 3, closed: 20 };
const GATHERING_MS = 2000;
const HEARTBEAT = "";
const MOST_BUFFERED = 2_000_000;

export type PeerState = "pairing" | "open" | "unsteady" | "closed";

/** What the other end may send. Past that, it is cut off. */
export interface Limits {
  characters: number;
  perSecond: number;
  /** All that was held up by an outage comes at once. */
  burst: number;
}

export interface PeerListener {
  heard(message: unknown): void;
  changed(): void;
}

export class Peer {
  state: PeerState = "pairing";
  hasOpened = false;
  /** Whether this end closed the channel because the other end went past its limits. */
  wasOverLimits = false;
  private readonly connection = new RTCPeerConnection({ iceServers: [] });
  private readonly channel = this.connection.createDataChannel("", { negotiated: true, id: 0 });
  private readonly timer = setInterval(() => this.tick(), 1000);
  private silence = 0;
  private allowance: number;

  constructor(
    private readonly limits: Limits,
    private readonly listener: PeerListener,
  ) {
    const { channel, connection } = this;
    this.allowance = limits.burst;
    channel.onopen = () => this.become("open");
    channel.onclose = () => this.close();
    channel.onmessage = ({ data }) => this.hear(data);
    connection.onconnectionstatechange = () => {
      if (connection.connectionState !== "failed") return;
      // Chromium still connects if the reply is scanned later, so until then it is only reported.
      if (this.hasOpened) this.close();
      else listener.changed();
    };
  }

  /** The host's first step. */
  offer(): Promise<string> {
    return this.describe();
  }

  /** The guest's. */
  async answer(sdp: string): Promise<string> {
    await this.connection.setRemoteDescription({ type: "offer", sdp: withinNetwork(sdp, "") });
    return this.describe();
  }

  /** The host's second. */
  accept(answer: string): Promise<void> {
    const sdp = withinNetwork(answer, this.connection.localDescription?.sdp ?? "");
    return this.connection.setRemoteDescription({ type: "answer", sdp });
  }

  send(message: object): void {
    this.sendText(JSON.stringify(message));
  }

  close(): void {
    clearInterval(this.timer);
    this.connection.close();
    this.become("closed");
  }

  /** Closes once what has been sent has had time to arrive. */
  part(farewell: object): void {
    this.send(farewell);
    this.state = "closed";
    setTimeout(() => this.close(), 500);
  }

  private async describe(): Promise<string> {
    const { connection } = this;
    await connection.setLocalDescription();
    await new Promise<void>((resolve) => {
      connection.onicegatheringstatechange = () => {
        if (connection.iceGatheringState === "complete") resolve();
      };
      setTimeout(resolve, connection.iceGatheringState === "complete" ? 0 : GATHERING_MS);
    });
    return connection.localDescription?.sdp ?? "";
  }

  private sendText(text: string): void {
    if (this.channel.bufferedAmount > MOST_BUFFERED) this.close();
    else if (this.channel.readyState === "open") this.channel.send(text);
  }

  private hear(data: unknown): void {
    if (this.state === "closed") return;
    this.silence = 0;
    if (typeof data !== "string" || data.length > this.limits.characters || --this.allowance < 0) {
      this.wasOverLimits = true;
      this.close();
      return;
    }
    this.become("open");
    if (data !== HEARTBEAT) this.listener.heard(members(data));
  }

  /** Ticks are counted, not the clock, so that a device's own sleep is not held against the other. */
  private tick(): void {
    const { perSecond, burst } = this.limits;
    this.allowance = Math.min(burst, this.allowance + perSecond);
    if (this.state === "pairing") return;
    this.sendText(HEARTBEAT);
    if (++this.silence > SILENCE.closed) this.close();
    else if (this.silence > SILENCE.unsteady) this.become("unsteady");
  }

  private become(state: PeerState): void {
    if (this.state === state || this.state === "closed") return;
    this.state = state;
    this.hasOpened ||= state === "open";
    this.listener.changed();
  }
}
