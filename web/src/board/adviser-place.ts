/** Finds room for a hint's speech bubble in a seat that is already laid out. */

import { type Box, centreOf, overlap, type Size } from "../widgets/geometry";
import type { SeatLayout } from "./layout";

/** What a hint's bubble has to hold. */
export interface Speech {
  pictures: number;
  /** Whether a picture shows the whole board, and so has to be larger than one of a tile. */
  hasBoards: boolean;
  letters: number;
}

/** The box of the animal and its bubble, and the sizes inside that box, all in pixels. */
export interface AdviserPlace extends Box {
  picture: number;
  font: number;
  animal: number;
  /** Whether the words are beside the pictures, and not below them. */
  isRow: boolean;
  /** Whether the bubble hides a cell, a tile or a button, so that a touch has to put it away. */
  isInTheWay: boolean;
}

/** What the bubble should leave in sight, the most important first. */
export interface Obstacles {
  cells: Box[];
  /** The tiles that the hint is about. */
  subjects: Box[];
  /** The other tiles, and the buttons. */
  others: Box[];
  /** What only repeats the board, as the plans of a building do. */
  copies: Box[];
}

type BubbleShape = Omit<AdviserPlace, "x" | "y" | "isInTheWay">;

/** The sizes to choose from. A picture of the whole board needs more pixels than one of a tile. */
const PICTURES = { fewBoards: [104, 88], manyBoards: [104, 88, 76, 66], tiles: [60, 44] };
const FEW_PICTURES = 3;
/** The rows of pictures above the words, and the words' width. The last is a low, wide strip. */
const STACKS = [
  { rows: 1, fontsWide: 9 },
  { rows: 2, fontsWide: 9 },
  { rows: 3, fontsWide: 9 },
  { rows: 1, fontsWide: 18 },
];
/** The bubble's padding and gaps, as in hint.css. */
const SPACE = 8;
/** The width of an average letter and the height of a line, in font sizes. */
const LETTER = 0.6;
const LINE = 1.15;
const TABLET_SEAT = 520;
/** The number of places that are tried along each side of the seat. */
const PLACES = 24;
/** The cost of hiding one square pixel of each kind of obstacle. */
const COST = { cells: 200, subjects: 40, others: 4, copies: 0.2, sets: 0.02 };
/** The cost of a square pixel that is off the card, and what a pixel more for each picture is worth. */
const OFF_THE_CARD = 0.01;
const WORTH_OF_PICTURE = 30;

/**
 * Returns the size and position for a hint's bubble that is readable and hides the least. `rem` is
 * the browser's font size.
 */
export function placeForAdviser(
  layout: SeatLayout,
  speech: Speech,
  obstacles: Obstacles,
  rem: number,
): AdviserPlace {
  const { seat, room, sets } = layout;
  const untidinessOfRow = (y: number, height: number) => Math.abs(y - room.y) + height;
  const untidiness = (place: Box) =>
    Math.abs(centreOf(place).x - centreOf(room).x) +
    untidinessOfRow(place.y, place.height) +
    OFF_THE_CARD * (place.width * place.height - overlap(place, room)) +
    (sets ? COST.sets * overlap(place, sets) : 0);
  let leader = { score: -Infinity, place: null as AdviserPlace | null };
  for (const shape of bubbleShapes(seat, speech, rem)) {
    const { width, height, picture } = shape;
    const xs = startPositions(seat.width, width, room.x, room.width);
    for (const y of startPositions(seat.height, height, room.y, room.height)) {
      // What a place hides can only lower its score, so most rows and places need no closer look.
      const worth = WORTH_OF_PICTURE * picture;
      if (worth - untidinessOfRow(y, height) <= leader.score) continue;
      const inRow = obstaclesUnder({ x: 0, y, width: seat.width, height }, obstacles);
      for (const x of xs) {
        const box = { x, y, width, height };
        const scoreIfClear = worth - untidiness(box);
        if (scoreIfClear <= leader.score) continue;
        const cost = costOfHiding(box, inRow);
        const score = scoreIfClear - cost;
        if (score > leader.score)
          leader = { score, place: { ...shape, x, y, isInTheWay: cost > 0 } };
      }
    }
  }
  return leader.place as AdviserPlace;
}

