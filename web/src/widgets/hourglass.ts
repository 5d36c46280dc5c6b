import { html, svg } from "lit-html";
import { clockText } from "../text/text";
import { clamp } from "./geometry";
import { paths } from "./hourglass.svg?artwork";

export const LAST_SECONDS = 10;

/** The state of a clock, in milliseconds. */
export interface Time {
  elapsed: number;
  limit: number | null;
  running: boolean;
  /** The time that a full glass stands for, if that is not `limit`. */
  sand?: number | null;
}

export function secondsLeft({ elapsed, limit }: Time): number | null {
  return limit === null ? null : Math.max(0, Math.ceil((limit - elapsed) / 1000));
}

/** Returns whether a running clock is in its last seconds. */
export function isUrgent(time: Time): boolean {
  return time.running && (secondsLeft(time) ?? Infinity) <= LAST_SECONDS;
}

/** Draws the time as digits. They count down to a limit, or up if there is no limit. */
export function digits(time: Time) {
  const text = clockText(secondsLeft(time) ?? Math.floor(time.elapsed / 1000));
  return html`<span class="digits ${isUrgent(time) ? "urgent" : ""}" role="timer" translate="no">${text}</span>`;
}

/** Draws an hourglass whose sand shows the time left. A clock without a limit gets none. */
export function hourglass(time: Time) {
  if (time.limit === null) return "";
  const fallen = clamp(1 - (time.limit - time.elapsed) / (time.sand ?? time.limit), 0, 1);
  // The bulb narrows, so the level sinks slowly at first and quickly at the end.
  const level = 48 - 32 * Math.sqrt(1 - fallen);
  const peak = 88 - 32 * Math.sqrt(fallen);
  return html`<svg class="hourglass ${isUrgent(time) ? "urgent" : ""}" viewBox="0 0 60 96" aria-hidden="true">
    <clipPath id="glass"><path d=${paths.glass} /></clipPath>
    <path class="glass" d=${paths.glass} />
    <g class="sand" clip-path="url(#glass)">
      <path d="M0 ${level.toFixed(1)}H60V48H0zM30 ${peak.toFixed(1)}l30 14v40H0v-40z" />
      ${time.running && fallen < 1 ? svg`<path class="stream" d=${paths.stream} stroke-dashoffset=${-time.elapsed / 125} />` : ""}
    </g>
    <path class="frame" d=${paths.frame} />
  </svg>`;
}
