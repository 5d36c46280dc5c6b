/** What the stage shows while no board is on it. */

import { html } from "lit-html";
import type { View } from "../engine/requests";
import type { MatchView } from "../engine/view";
import { ROLL_MS, type Session } from "../play/session";
import { duration, lengthText, t } from "../text/text";
import { button, carefulButton, nextButton } from "../widgets/buttons";
import { css } from "../widgets/css";
import { die } from "../widgets/die";
import { gem } from "../widgets/gems";
import { hourglass } from "../widgets/hourglass";
import { icon } from "../widgets/icons";
import { panel } from "../widgets/panel";
import { press } from "../widgets/press";
import { medal, who } from "../widgets/scores";
import type { Exits } from "./finale";
import { firstNote, markNoteAsTold } from "./first-notes";
import { toBeat } from "./review";
import { handChoice } from "./switches";

export function interlude(session: Session, exits: Exits) {
  const { view } = session;
  const next = () => session.next();
  if (view.paused) return paused(session, exits);
  if (view.mode === "solo" && view.form === "puzzle") {
    return panel(
      html`<div class="emblem">${icon("puzzle")}</div>${heading(view)}${nextButton("play", t("go"), next)}`,
    );
  }
  if (view.mode === "solo" || view.phase === "ready" || view.phase === "rolling")
    return roll(session);
  if (view.phase === "results") return results(view, next);
  if (view.phase === "handover") {
    return panel(
      html`${upNext(view)}<h2>${t("handover")}</h2>${nextButton("play", t("go"), next)}`,
    );
  }
  return panel(html`
    <div class="turning">${hourglass({ elapsed: 0, limit: 1, running: false })}</div>
    <h2>${t("second-chance")}</h2>
    <p>${t("second-chance.rule")}</p>
    ${upNext(view, "small")}
    ${nextButton("play", t("go"), next)}`);
}

/** Who is to take the tablet. */
function upNext(view: View, look = "") {
  const seat = view.mode === "hotseat" ? view.turn[0] : undefined;
  return seat === undefined ? "" : html`<p class="up-next ${look}">${who(view.players, seat)}</p>`;
}

function roll(session: Session) {
  const { view, busy } = session;
  const resting = view.phase === "ready" && !busy;
  const motion = resting ? "resting" : view.phase === "ready" ? "tumbling" : "landing";
  const next = () => {
    if (!resting) return;
    markNoteAsTold(session);
    session.next();
  };
  return panel(
    html`
      ${heading(view)}
      <div class="throw" ${css({ "--roll": `${ROLL_MS}ms` })} ${press(next)}>
        ${die(motion, motion === "landing" ? view.symbol : null)}
      </div>
      ${resting ? firstNote(session) : ""}
      <div class="reserved">${resting ? nextButton("play", t("roll"), next) : ""}</div>`,
    "roll",
  );
}

function heading(view: View) {
  if (view.mode === "solo") {
    const { form, length } = view;
    const title =
      form === "daily" || form === "practice" ? t(`form.${form}`) : lengthText(form, length);
    return html`<h2>${title}</h2><div class="badges">${toBeat(view)}</div>`;
  }
  if (!view.tie_break) return upNext(view);
  return html`<h2>${t("tie-break")}</h2><p>${t("tie-break.rule")}</p>${upNext(view, "small")}`;
}

function paused(session: Session, exits: Exits) {
  const { view } = session;
  const canGiveUp = view.mode !== "solo" && view.phase === "solving";
  const exit = view.mode === "table" ? carefulButton : button;
  return panel(html`
    <div class="emblem">${icon("pause")}</div>
    <h2>${t("paused")}</h2>
    ${nextButton("play", t("resume"), () => session.next())}
    <div class="actions">
      ${view.mode === "solo" && view.form === "practice" && view.phase === "solving" ? button("flag", t("practice.stop"), () => session.order("stop")) : ""}
      ${canGiveUp ? exit("flag", t("give-up"), () => session.order("give-up")) : ""}
      ${exit("home", t("home"), exits.home)}
    </div>
    ${handChoice()}`);
}

function results(view: MatchView, next: () => void) {
  return panel(html`
    <ol class="ranking">
      ${byPlace(view).map(
        ({ seat, place }) =>
          html`<li>${medal(place)}${who(view.players, seat)}${takings(view, seat)}</li>`,
      )}
    </ol>
    ${nextButton("next", t("next"), next)}`);
}

/** A player's time in this round, and the gems that it won. */
export function takings(view: MatchView, seat: number) {
  const time = view.players[seat]?.time ?? null;
  const prizes = view.prizes.filter((prize) => prize.seat === seat);
  return html`
    <span class="time">${time === null ? t("unfinished") : duration(time)}</span>
    <span class="prizes">
      ${prizes.map(
        (prize) =>
          html`<span class="prize" data-from=${prize.source}>${gem(prize.gem)}<small>+${view.values[prize.gem]}</small></span>`,
      )}
    </span>`;
}

export function byPlace({ players }: View) {
  const last = players.length + 1;
  return players
    .map((player, seat) => ({ ...player, seat }))
    .sort((a, b) => (a.place ?? last) - (b.place ?? last));
}