/** Returns the obstacles that a box hides any part of. */
function obstaclesUnder(box: Box, { cells, subjects, others, copies }: Obstacles): Obstacles {
  const isUnder = (obstacle: Box) => overlap(box, obstacle) > 0;
  return {
    cells: cells.filter(isUnder),
    subjects: subjects.filter(isUnder),
    others: others.filter(isUnder),
    copies: copies.filter(isUnder),
  };
}

/** Returns the area of the obstacles under a box, weighted by how much each kind matters. */
export function costOfHiding(box: Box, { cells, subjects, others, copies }: Obstacles): number {
  return (
    COST.cells * coveredArea(box, cells) +
    COST.subjects * coveredArea(box, subjects) +
    COST.others * coveredArea(box, others) +
    COST.copies * coveredArea(box, copies)
  );
}

/** Returns the arrangements of pictures and words that fit the seat, or else the whole seat. */
function bubbleShapes(
  seat: Size,
  { pictures, hasBoards, letters }: Speech,
  rem: number,
): BubbleShape[] {
  const isTablet = Math.min(seat.width, seat.height) >= TABLET_SEAT;
  const font = rem * (isTablet ? 1.25 : 0.94);
  const boards = pictures > FEW_PICTURES ? PICTURES.manyBoards : PICTURES.fewBoards;
  const sizes = hasBoards ? boards : PICTURES.tiles;
  const textWidth = letters * LETTER * font;
  const textHeight = (width: number) => Math.ceil(textWidth / width) * LINE * font;
  const candidates = sizes.flatMap((picture) => {
    const animal = isTablet ? 68 : 40;
    const bubbleAround = (width: number, height: number, isRow: boolean): BubbleShape => ({
      width: animal + width + 3 * SPACE,
      height: height + 2 * SPACE,
      picture,
      font,
      animal,
      isRow,
    });
    const lengthOfPictures = (count: number) => count * (picture + SPACE) - SPACE;
    const stacked = STACKS.map(({ rows, fontsWide }) => {
      const columns = Math.ceil(pictures / rows);
      const width = Math.max(lengthOfPictures(columns), Math.min(textWidth, fontsWide * font));
      const height = lengthOfPictures(Math.ceil(pictures / columns));
      return bubbleAround(width, height + SPACE / 2 + textHeight(width), false);
    });
    const inARow = [8, 12].map((fontsWide) => {
      const words = Math.min(textWidth, fontsWide * font);
      return bubbleAround(
        lengthOfPictures(pictures) + SPACE + words,
        Math.max(picture, textHeight(words)),
        true,
      );
    });
    return [...stacked, ...inARow];
  });
  const fitting = candidates.filter(
    ({ width, height }) => width <= seat.width && height <= seat.height,
  );
  const wholeSeat = {
    ...seat,
    picture: Math.min(...PICTURES.tiles),
    font,
    animal: 0,
    isRow: false,
  };
  return fitting.length ? fitting : [wholeSeat];
}

/**
 * Returns the positions to try for the bubble along one axis: evenly spread over the seat, and
 * lined up with the start, middle and end of the room on the card. `seat`, `bubble` and `room` are
 * lengths.
 */
function startPositions(seat: number, bubble: number, roomStart: number, room: number): number[] {
  const slack = seat - bubble;
  const spread = Array.from({ length: PLACES + 1 }, (_, step) => (slack * step) / PLACES);
  const linedUp = [0, 0.5, 1].map((share) => roomStart + share * (room - bubble));
  return [...spread, ...linedUp.filter((start) => start >= 0 && start <= slack)];
}

function coveredArea(box: Box, obstacles: Box[]): number {
  return obstacles.reduce((sum, other) => sum + overlap(box, other), 0);
}
