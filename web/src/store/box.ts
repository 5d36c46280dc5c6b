/**
 * Stores My box: which boxed game the family owns, and what they have said about each box. Nothing
 * is cached, and each change starts from the stored text, because another tab may change that too.
 */

import {
  BOX_FORMAT,
  BOX_LAYOUT,
  BOX_TILES,
  BOXES,
  type BoxEntry,
  MOST_OUTLINES,
} from "../engine/box-catalogue";
import type { Cell } from "../engine/view";
import { members, read, write } from "../platform/storage";
import { fitted } from "./layout";
import { isNewerThan } from "./newer-formats";

export type BoxName = BoxEntry["name"];

/** One place in the box, and the tile that the owner has there. */
export interface Slot {
  /** The name of the tile that the box usually has in this place. */
  usual: string;
  /** The name of the owner's tile, which is the usual tile or its mirror image. */
  name: string;
  /** The names of the tiles that may be in this place: the usual tile, and any mirror image. */
  options: string[];
  isLost: boolean;
}

/** A box as its owner has described it. */
export interface OwnedBox {
  name: BoxName;
  grid: string;
  slots: Slot[];
  /** The names of the tiles that the owner has. After a swap, a name may be there twice. */
  tiles: string[];
  /** The names of the tiles that are lost. */
  lost: string[];
  /** The measured side of a cell in millimetres, or null if the owner has not measured it. */
  cell: number | null;
  /** The outlines that were painted before, the newest first, each in the top left corner. */
  outlines: Cell[][];
}

/** What is stored about one box. Null means that the owner has not said. */
interface Notes {
  lost: string[] | null;
  swapped: string[] | null;
  cell: number | null;
  outlines: string[];
}

type Stored = { chosen: BoxName | null; paper: string | null } & Record<BoxName, Notes>;

const KEY = "box";
const MICROMETRES_IN_MM = 1000;

/** Stands in for the stored text while that is a newer release's, until the page is closed. */
let unsaved: string | null = null;

/** Returns whether a newer release stored My box. Its text is neither read nor overwritten. */
export function isBoxNewer(): boolean {
  return isNewerThan(BOX_FORMAT, KEY);
}

/** Returns the box that the owner has chosen, or null if they have not chosen yet. */
export function chosenBox(): OwnedBox | null {
  const { chosen } = readStored();
  return chosen && ownedBox(chosen);
}

/** Returns a box with all that the owner has said about it, whether or not it is chosen. */
export function ownedBox(name: BoxName): OwnedBox {
  const { grid, tiles } = BOXES.find((box) => box.name === name) as BoxEntry;
  const { lost, swapped, cell, outlines } = readStored()[name];
  const slots = tiles.map((usual) => {
    const mirrorImage = BOX_TILES[usual]?.mirror_image;
    return {
      usual,
      name: mirrorImage && swapped?.includes(usual) ? mirrorImage : usual,
      options: mirrorImage ? [usual, mirrorImage] : [usual],
      isLost: lost?.includes(usual) ?? false,
    };
  });
  return {
    name,
    grid,
    slots,
    tiles: slots.filter((slot) => !slot.isLost).map((slot) => slot.name),
    lost: slots.filter((slot) => slot.isLost).map((slot) => slot.name),
    cell: cell === null ? null : cell / MICROMETRES_IN_MM,
    outlines: outlines.map(cellsOf),
  };
}

export function chooseBox(chosen: BoxName): void {
  store({ ...readStored(), chosen });
}

/** Notes whether the tile in a slot is lost. */
export function markLost(box: BoxName, { usual }: Slot, isLost: boolean): void {
  changeNotes(box, ({ lost }) => ({ lost: withMember(lost, usual, isLost) }));
}

/** Puts the usual block or its mirror image into a slot. */
export function putInSlot(box: BoxName, { usual }: Slot, name: string): void {
  changeNotes(box, ({ swapped }) => ({ swapped: withMember(swapped, usual, name !== usual) }));
}

/** Keeps the measured side of a cell, in millimetres. Null forgets the measurement. */
export function keepCellSize(box: BoxName, millimetres: number | null): void {
  const cell = millimetres === null ? null : Math.round(millimetres * MICROMETRES_IN_MM);
  changeNotes(box, () => ({ cell }));
}

/** Puts an outline first among those painted before. If the list is full, the oldest goes. */
export function rememberOutline(box: BoxName, cells: Cell[]): void {
  if (!cells.length) return;
  changeNotes(box, ({ outlines }) => ({
    outlines: [...new Set([pictureOf(cells), ...outlines])].slice(0, MOST_OUTLINES),
  }));
}

export function forgetOutline(box: BoxName, cells: Cell[]): void {
  const forgotten = pictureOf(cells);
  changeNotes(box, ({ outlines }) => ({
    outlines: outlines.filter((outline) => pictureOf(cellsOf(outline)) !== forgotten),
  }));
}

/** Returns the paper that the owner last chose, or null if they have not chosen any. */
export function keptPaper(): string | null {
  return readStored().paper;
}

export function keepPaper(paper: string): void {
  store({ ...readStored(), paper });
}

/** Returns what is stored, with defaults in place of whatever is missing or damaged. */
function readStored(): Stored {
  return fitted<Stored>(BOX_LAYOUT, members(isBoxNewer() ? unsaved : read(KEY)));
}

function store(stored: Stored): void {
  const text = JSON.stringify({ format: BOX_FORMAT, ...stored });
  if (isBoxNewer()) unsaved = text;
  else write(KEY, text);
}

function changeNotes(box: BoxName, change: (notes: Notes) => Partial<Notes>): void {
  const stored = readStored();
  store({ ...stored, [box]: { ...stored[box], ...change(stored[box]) } });
}

/** Returns a list of names with one name added or removed. */
function withMember(names: string[] | null, name: string, isMember: boolean): string[] {
  const others = (names ?? []).filter((each) => each !== name);
  return isMember ? [...others, name] : others;
}

/** Returns an outline's picture, such as `###/.##`, without empty rows or columns around it. */
function pictureOf(cells: Cell[]): string {
  const span = (numbers: number[]) => {
    const least = Math.min(...numbers);
    return Array.from({ length: Math.max(...numbers) - least + 1 }, (_, step) => least + step);
  };
  const [rows, columns] = [span(cells.map((cell) => cell[0])), span(cells.map((cell) => cell[1]))];
  const mark = (row: number, column: number) =>
    cells.some((cell) => cell[0] === row && cell[1] === column) ? "#" : ".";
  return rows.map((row) => columns.map((column) => mark(row, column)).join("")).join("/");
}

function cellsOf(picture: string): Cell[] {
  const cellsInRow = (marks: string, row: number) =>
    [...marks].flatMap((mark, column): Cell[] => (mark === "#" ? [[row, column]] : []));
  return picture.split("/").flatMap(cellsInRow);
}
