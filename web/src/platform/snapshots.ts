/**
 * When to make a snapshot of the engine, and whether to trust one.
 *
 * Making and restoring each count as a fault before they begin, and are forgiven when they end
 * well. So a tab that is killed on the way leaves its fault behind, and two end the trying.
 */

import type { ShortCut } from "../engine/client";
import { Connection } from "../engine/connection";
import type { SnapshotLocation } from "../offline/protocol";
import { members, read, savingTrouble, write } from "./storage";

const MOST_FAULTS = 2;
const MOST_INTERRUPTIONS = 3;
const IDLE_MS = 1000;
const LEAST_GIGABYTES = 2;
/** The script's name holds its content hash. A new release or browser gets a fresh chance. */
const OWNER = `${import.meta.url} ${navigator.userAgent}`;

interface Standing {
  faults: number;
  /** Where it lies, once there is one. */
  made: SnapshotLocation | undefined;
}

export class Snapshots implements ShortCut {
  private maker: Connection | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private interruptions = 0;
  /** In this visit, no more is restored after a failure, and no more made after an outcome. */
  private may = { restore: true, make: hasMemory() };
  private isRestoring = false;

  constructor() {
    addEventListener("pagehide", () => {
      this.stopMaking();
      this.end("abandoned");
    });
  }

  begin(): SnapshotLocation | undefined {
    const { made } = standing();
    if (!made || !this.may.restore || !hasMemory()) return undefined;
    this.isRestoring = takeRisk();
    // Those faults may be other tabs that are restoring right now, so it is not thrown away yet.
    return this.isRestoring ? made : undefined;
  }

  end(outcome: "worked" | "failed" | "abandoned"): void {
    if (!this.isRestoring) return;
    this.isRestoring = false;
    if (outcome === "worked") change({ faults: 0 });
    else if (outcome === "abandoned") forgive();
    else {
      this.may.restore = false;
      discard();
    }
  }

  /** Call it with the place for one while the page is idle, and without when it no longer is. */
  offer(spare: SnapshotLocation | undefined): void {
    if (!spare) this.stopMaking();
    else if (this.may.make && this.interruptions < MOST_INTERRUPTIONS) {
      this.timer ??= setTimeout(() => this.make(spare), IDLE_MS);
    }
  }

  private make(snapshot: SnapshotLocation): void {
    const { made, faults } = standing();
    if (made && faults >= MOST_FAULTS) discard();
    if (made || !takeRisk()) return;
    this.maker = new Connection({ type: "make-snapshot", snapshot }, ({ type }) => {
      if (type === "progress") return;
      this.maker?.close();
      this.maker = undefined;
      this.may.make = false;
      if (type !== "ready") return;
      forgive();
      change({ made: snapshot });
    });
  }

  private stopMaking(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (!this.maker) return;
    this.maker.close();
    this.maker = undefined;
    this.interruptions++;
    forgive();
  }
}

/** Only Chromium tells. Elsewhere the count of faults is the guard. */
function hasMemory(): boolean {
  return Number(Reflect.get(navigator, "deviceMemory") ?? Infinity) >= LEAST_GIGABYTES;
}

function standing(): Standing {
  const { owner, faults, made } = members(read("snapshot"));
  if (owner !== OWNER) return { faults: 0, made: undefined };
  return {
    faults: Number(faults) || 0,
    made: made instanceof Object ? (made as SnapshotLocation) : undefined,
  };
}

function change(part: Partial<Standing>): void {
  write("snapshot", JSON.stringify({ owner: OWNER, ...standing(), ...part }));
}

/** No risk is taken that cannot be written down. */
function takeRisk(): boolean {
  const { faults } = standing();
  if (faults >= MOST_FAULTS || savingTrouble()) return false;
  change({ faults: faults + 1 });
  return !savingTrouble();
}

function forgive(): void {
  change({ faults: Math.max(0, standing().faults - 1) });
}

function discard(): void {
  const { made } = standing();
  change({ made: undefined });
  if (made) remove(made).catch(() => {});
}

async function remove({ cacheName, address }: SnapshotLocation): Promise<void> {
  if (await caches.has(cacheName)) await (await caches.open(cacheName)).delete(address);
}
