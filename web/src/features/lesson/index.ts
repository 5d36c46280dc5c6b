/** The lesson. It needs neither Python nor the other screens, so it plays while those download. */

import "../../play/screens/board-styles.css";
import "./styles.css";
import "../../text/beyond-home";
import "./words";
import { LESSON } from "../../engine/lesson-script";
import type { LessonScript } from "../../engine/view";
import { hush } from "../../platform/voice";
import { blockCode } from "../../play/block-code";
import { isNewcomer, newcomersFor, subjectOfGame } from "../../play/newcomers";
import type { Context } from "../../shell/context";
import { leaveLesson, openLesson } from "../../shell/launch";
import type { GameRoute, PageRoute } from "../../shell/routes";
import { parametersIn } from "../../store/address";
import { currentPerson, personWith } from "../../store/people";
import { Lesson } from "./lesson";
import { handOverScene, waitingScene } from "./scenes";
import { lessonScreen } from "./screen";

export { measureSeats } from "../../board/seat";

/** The visit to the lesson's page. Its lesson is null if nobody is left to teach. */
let visit: { route: PageRoute; lesson: Lesson | null } | null = null;

/** Begins a lesson once the player is at its page and its script is here. Leaving stops it. */
export function follow(context: Context): void {
  const { place } = context.router;
  if (visit?.route === place) return;
  if (visit) hush();
  visit?.lesson?.stop();
  visit = null;
  if (place.page !== "lesson") return;
  const script = place.subject === "blocks" ? blockCode.module?.LESSON : LESSON;
  if (script) visit = { route: place, lesson: begin(context, place, script) };
}

/** Returns a lesson for a route's pupils. After a reload, those who have had it are left out. */
function begin(context: Context, route: PageRoute, script: LessonScript): Lesson | null {
  const pupils = route.pupils
    ?.flatMap((id) => personWith(id) ?? [])
    .filter((person) => isNewcomer(person, route.subject ?? "tiles"));
  const ended = () => leaveLesson(context, route);
  if (pupils?.length === 0) {
    queueMicrotask(ended);
    return null;
  }
  return new Lesson(script, pupils ?? [currentPerson()], {
    refresh: () => context.refresh(),
    ended,
  });
}

/** Returns the lesson's phase, or undefined if no lesson is on show. */
export function phase() {
  return visit?.lesson?.phase;
}

/** Draws the lesson, or returns null if none is on show. */
export function lessonPage() {
  const lesson = visit?.lesson;
  if (!lesson) return null;
  return lesson.isHandingOver ? handOverScene(lesson) : lessonScreen(lesson);
}

/** Draws the wait for a game. A newcomer who has come by a link is offered the lesson meanwhile. */
export function waitingPage(context: Context, { link }: GameRoute) {
  const { status } = context.games;
  const subject = subjectOfGame(parametersIn(link));
  const pupils = link ? newcomersFor(subject) : [];
  const teach = pupils.length ? () => openLesson(context, subject, pupils) : null;
  return waitingScene(currentPerson(), status.state === "loading" ? status.progress : 1, teach);
}
