/** A lesson in progress. Its pupils take turns, and each plays the whole puzzle. */

import type { TileMove } from "../../engine/moves";
import type { LessonScript } from "../../engine/view";
import { say } from "../../platform/speech";
import { speak, unlockVoice } from "../../platform/voice";
import { markAsTaught, subjectOf } from "../../play/newcomers";
import { isSpokenTo, type Person } from "../../store/people";
import { settings } from "../../store/settings";
import { emptyCellsText, seatTileText } from "../../text/describe";
import { language, t } from "../../text/text";
import { sound } from "../../widgets/sound";
import { instruction } from "./instruction";
import { Playthrough } from "./playthrough";

/** A tile that does not fit lies where it was dropped for this long, and then slides back. */
const MISFIT_MS = 700;
const CHEER_MS = 1800;

export interface LessonListener {
  refresh(): void;
  /** Is called when the last pupil has finished or skipped the lesson. */
  ended(): void;
}

export class Lesson {
  playthrough: Playthrough;
  /** Whether the device is being handed to the next pupil, who has yet to tap. */
  isHandingOver = false;
  private lastWords = "";
  private cheerTimer: ReturnType<typeof setTimeout> | undefined;

  /** `pupils` has at least one person, and the first of them begins at once. */
  constructor(
    script: LessonScript,
    private pupils: Person[],
    private readonly listener: LessonListener,
  ) {
    this.playthrough = new Playthrough(script);
    this.readAloud();
  }

  get pupil(): Person {
    return this.pupils[0] as Person;
  }

  /** Returns the value of the public `data-phase` attribute. */
  get phase(): "waiting" | "solving" | "rolling" {
    if (this.isHandingOver) return "waiting";
    return this.playthrough.gesture ? "solving" : "rolling";
  }

  /** Ends the hand-over, and shows the next pupil the board. */
  begin(): void {
    this.isHandingOver = false;
    this.readAloud();
    this.listener.refresh();
  }

  /** Makes a move. Resolves when the board should show where the tile has ended up. */
  async report(move: TileMove): Promise<void> {
    const { playthrough } = this;
    await Promise.resolve(); // lets the board finish the move before it is redrawn
    const hasFitted = playthrough.play(move);
    const { board, gesture } = playthrough;
    if ("tile" in move) say(`${seatTileText(board, move.tile)}.`, emptyCellsText(board));
    if (!gesture) this.cheer();
    this.readAloud();
    this.listener.refresh();
    if (!hasFitted) await new Promise((resolve) => setTimeout(resolve, MISFIT_MS));
  }

  /** Marks the pupil as taught, and then calls the next pupil or ends the lesson. */
  moveOn(): void {
    this.stop();
    this.markPupil();
    if (this.pupils.length === 1) {
      this.listener.ended();
      return;
    }
    this.pupils = this.pupils.slice(1);
    this.playthrough = new Playthrough(this.playthrough.script);
    this.isHandingOver = true;
    this.listener.refresh();
  }

  /** Keeps the lesson from moving on by itself. */
  stop(): void {
    clearTimeout(this.cheerTimer);
  }

  private markPupil(): void {
    markAsTaught(this.pupil, subjectOf(this.playthrough.board.grid));
  }

  private cheer(): void {
    this.markPupil();
    sound("ubongo");
    say(t("call"));
    this.cheerTimer = setTimeout(() => this.moveOn(), CHEER_MS);
  }

  /** Speaks the instruction or the call if it has changed, to a pupil who wants the voice. */
  private readAloud(): void {
    const { gesture, board } = this.playthrough;
    const words = gesture ? instruction(gesture.motion, board.grid) : t("call");
    if (words === this.lastWords || settings.muted || !isSpokenTo(this.pupil)) return;
    this.lastWords = words;
    unlockVoice();
    speak(words, language());
  }
}
