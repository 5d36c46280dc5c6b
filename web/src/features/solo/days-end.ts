/** The end of a day's puzzles: how the family has done, the streak, and whose turn comes next. */

import { html } from "lit-html";
import type { BadgeView, DaysEndView, MembersDay, NextStepView, SoloView } from "../../engine/view";
import type { Exits } from "../../play/screens/exits";
import { personWith } from "../../store/people";
import { displayName, nameOf } from "../../text/names";
import { badgeText, clockText, dayText, t } from "../../text/text";
import { figure } from "../../widgets/animals";
import { avatar } from "../../widgets/avatar";
import { button, roundButton } from "../../widgets/buttons";
import { confetti } from "../../widgets/confetti";
import { css } from "../../widgets/css";
import { gem } from "../../widgets/gems";
import { icon } from "../../widgets/icons";
import { press } from "../../widgets/press";
import { savanna } from "../../widgets/savanna";
import { puzzleCards } from "./puzzle-cards";
import { earnedBadges, isJoyful, resultHeadings, timeBadges } from "./result";
import { sharedLink, shareLink, shareMessage } from "./sharing";

export interface DaysEnd extends Exits {
  earned: BadgeView[];
  /** How the family has done, or undefined until this run is in the records. */
  day: DaysEndView | undefined;
  take(step: NextStepView): void;
}

/** A family of more than this many is drawn small, in rows. */
const MOST_IN_A_ROW = 5;

/** Draws the family on the savanna, the streak, the day's puzzles and the ways on. */
export function daysEnd(view: SoloView, screen: DaysEnd) {
  const { day, earned, refresh } = screen;
  const { challenge, players } = view;
  const family = day?.family ?? [];
  const share = () =>
    challenge &&
    shareLink(view, challenge.parameters, refresh, shareMessage(view, challenge, earned));
  // The family shows the gem, and the streak has a place of its own.
  const remarks = earned.filter((each) => !each.bright && each.icon !== "flame");
  return html`<div class="page scene show days-end" ${css({ "--people": family.length || 1 })}>
    <div class="gathering column">
      ${savanna()}
      <header>${resultHeadings(view, earned)}<p>${badgeText(view.title)}</p></header>
      <ul class="wrapping-row ${family.length > MOST_IN_A_ROW ? "in-rows" : ""}">
        ${family.map((each) => familyMember(each, each.person === players[0]?.person, family))}
      </ul>
      ${isJoyful(view, earned) ? confetti() : ""}
    </div>
    <section class="days-card stitched column edged">
      ${day ? streak(day) : ""}
      ${puzzleCards(view, refresh)}
      <div class="badges">${timeBadges(view)}${earnedBadges(remarks)}</div>
    </section>
    <div class="actions">
      ${day ? nextButton(day.next, screen.take) : ""}
      <div class="centred-row">
        ${button("home", t("home"), screen.home)}
        ${day?.next.kind === "again" ? "" : roundButton("again", t("rematch"), screen.again)}
        ${roundButton("share", t("share"), share)}
      </div>
    </div>
    ${sharedLink(view, refresh)}
  </div>`;
}

/** Draws a person with their gem and time, or with an empty setting if they have no gem yet. */
function familyMember(member: MembersDay, hasJustPlayed: boolean, family: MembersDay[]) {
  const person = personWith(member.person);
  if (!person) return "";
  const { gem: won, tier } = member;
  // Times of different sizes cannot be compared, so the sizes are named if they differ.
  const isOtherSize = family.some((other) => other.tier && other.tier !== tier);
  return html`<li class="posing centred-stack animal-${person.animal} ${hasJustPlayed ? "in-front" : ""}">
    ${figure(person.animal, won ? "cheer" : "calm")}
    <bdi class="name" translate="no">${displayName(person)}</bdi>
    <span class="days-gem wrapping-row">${won ? gem(won) : html`<i></i>`}<span>${resultText(member)}</span></span>
    <small>${tier && isOtherSize ? t(`tier.${tier}`) : ""}</small>
  </li>`;
}

/** Returns a person's time in whole seconds, or else how far they are with the day. */
function resultText({ has_played, gem: won, milliseconds }: MembersDay): string {
  if (milliseconds !== null) return clockText(Math.floor(milliseconds / 1000));
  if (won) return t("merit.emerald");
  return t(has_played ? "days-end.played" : "days-end.not-yet");
}

/** Draws the player's streak beside their best. Draws nothing if they have never had a streak. */
function streak({ streak: count, best_streak: best }: DaysEndView) {
  if (!best) return "";
  const isBest = count === best && best > 1;
  return html`<p class="days-in-a-row wrapping-row">
    ${count ? html`<b class="row">${icon("flame")}${t("daily.streak", { count })}</b>` : ""}
    <span class="row">${icon("crown")}${isBest ? t("streak.is-best") : t("streak.best", { count: best })}</span>
  </p>`;
}

/** Draws the big button. If it is somebody else's turn, the button has their animal. */
function nextButton(step: NextStepView, take: DaysEnd["take"]) {
  const { kind, person, day } = step;
  const go = () => take(step);
  if (kind === "again") return button("again", t("rematch"), go, "primary");
  if (kind === "journey") return button("play", t("form.journey"), go, "primary");
  if (kind === "make-up") {
    return button("flame", t("daily.make-up", { day: dayText(day ?? "") }), go, "primary");
  }
  if (kind !== "turn") return button("play", t(`days-end.${kind}`), go, "primary");
  const seats = [{ person, name: "", bot: null }];
  return html`<button type="button" class="button primary next-turn" ${press(go)}>
    <i>${avatar(seats, 0)}</i><span translate="no">${t("days-end.turn", { name: nameOf(seats, 0) })}</span>${icon("play")}
  </button>`;
}
