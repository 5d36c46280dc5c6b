/** What is stored beside a save, so that the menu can offer the game before the engine is there. */

import type { BadgeView, Parameters, Worth } from "../engine/view";
import { dayOf } from "../platform/calendar";

export const LABEL_FORMAT = 4;

export interface Label {
  /** The game's settings, its seed included. */
  parameters: Parameters;
  /** The query that opened the game, or "" if the menu did. */
  link: string;
  clock: number;
  /** The round of a match, or the puzzle of a solo run; 0 before the first roll. */
  stage: number;
  /** How many puzzles of a solo run are solved. */
  solved: number;
  /** Where a practice stands on its ladder. */
  rung: number | null;
  over: boolean;
  /** Whether it is one puzzle of a finished run, played again. */
  replay: boolean;
  /** How much would be lost with the game. Null until the engine has seen an older release's game. */
  worth: Worth | null;
  /** The last point in the game at which there was something to record. */
  milestone: string | null;
  /** The last milestone that the records have taken in, and what that earned. */
  recorded: string | null;
  earned: BadgeView[];
}

export interface StoredLabel extends Label {
  frame: string;
  /** These three change only with progress. `updated` always grows, even if the clock goes back. */
  revision: string;
  updated: number;
  day: string;
}

export function readLabel(stored: Record<string, unknown>): StoredLabel | null {
  const second = stored.format === 1 ? fromFormat1(stored) : stored;
  const third = second.format === 2 ? fromFormat2(second) : second;
  const label = third.format === 3 ? fromFormat3(third) : third;
  const { format, parameters, link, frame, revision, day, clock, stage, updated, earned } = label;
  const isWhole =
    format === LABEL_FORMAT &&
    parameters instanceof Object &&
    [link, frame, revision, day, ...Object.values(parameters)].every(
      (text) => typeof text === "string",
    ) &&
    [clock, stage, label.solved].every(
      (count) => Number.isSafeInteger(count) && Number(count) >= 0,
    ) &&
    Number.isSafeInteger(updated) &&
    Array.isArray(earned) &&
    earned.every((badge) => badge instanceof Object);
  return isWhole ? (label as unknown as StoredLabel) : null;
}

/** Returns whether the records are known to hold all that the game has achieved. */
export function isRecorded({ worth, milestone, recorded }: Label): boolean {
  return worth !== null && (milestone === null || milestone === recorded);
}

function fromFormat3(label: Record<string, unknown>): Record<string, unknown> {
  return { ...label, format: 4, worth: null, rung: null, milestone: null };
}

function fromFormat2(label: Record<string, unknown>): Record<string, unknown> {
  return { ...label, format: 3, solved: Math.max(0, Number(label.stage) - 1) };
}

function fromFormat1({ address, tab, ...rest }: Record<string, unknown>): Record<string, unknown> {
  const added = { over: false, replay: false, recorded: null, earned: [] };
  const day = dayOf(Number(rest.updated));
  return {
    ...rest,
    ...added,
    format: 2,
    parameters: address,
    revision: `${tab} ${rest.updated}`,
    day,
  };
}
