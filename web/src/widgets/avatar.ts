import { html, svg } from "lit-html";

/** A cat, a bear, a rabbit and a frog: each seat has a shape as well as a colour. */
const EARS = [
  "M6 18 5 3l13 7zm28 0 1-15-13 7z",
  "M3 11a6.5 6.5 0 1 1 13 0 6.5 6.5 0 0 1-13 0zm21 0a6.5 6.5 0 1 1 13 0 6.5 6.5 0 0 1-13 0z",
  "M11 16C5-4 19-5 18 14zm18 0C35-4 21-5 22 14z",
  "M6 15a6.5 7 0 1 1 13 0zm15 0a6.5 7 0 1 1 13 0zM6 14h28v8H6z",
];
const FROG = 3;

export function avatar(seat: number, isBot: boolean) {
  const eyes = seat === FROG && !isBot ? { y: 14, x: 7.5 } : { y: 22, x: 6 };
  const head = isBot
    ? svg`<path d="M19 6h2v6h-2zM1 19h38v9H1z" /><circle cx="20" cy="5" r="3" /><rect x="5" y="11" width="30" height="26" rx="6" />`
    : svg`<path d=${EARS[seat] ?? ""} /><ellipse cx="20" cy="24" rx="16.5" ry=${seat === FROG ? 12 : 14.5} />`;
  return html`<svg class="avatar seat-${seat}" viewBox="0 0 40 40" aria-hidden="true">
    ${head}
    <circle class="eye" cx=${20 - eyes.x} cy=${eyes.y} r="2.2" />
    <circle class="eye" cx=${20 + eyes.x} cy=${eyes.y} r="2.2" />
    <path class="mouth" d=${isBot ? "M14 30h12" : seat === FROG ? "M11 25q9 7 18 0" : "M15 28.5q2.5 3 5 0 2.5 3 5 0"} />
  </svg>`;
}
