/** One pupil's way through the lesson. Every move is looked up in the script that Python wrote. */

import type { Gesture } from "../../board/coach";
import type { TileMove } from "../../engine/moves";
import type { LessonScene, LessonScript, Motion, SeatView } from "../../engine/view";

const EMPTY_BOARD = 0;

export class Playthrough {
  scene: LessonScene;
  /** The scene's board, with each tile turned as the pupil has left it. */
  board: SeatView;

  constructor(readonly script: LessonScript) {
    this.scene = script.scenes[EMPTY_BOARD] as LessonScene;
    this.board = this.scene.board;
  }

  /** Returns what the hand shows now, or null once the puzzle is solved. */
  get gesture(): Gesture | null {
    const { coaching } = this.scene;
    if (!coaching) return null;
    const { motions, ...target } = coaching;
    return { ...target, motion: motions[this.board.tiles[target.tile]?.pose ?? 0] as Motion };
  }

  /** Makes a move. Returns false if it laid a tile that does not fit, which is now in the tray. */
  play(move: TileMove): boolean {
    if (move.do === "clear") this.goTo(EMPTY_BOARD);
    if (move.do !== "lay" && move.do !== "stow") return true;
    const { tile, pose } = move;
    const { after_laying, after_lifting, board } = this.scene;
    const spots = board.tiles[tile]?.poses[pose]?.spots ?? [];
    const spotIndex = spots.findIndex(
      ([row, column]) => move.do === "lay" && move.row === row && move.column === column,
    );
    const afterLaying = after_laying[tile]?.[pose]?.[spotIndex];
    this.goTo(afterLaying ?? (after_lifting[tile] as number), move);
    return move.do === "stow" || afterLaying !== undefined;
  }

  /** Shows another scene. All tiles keep their poses, except the tile that has just been moved. */
  private goTo(index: number, moved?: { tile: number; pose: number }): void {
    const poses = this.board.tiles.map(({ pose }) => pose);
    if (moved) poses[moved.tile] = moved.pose;
    this.scene = this.script.scenes[index] as LessonScene;
    const { board } = this.scene;
    const tiles = board.tiles.map((tile, each) => ({ ...tile, pose: poses[each] as number }));
    this.board = { ...board, tiles };
  }
}
