/** The host's invitations that nobody has answered yet. */

import type { Peer } from "./peer";

/** Besides the one on show. One may have been sent to each guest in a message. */
const MOST_EARLIER = 3;

export interface Invitation {
  readonly id: number;
  readonly peer: Peer;
  seat: number;
}

export class Invitations<Each extends Invitation> {
  shown: Each | null = null;
  private earlier: Each[] = [];
  private readonly expired = new Set<number>();

  /** The next one on show is made afresh. Those before it stay good, unless they `areSpoilt`. */
  renew(areSpoilt: boolean): void {
    const all = this.all;
    [this.shown, this.earlier] = [null, areSpoilt ? [] : all.slice(-MOST_EARLIER)];
    for (const { id, peer } of all.filter((each) => !this.earlier.includes(each))) {
      this.expired.add(id);
      peer.close();
    }
  }

  /** Each can be taken once. */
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
