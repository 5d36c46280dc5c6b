/** A WebRTC data channel to one other device on the same network, with no server of any kind. */

import { members } from "../../platform/storage";
import { withinNetwork } from "./sdp";

/**
 * How long the other end may be silent before the state changes. We go by silence because a channel
 * stays "open" long after its other end has gone.
 */
const SILENCE_SECONDS = { unsteady: 3, closed: 20 };
const ICE_GATHERING_TIMEOUT_MS = 2000;
const HEARTBEAT = "";
const MAX_BUFFERED_BYTES = 2_000_000;

export type PeerState = "pairing" | "open" | "unsteady" | "closed";

/** How much the other end may send before it is disconnected. */
export interface Limits {
  /** The length of one message. */
  characters: number;
  /** The number of messages in a second, on average. */
  perSecond: number;
  /** The number of messages at once. After an outage, all delayed messages arrive together. */
  burst: number;
}

export interface PeerListener {
  onMessage(message: unknown): void;
  /** Is called when the state changes, and when an attempt to connect fails. */
  onChange(): void;
}

/**
 * This device's end of the channel. To connect, call `offer` on the host, `answer` on the guest,
 * and `accept` on the host.
 */
export class Peer {
  state: PeerState = "pairing";
  hasOpened = false;
  /** Whether this end closed the channel because the other end went past its limits. */
  wasOverLimits = false;
  private readonly connection = new RTCPeerConnection({ iceServers: [] });
  private readonly channel = this.connection.createDataChannel("", { negotiated: true, id: 0 });
  private readonly timer = setInterval(() => this.tick(), 1000);
  private silentSeconds = 0;
  /** How many more messages the other end may send right now. */
  private allowance: number;

  constructor(
    private readonly limits: Limits,
    private readonly listener: PeerListener,
  ) {
    const { channel, connection } = this;
    this.allowance = limits.burst;
    channel.onopen = () => this.setState("open");
    channel.onclose = () => this.close();
    channel.onmessage = ({ data }) => this.receive(data);
    connection.onconnectionstatechange = () => {
      if (connection.connectionState !== "failed") return;
      // Chromium still connects if the reply is scanned later, so until then it is only reported.
      if (this.hasOpened) this.close();
      else listener.onChange();
    };
  }

  /** Returns the host's offer, as SDP text. */
  offer(): Promise<string> {
    return this.createLocalDescription();
  }

  /** Takes the host's offer, and returns the guest's answer. Both are SDP text. */
  async answer(sdp: string): Promise<string> {
    await this.connection.setRemoteDescription({ type: "offer", sdp: withinNetwork(sdp, "") });
    return this.createLocalDescription();
  }

  /** Takes the guest's answer, and starts to connect. */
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
    this.setState("closed");
  }

  /** Sends a last message, and closes the channel once the message has had time to arrive. */
  sendAndClose(farewell: object): void {
    this.send(farewell);
    this.state = "closed";
    setTimeout(() => this.close(), 500);
  }

  /**
   * Returns this device's offer or answer, once the browser has gathered its network addresses or
   * has run out of time to do so.
   */
  private async createLocalDescription(): Promise<string> {
    const { connection } = this;
    await connection.setLocalDescription();
    await new Promise<void>((resolve) => {
      connection.onicegatheringstatechange = () => {
        if (connection.iceGatheringState === "complete") resolve();
      };
      setTimeout(
        resolve,
        connection.iceGatheringState === "complete" ? 0 : ICE_GATHERING_TIMEOUT_MS,
      );
    });
    return connection.localDescription?.sdp ?? "";
  }

  /** Sends the text if the channel is open. Closes a channel whose backlog has grown too large. */
  private sendText(text: string): void {
    if (this.channel.bufferedAmount > MAX_BUFFERED_BYTES) this.close();
    else if (this.channel.readyState === "open") this.channel.send(text);
  }

  /** Passes a message to the listener, or closes the channel if the message breaks the limits. */
  private receive(data: unknown): void {
    if (this.state === "closed") return;
    this.silentSeconds = 0;
    this.allowance -= 1;
    if (typeof data !== "string" || data.length > this.limits.characters || this.allowance < 0) {
      this.wasOverLimits = true;
      this.close();
      return;
    }
    this.setState("open");
    if (data !== HEARTBEAT) this.listener.onMessage(members(data));
  }

  /**
   * Runs every second to refill the allowance, send a heartbeat and check for silence. Silence is
   * counted in ticks, so that this device's own sleep is not held against the other end.
   */
  private tick(): void {
    const { perSecond, burst } = this.limits;
    this.allowance = Math.min(burst, this.allowance + perSecond);
    if (this.state === "pairing") return;
    this.sendText(HEARTBEAT);
    this.silentSeconds += 1;
    if (this.silentSeconds > SILENCE_SECONDS.closed) this.close();
    else if (this.silentSeconds > SILENCE_SECONDS.unsteady) this.setState("unsteady");
  }

  private setState(state: PeerState): void {
    if (this.state === state || this.state === "closed") return;
    this.state = state;
    this.hasOpened ||= state === "open";
    this.listener.onChange();
  }
}
