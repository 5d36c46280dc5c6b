/** A saved game in words, the way back into one, and the question before one is replaced. */

import { html } from "lit-html";
import { FORMS } from "../../engine/catalogue";
import type { SavedGame } from "../../platform/saved-games";
import { dayText, lengthText, nameOf, t, wordsFor } from "../../text/text";
import { button } from "../../widgets/buttons";
import { icon } from "../../widgets/icons";
import { panel } from "../../widgets/panel";

/** Which game it is, where it has got to and when, and who plays. */
export function gameLines({ parameters, stage, over, day }: SavedGame) {
  const { mode = "hotseat", players } = parameters;
  const isSolo = mode.trim().toLowerCase() === "solo";
  const where = over
    ? t("saved.over")
    : t(isSolo ? "saved.puzzle" : "saved.round", { number: stage });
  const seats = (players?.split(",") ?? (isSolo ? [] : ["", ""])).map((name) =>
    /^\s*bot:/i.test(name) ? { name: "", bot: "easy" as const } : { name: name.trim(), bot: null },
  );
  const form = FORMS.find(({ name }) => name in parameters) ?? FORMS[0];
  const value = parameters[form?.name ?? ""]?.trim();
  const kind = !isSolo
    ? wordsFor(`mode.${mode.trim().toLowerCase()}`)
    : form?.lengths.length
      ? `${wordsFor(`form.${form.name}`)}, ${lengthText(form, Number(value ?? form.lengths[0]))}`
      : wordsFor(`form.${form?.name}`);
  const date = dayText(isSolo && form?.takes_day && value ? value : day);
  return {
    what: [kind, where, date].join(" · "),
    who: seats.map((_, seat) => nameOf(seats, seat)).join(", "),
  };
}

export function gameSummary(game: SavedGame) {
  const { what, who } = gameLines(game);
  return html`<small>${what}</small>${who ? html`<small class="name" translate="no">${who}</small>` : ""}`;
}

export function resumeButton(game: SavedGame, resume: (game: SavedGame) => void) {
  return button(
    "next",
    html`${t("resume")}${gameSummary(game)}`,
    () => resume(game),
    "primary cool resume",
  );
}

interface Answers {
  resume(game: SavedGame): void;
  replace(): void;
  back(): void;
}

export function replaceQuestion(game: SavedGame, { resume, replace, back }: Answers) {
  return html`<div class="page">${panel(html`
    <div class="emblem">${icon("question")}</div>
    <h1>${t("replace.question")}</h1>
    <p>${t("replace.warning")}</p>
    <div class="actions">
      ${resumeButton(game, resume)}${button("play", t("replace.yes"), replace, "primary")}
    </div>
    ${button("back", t("back"), back)}`)}</div>`;
}
