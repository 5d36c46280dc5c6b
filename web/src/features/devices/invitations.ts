/** The host's invitations that nobody has answered yet. */

import type { Peer } from "./peer";

/**
 * How many earlier invitations stay valid. The host may have sent one to each guest in a message.
 */
const MAX_EARLIER = 3;

export interface Invitation {
  readonly id: number;
  readonly peer: Peer;
  seat: number;
}

export class Invitations<Each extends Invitation> {
  /** The invitation whose QR code is in the lobby. */
  shown: Each | null = null;
  private earlier: Each[] = [];
  private readonly expired = new Set<number>();

  /**
   * Retires the invitation on show, so that a new one is made. The last few stay valid, unless
   * `expireEarlier` is set.
   */
  renew(expireEarlier: boolean): void {
    const all = this.all;
    this.shown = null;
    this.earlier = expireEarlier ? [] : all.slice(-MAX_EARLIER);
    for (const { id, peer } of all.filter((each) => !this.earlier.includes(each))) {
      this.expired.add(id);
      peer.close();
    }
  }

  /** Removes and returns the open invitation with this id, or returns why there is none. */
  take(id: number): Each | "expired" | "used" {
    const found = this.all.find((each) => each.id === id);
    if (found) this.forget(found);
    return found ?? (this.expired.has(id) ? "expired" : "used");
  }

  forget(invitation: Each): void {
    if (this.shown === invitation) this.shown = null;
    this.earlier = this.earlier.filter((each) => each !== invitation);
  }

  private get all(): Each[] {
    return this.shown ? [...this.earlier, this.shown] : this.earlier;
  }
}
