/** The screen of a game for one player at a time: a bar on top, and the stage below it. */

import { html } from "lit-html";
import type { App } from "../app";
import type { SoloView } from "../engine/view";
import { keyName } from "../platform/focus";
import { isRunning, type Session } from "../play/session";
import { t } from "../text/text";
import { avatar } from "../widgets/avatar";
import { roundButton } from "../widgets/buttons";
import { supply } from "../widgets/gems";
import { icon } from "../widgets/icons";
import { keyList } from "../widgets/key-list";
import { scoreChip } from "../widgets/scores";
import { pauseButton, timer } from "./bar";
import { type Exits, finale } from "./finale";
import { interlude } from "./interludes";
import { lessonScreen } from "./lesson";
import { review, toBeat } from "./review";
import { seat } from "./seat";
import { soundAndScreen } from "./switches";
import { tableScreen } from "./table";

export function playScreen(app: App, session: Session) {
  const keys = isRunning(session.view) ? keyList(session.view.mode === "solo") : "";
  return html`${screen(app, session)}<div class="key-bar">${keys}</div>`;
}

/** The keys that work wherever the focus is. */
export function shortcut(session: Session, event: KeyboardEvent): void {
  const key = keyName(event);
  if (!session.clock.running) return;
  if (key === "P" || key === "Escape") session.pause();
  if (key === "H" && session.view.mode === "solo") session.askForHint();
}

function screen(app: App, session: Session) {
  const { view } = session;
  if (app.director.isLesson) return lessonScreen(app, session);
  const exits: Exits = { home: () => app.home(), again: () => app.director.rematch() };
  if (view.phase === "over") return view.mode === "solo" ? review(app, view) : finale(view, exits);
  const people = view.players.filter(({ bot }) => !bot).length;
  if (view.mode === "table" && people !== 1 && view.players.length > 1) {
    return tableScreen(session, view, exits);
  }
  return html`<div class="play ${view.mode}">
    <header class="bar">
      ${view.mode === "solo" ? progress(view) : supply(view)}
      ${timer(session)}
      ${
        view.mode === "solo"
          ? ""
          : html`<div class="chips count-${view.players.length}">
            ${view.players.map((_, index) => scoreChip(view.players, index, view.phase !== "results" && view.turn.includes(index)))}
          </div>`
      }
      <div class="tools">
        ${view.mode === "solo" && isRunning(view) ? [roundButton("hint", t("hint"), () => session.askForHint()), roundButton("skip", t("skip"), () => session.order("give-up"))] : ""}
        ${pauseButton(session) ?? roundButton("home", t("home"), exits.home)}
      </div>
    </header>
    ${stage(session, exits)}
  </div>`;
}

function stage(session: Session, exits: Exits) {
  const { seats, players } = session.view;
  const board = seats.find(({ seat }) => !players[seat]?.bot) ?? seats[0];
  if (!board) {
    return html`<div class="stage">${interlude(session, exits)}<div class="corner">${soundAndScreen()}</div></div>`;
  }
  const hint = session.view.mode === "solo" ? session.view.hint : null;
  const rivals = seats
    .filter((other) => other !== board)
    .map(
      (other) => html`<div class="rival">${avatar(other.seat, true)}${seat(session, other)}</div>`,
    );
  return html`<div class="stage ${rivals.length ? "with-rivals" : ""}">
    ${seat(session, board)}
    ${hint ? html`<p class="advice">${icon("hint")}${t(`hint.${hint.advice}`)}</p>` : ""}
    ${rivals.length ? html`<div class="rivals" aria-hidden="true">${rivals}</div>` : ""}
  </div>`;
}

function progress(view: SoloView) {
  const { players, form, length } = view;
  const solved = players[0]?.score ?? 0;
  return html`<h1 class="progress" aria-label=${t("solo.solved", { count: solved })}>
    ${icon("puzzle")}
    <b data-player="1" data-score=${solved}>${solved}</b>
    ${form === "minutes" || form === "practice" ? "" : html`<small>/ ${length}</small>`}
    ${toBeat(view)}
  </h1>`;
}
