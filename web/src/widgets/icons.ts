import { html } from "lit-html";

/** Strokes on a 24 by 24 grid. The first six are the die's symbols. */
export const STROKES = {
  mountain: "M2.5 19 9.5 6l4 7.2L16 10l5.5 9z",
  river: "M3 9c3-5 6-2 9 0s6 3 9-2M3 17c3-5 6-2 9 0s6 3 9-2",
  sun: "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zm0-6v2.5m0 15V22M2 12h2.5m15 0H22M5 5l1.7 1.7m10.6 10.6L19 19M5 19l1.7-1.7M17.3 6.7 19 5",
  leaf: "M6 18C2 9 10 4 20 4c0 10-5 18-14 14zm-2.5 2.5L14 10",
  moon: "M11 3.5a8.6 8.6 0 1 0 9.5 10A7 7 0 0 1 11 3.5z",
  star: "m12 3 2.7 6 6.3.7-4.7 4.4 1.3 6.4-5.6-3.3-5.6 3.3 1.3-6.4L3 9.7 9.3 9z",
  play: "M8 5v14l11-7z",
  pause: "M7 5h2v14H7zm8 0h2v14h-2z",
  next: "M4 12h15m-6-7 7 7-7 7",
  back: "M20 12H5m6-7-7 7 7 7",
  skip: "M5 6v12l9-6zm13 0v12",
  again: "M19.5 12a7.5 7.5 0 1 1-2.5-5.6M18 2.5V7h-4.5",
  home: "M3 12 12 4l9 8M6 10v10h4v-6h4v6h4V10",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  flip: "M9 6v12H3zm6 0v12h6z",
  clear:
    "M20.5 3.5 14 10m-2.5-2.5 5 5-1.5 2-5.5-5.5zM9.5 9C7 11 5 12 2.5 12.5c1 4.5 4.5 8 9 9 .5-2.5 1.5-4.5 3.5-7M6 18l3-2.5",
  question: "M8 8.5C8 3 16.5 3.5 16 8.5c-.3 3-4 3-4 6.5m0 4.5v.1",
  plus: "M12 5v14M5 12h14",
  close: "m6 6 12 12M18 6 6 18",
  check: "m5 13 4.5 4.5L19 7",
  hourglass: "M6 3h12M6 21h12M7.5 3c0 7 4.5 6 4.5 9s-4.5 2-4.5 9m9-18c0 7-4.5 6-4.5 9s4.5 2 4.5 9",
  square: "M5 5h14v14H5zm7 0v14m-7-7h14",
  spare: "M2.5 8h11v11h-11zM8 8v11m9-14.5 5 1.3-1.3 5-5-1.3z",
  islands: "M2 5h8v14H2zm12 3h8v8h-8z",
  "one-side": "M8.5 3v9h-5zm7 0v9h5zM9 15.5l6 6m0-6-6 6",
  mixed: "M3 7h4l9 10h5m-3-3 3 3-3 3M3 17h4l2.5-2.8m4-4.4L16 7h5m-3-3 3 3-3 3",
  rush: "M9 3h12M9 21h12M10.5 3c0 7 4.5 6 4.5 9s-4.5 2-4.5 9m9-18c0 7-4.5 6-4.5 9s4.5 2 4.5 9M2 9h5m-4 3h6m-7 3h5",
  detour: "M7 21V3m0 13c0-6 4-7 12-7m-3-3.5L19.5 9 16 12.5",
  paw: "M12 12c-3 0-6 4-5.5 6.5S10 20 12 20s5 1 5.5-1.5S15 12 12 12zM4.5 9.5v2M9 4.5V7m6-2.5V7m4.5 2.5v2",
  sleep: "M4 11h8l-8 9h8m2-16h6l-6 7h6",
  grow: "M12 21V11m0 3C7 14 4 11 4 6c5 0 8 3 8 8zm0-3c0-5 3-8 8-8 0 5-3 8-8 8z",
  puzzle: "M4 4h8v8h8v8H4zm0 8h8v8",
  crown: "M4 18 3 7l5.5 4L12 5l3.5 6L21 7l-1 11z",
  bag: "M9.5 7 8 3h8l-1.5 4m-5 0C5 11 4 14 4 17s3 4 8 4 8-1 8-4-1-6-5.5-10z",
  podium: "M9 20V6h6v14M9 11H3v9h18v-6h-6",
  hotseat: "M4 9h15l-4-4m5 10H5l4 4",
  table: "M5 21V4h15v10H5m5-10v10m5-10v10M5 9h15",
  bot: "M5 9h14v11H5zm7 0V4M9.5 14v1m5-1v1M2 13v3m20-3v3",
  hint: "M9 17.5c0-3-3.5-4-3.5-8a6.5 6.5 0 0 1 13 0c0 4-3.5 5-3.5 8zM10 21h4",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zm10-2a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  flame: "M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-2 1-4 2.5-5 0 2 1 3 2 3 0-4 0-8 2.5-11z",
  calendar: "M4 6h16v15H4zm0 5h16M8 3v4m8-4v4m-5 8.5h2",
  practice: "M3 20h5v-5h5v-5h5V5h3",
  map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zm6-2v14m6-12v14",
  bolt: "M13 2 5 14h6l-1 8 9-13h-6z",
  scales: "M12 4v16m-4 0h8M5 7h14M5 7l-3 7c1 2.5 5 2.5 6 0zm14 0-3 7c1 2.5 5 2.5 6 0z",
  easier: "M12 4v15m-7-6 7 7 7-7",
  alike: "M5 9h14M5 15h14",
  harder: "M12 20V5m-7 6 7-7 7 7",
  more: "M4 6h16M4 12h16M4 18h16",
  down: "m6 9 6 6 6-6",
  left: "m15 5-7 7 7 7",
  right: "m9 5 7 7-7 7",
  pencil: "m4 20 1-5L16 4l4 4L9 19zm9.5-13.5 4 4",
  copy: "M9 9h11v12H9zM5 15H4V3h11v2",
  bin: "M4 7h16M9 7V3h6v4M6 7l1 14h10l1-14",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  save: "M12 3v12m-5-5 5 5 5-5M4 20h16",
  open: "M12 15V3M7 8l5-5 5 5M4 20h16",
  hand: "M9 14V4.5a1.7 1.7 0 0 1 3.4 0V10l6 1.5c2 5 0 10-5 10-4 0-5.5-2-9-7.5 1-1.5 3-1.5 4.6 1.5",
  sound: "M3 9.5v5h4l5 4.5V5L7 9.5zM15.5 9a4 4 0 0 1 0 6m2.5-9a8 8 0 0 1 0 12",
  mute: "M3 9.5v5h4l5 4.5V5L7 9.5zm13 0 5 5m0-5-5 5",
  expand: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  shrink: "M4 9h5V4m6 0v5h5m0 6h-5v5m-6 0v-5H4",
  devices: "M2.5 6h8v14h-8zm11-2h8v14h-8zM6 17.5h1m10-2h1",
  unplugged: "M3 9c5-5 13-5 18 0M6.5 13c3-3 8-3 11 0M12 18v.1M4 3l16 18",
  school: "M3 4h18v12H3zm4 17 2-5m8 5-2-5M7 8.5h6M7 12h10",
  camera: "M3 8h4l2-3h6l2 3h4v12H3zm9 2a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7z",
  qr: "M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h2v2m4-2v2m-6 4h2m2-2h2v2",
  undo: "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4",
  install:
    "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zm5 4.5v7M8.5 12h7",
};

export type Icon = keyof typeof STROKES;

const SOLID: Icon[] = ["play", "pause", "flip", "crown", "skip"];

export function icon(name: Icon) {
  return html`<svg class="icon ${SOLID.includes(name) ? "solid" : ""}" viewBox="0 0 24 24" aria-hidden="true"><path d=${STROKES[name]} /></svg>`;
}

/** One that the engine names. */
export function namedIcon(name: string) {
  return icon(name in STROKES ? (name as Icon) : "star");
}
