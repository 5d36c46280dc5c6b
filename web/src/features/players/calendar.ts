/** A month of daily puzzles. Any day up to today can be played. */

import { html } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { TIERS } from "../../engine/catalogue";
import type { DayView, MonthView, RecordsView } from "../../engine/view";
import { today } from "../../platform/calendar";
import { clockText, dateText, dayText, t, weekdayText } from "../../text/text";
import { badge } from "../../widgets/badges";
import { button, roundButton } from "../../widgets/buttons";
import { css } from "../../widgets/css";
import { bringIntoView } from "../../widgets/focus";
import { gem } from "../../widgets/gems";
import { icon } from "../../widgets/icons";
import { press } from "../../widgets/press";

export interface Calendar {
  month: MonthView;
  /** A missed day that can still save the streak. It may lie in another month. */
  makeUp: string | null;
  showMonthOf(day: string): void;
  play(day: string): void;
}

/** Draws any streak, or the button that saves the streak while a missed day can be made up. */
export function streakLine({ standings, make_up: day }: RecordsView, play: Calendar["play"]) {
  const streak = standings.daily?.filter(({ count }) => count) ?? [];
  if (!day) return streak.length ? html`<div class="badges">${streak.map(badge)}</div>` : "";
  const label = t("daily.make-up", { day: dayText(day) });
  return html`<div class="make-up centred-row">${button("flame", label, () => play(day), "primary")}</div>`;
}

/** Draws a month as weeks that begin on Monday, with buttons for the months before and after it. */
export function calendar(
  { month: { days, earlier, later }, makeUp, showMonthOf, play }: Calendar,
  { scrollsToToday = false } = {},
) {
  const first = days[0]?.day ?? "";
  const daysAfterMonday = (new Date(`${first}T12:00`).getDay() + 6) % 7;
  const monthName = (day: string) => dateText(day, "month");
  const monthButton = (picture: "left" | "right", day: string | null) =>
    day
      ? roundButton(picture, monthName(day), () => showMonthOf(day))
      : html`<span class="round unseen-room"></span>`;
  // Any week from Monday to Sunday will do for the column headings.
  const weekdays = days.slice(7 - daysAfterMonday, 14 - daysAfterMonday);
  return html`<div class="calendar">
    <header class="spread-row">${monthButton("left", earlier)}<h2>${monthName(first)}</h2>${monthButton("right", later)}</header>
    <div class="month" ${css({ "--first": daysAfterMonday + 1 })}>
      ${weekdays.map(({ day }) => html`<small aria-hidden="true">${weekdayText(day)}</small>`)}
      ${days.map((day) => dayButton(day, day.day === makeUp, play, scrollsToToday))}
    </div>
  </div>`;
}

/** Draws one day with its gem, time and size, as a button that plays that day's puzzles. */
function dayButton(
  { day, gem: won, milliseconds, late, open, tier }: DayView,
  isToMakeUp: boolean,
  play: Calendar["play"],
  scrollsToToday: boolean,
) {
  const time = milliseconds === null ? "" : clockText(Math.floor(milliseconds / 1000));
  const label = [
    dayText(day),
    tier && t(`tier.${tier}`),
    won && t(`gem.${won}`),
    time,
    late && t("daily.late"),
  ];
  const isToday = day === today();
  const look = isToMakeUp ? "to-make-up" : won && !late ? "kept" : "";
  return html`<button type="button" class="edged ${look}" aria-current=${isToday ? "date" : "false"} ${ref(isToday && scrollsToToday ? bringIntoView : undefined)} ?disabled=${!open} ${press(() => open && play(day))}>
    <span class="unseen">${label.filter(Boolean).join(", ")}</span>
    <span class="centred-row" aria-hidden="true">${Number(day.slice(-2))}${isToMakeUp ? icon("flame") : won ? gem(won) : ""}</span><small aria-hidden="true">${time}</small>
    ${tier ? html`<i class="size centred-row ${tier}">${TIERS[tier].map(() => html`<i></i>`)}</i>` : ""}
  </button>`;
}
