/** A label is a summary stored beside a save, so that home can list games before Python loads. */

import { FIRST_PERSON } from "../engine/catalogue";
import type { BadgeView, MilestoneView, Parameters, Worth } from "../engine/view";
import { dayOf } from "../platform/calendar";
import { frameName } from "../platform/host-page";

export const LABEL_FORMAT = 4;

export interface Label {
  /** The game's settings, its seed included. */
  parameters: Parameters;
  /** The ids of the people whose game this is, as the engine has given them. */
  owners: string[];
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
  /** Whether the game is one puzzle from a review or from My box, and leads back to that page. */
  replay: boolean;
  /** How much would be lost with the game. Null until the engine has seen an older release's game. */
  worth: Worth | null;
  /** The last point in the game at which there was something to record. */
  milestone: MilestoneView | null;
  /** The last milestone that the records have taken in, and what that earned. */
  recorded: MilestoneView | null;
  earned: BadgeView[];
}

export interface StoredLabel extends Label {
  frame: string;
  /** A random word that changes with progress, and when a tab opens the game. */
  revision: string;
  /** The time of the last progress. It always grows, even if the device's clock is set back. */
  updated: number;
  /** The day of the last progress. */
  day: string;
}

type Members = Record<string, unknown>;

/** Returns the label of a game that is about to start. */
export function newLabel(parameters: Parameters, link: string, replay: boolean): Label {
  return {
    parameters,
    owners: [],
    link,
    replay,
    clock: 0,
    stage: 0,
    solved: 0,
    rung: null,
    over: false,
    worth: null,
    milestone: null,
    recorded: null,
    earned: [],
  };
}

/** Returns a stored label in today's format, or null if it is damaged or from a newer release. */
export function readLabel(stored: Members): StoredLabel | null {
  let label = stored;
  if (label.format === 1) label = fromFormat1(label);
  if (label.format === 2) label = fromFormat2(label);
  if (label.format === 3) label = fromFormat3(label);
  return isUsable(label) ? (label as unknown as StoredLabel) : null;
}

/** Returns whether the players' records are known to hold all that the game has achieved. */
export function isRecorded({ worth, milestone, recorded }: Label): boolean {
  const hasEngineSeenIt = worth !== null;
  return hasEngineSeenIt && (milestone === null || isSameMilestone(milestone, recorded));
}

export function isSameMilestone(one: MilestoneView | null, other: MilestoneView | null): boolean {
  return one?.reached === other?.reached && String(one?.new_twists) === String(other?.new_twists);
}

/** Returns whether a label has today's format, and the right types in the members that must be there. */
function isUsable(label: Members): boolean {
  const { parameters, owners, earned } = label;
  if (label.format !== LABEL_FORMAT || !(parameters instanceof Object)) return false;
  if (!Array.isArray(owners) || !Array.isArray(earned)) return false;
  const texts = [label.link, label.frame, label.revision, label.day, ...owners];
  const counts = [label.clock, label.stage, label.solved];
  return (
    [...texts, ...Object.values(parameters)].every((text) => typeof text === "string") &&
    counts.every((count) => Number.isSafeInteger(count) && Number(count) >= 0) &&
    Number.isSafeInteger(label.updated) &&
    earned.every((badge) => badge instanceof Object)
  );
}

/** Upgrades a label to format 4. The engine fills in the null members when it inspects the save. */
function fromFormat3(label: Members): Members {
  return {
    ...label,
    format: 4,
    frame: namesNoHostPage(label.frame) ? frameName : label.frame,
    owners: ownersInFormat3(Object(label.parameters)),
    recorded: milestoneInFormat3(label.recorded),
    earned: Array.isArray(label.earned) ? label.earned.map(badgeInFormat3) : label.earned,
    worth: null,
    rung: null,
    milestone: null,
  };
}

/**
 * Returns whether a frame is named as the first release named a plain iframe, such as "0".
 * Nothing says which page such a game was played on, so the page that finds the game takes it.
 */
function namesNoHostPage(frame: unknown): boolean {
  return typeof frame === "string" && frame !== "" && !frame.includes("#");
}

/** Returns a game's owners from its parameters, where labels up to format 3 kept them. */
function ownersInFormat3({ people, owner }: Members): unknown[] {
  if (people === undefined) return [FIRST_PERSON];
  return [...String(people).split(","), owner].filter(Boolean);
}

/** Reads a milestone that was stored as words, such as "solved spare" or "met islands spare". */
function milestoneInFormat3(stored: unknown): MilestoneView | null {
  if (typeof stored !== "string") return null;
  const [first = "", ...twists] = stored.split(" ");
  return { reached: first === "met" ? null : first, new_twists: twists };
}

const STOPS_IN_A_LAND = 30;

/** Adds `offer` or `voids_verdict` to a badge. Format 3 implied them by the badge's words. */
function badgeInFormat3(badge: Members | null): Members | null {
  if (badge?.words === "journey.easier") {
    const stop = Number(badge.count);
    return { ...badge, offer: { land: Math.floor((stop - 1) / STOPS_IN_A_LAND), stop } };
  }
  return badge?.words === "verdict.rehearsed" ? { ...badge, voids_verdict: true } : badge;
}

/** Upgrades a label to format 3, taking every puzzle before the current one to be solved. */
function fromFormat2(label: Members): Members {
  return { ...label, format: 3, solved: Math.max(0, Number(label.stage) - 1) };
}

/** Upgrades a label to format 2. Format 1 was only ever written for unfinished games. */
function fromFormat1({ address, tab, ...rest }: Members): Members {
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
