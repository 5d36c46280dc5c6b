import { html, svg } from "lit-html";
import { clockText } from "../text/text";
import { clamp } from "./geometry";

export const LAST_SECONDS = 10;

export interface Time {
  elapsed: number;
  limit: number | null;
  running: boolean;
  /** What the glass holds, where that is not the whole limit. */
  sand?: number | null;
}

const GLASS = "M8 8C8 34 27 38 27 48S8 62 8 88h44c0-26-19-30-19-40S52 34 52 8z";

export function secondsLeft({ elapsed, limit }: Time): number | null {
  return limit === null ? null : Math.max(0, Math.ceil((limit - elapsed) / 1000));
}

export function isUrgent(time: Time): boolean {
  return time.running && (secondsLeft(time) ?? Infinity) <= LAST_SECONDS;
}

/** Counts down to a limit, and up where there is none. */
export function digits(time: Time) {
  const text = clockText(secondsLeft(time) ?? Math.floor(time.elapsed / 1000));
  return html`<span class="digits ${isUrgent(time) ? "urgent" : ""}" role="timer" translate="no">${text}</span>`;
}

export function hourglass(time: Time) {
  if (time.limit === null) return "";
  const fallen = clamp(1 - (time.limit - time.elapsed) / (time.sand ?? time.limit), 0, 1);
  // The bulb narrows, so the level sinks slowly at first and quickly at the end.
  const level = 48 - 32 * Math.sqrt(1 - fallen);
  const peak = 88 - 32 * Math.sqrt(fallen);
  return html`<svg class="hourglass ${isUrgent(time) ? "urgent" : ""}" viewBox="0 0 60 96" aria-hidden="true">
    <clipPath id="glass"><path d=${GLASS} /></clipPath>
    <path class="glass" d=${GLASS} />
    <g class="sand" clip-path="url(#glass)">
      <path d="M0 ${level.toFixed(1)}H60V48H0zM30 ${peak.toFixed(1)}l30 14v40H0v-40z" />
      ${time.running && fallen < 1 ? svg`<path class="stream" d="M30 47V88" stroke-dashoffset=${-time.elapsed / 125} />` : ""}
    </g>
    <path class="frame" d="M5 5h50M5 91h50" />
  </svg>`;
}
