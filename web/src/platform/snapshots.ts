/**
 * Decides when to make a snapshot of the engine, and whether to trust one.
 *
 * Making or restoring a snapshot can kill the tab. So each attempt is stored as a fault before it
 * begins, and the fault is taken back if it ends well. After two faults we stop trying.
 */

import type { SnapshotStart } from "../engine/client";
import { Connection } from "../engine/connection";
import type { SnapshotLocation } from "../offline/protocol";
import { members, read, savingTrouble, write } from "./storage";

const MOST_FAULTS = 2;
const MOST_INTERRUPTIONS = 3;
const IDLE_MS = 1000;
const LEAST_GIGABYTES = 2;
/** The script's name holds its content hash. A new release or browser gets a fresh chance. */
const OWNER = `${import.meta.url} ${navigator.userAgent}`;

/** What local storage holds about this release's snapshot. */
interface SnapshotRecord {
  faults: number;
  /** Where the snapshot is stored, once there is one. */
  made: SnapshotLocation | undefined;
}

export class Snapshots implements SnapshotStart {
  private maker: Connection | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private interruptions = 0;
  /**
   * What is still allowed in this visit. Restoring stops after a failure, and making after one try.
   */
  private may = { restore: true, make: hasEnoughMemory() };
  private isRestoring = false;

  constructor() {
    addEventListener("pagehide", () => {
      this.stopMaking();
      this.end("abandoned");
    });
  }

  /**
   * Returns the snapshot to start from, or undefined if there is none or restoring is too risky.
   */
  begin(): SnapshotLocation | undefined {
    const { made } = readRecord();
    if (!made || !this.may.restore || !hasEnoughMemory()) return undefined;
    this.isRestoring = recordAttempt();
    // Those faults may be other tabs that are restoring right now, so it is not thrown away yet.
    return this.isRestoring ? made : undefined;
  }

  /** Records how a restore turned out. A snapshot that failed is deleted. */
  end(outcome: "worked" | "failed" | "abandoned"): void {
    if (!this.isRestoring) return;
    this.isRestoring = false;
    if (outcome === "worked") updateRecord({ faults: 0 });
    else if (outcome === "abandoned") takeBackFault();
    else {
      this.may.restore = false;
      discard();
    }
  }

  /**
   * Schedules a snapshot to be made at `target`, since the page is idle. Pass undefined when the
   * page is busy again, which cancels the making.
   */
  offer(target: SnapshotLocation | undefined): void {
    if (!target) this.stopMaking();
    else if (this.may.make && this.interruptions < MOST_INTERRUPTIONS) {
      this.timer ??= setTimeout(() => this.make(target), IDLE_MS);
    }
  }

  /**
   * Makes a snapshot in a second worker, unless one exists. One with too many faults is deleted.
   */
  private make(snapshot: SnapshotLocation): void {
    const { made, faults } = readRecord();
    if (made && faults >= MOST_FAULTS) discard();
    if (made || !recordAttempt()) return;
    this.maker = new Connection({ type: "make-snapshot", snapshot }, ({ type }) => {
      if (type === "progress") return;
      this.maker?.close();
      this.maker = undefined;
      this.may.make = false;
      if (type !== "ready") return;
      takeBackFault();
      updateRecord({ made: snapshot });
    });
  }

  /** Cancels a snapshot that is scheduled or being made, without counting a fault. */
  private stopMaking(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (!this.maker) return;
    this.maker.close();
    this.maker = undefined;
    this.interruptions++;
    takeBackFault();
  }
}

/**
 * Returns false if the device reports too little memory for snapshots. Only Chromium reports it.
 */
function hasEnoughMemory(): boolean {
  return Number(Reflect.get(navigator, "deviceMemory") ?? Infinity) >= LEAST_GIGABYTES;
}

/** Returns the stored record, or an empty one if another release or browser wrote it. */
function readRecord(): SnapshotRecord {
  const { owner, faults, made } = members(read("snapshot"));
  if (owner !== OWNER) return { faults: 0, made: undefined };
  return {
    faults: Number(faults) || 0,
    made: made instanceof Object ? (made as SnapshotLocation) : undefined,
  };
}

function updateRecord(part: Partial<SnapshotRecord>): void {
  write("snapshot", JSON.stringify({ owner: OWNER, ...readRecord(), ...part }));
}

/**
 * Stores a fault in advance of an attempt, and returns whether the attempt may go ahead. It may not
 * after too many faults, or if the fault cannot be stored.
 */
function recordAttempt(): boolean {
  const { faults } = readRecord();
  if (faults >= MOST_FAULTS || savingTrouble()) return false;
  updateRecord({ faults: faults + 1 });
  return !savingTrouble();
}

function takeBackFault(): void {
  updateRecord({ faults: Math.max(0, readRecord().faults - 1) });
}

/** Forgets the snapshot, and deletes it from the cache. */
function discard(): void {
  const { made } = readRecord();
  updateRecord({ made: undefined });
  if (made) remove(made).catch(() => {});
}

async function remove({ cacheName, address }: SnapshotLocation): Promise<void> {
  if (await caches.has(cacheName)) await (await caches.open(cacheName)).delete(address);
}
