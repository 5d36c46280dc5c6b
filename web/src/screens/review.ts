/** The end of a solo run: the result, every puzzle once more, and links for friends. */

import { html, svg } from "lit-html";
import type { App } from "../app";
import type { Address } from "../engine/requests";
import type { OutcomeView, SoloView } from "../engine/view";
import { urlOf } from "../platform/address";
import { share } from "../platform/share";
import { duration, resultText, t } from "../text/text";
import { avatar } from "../widgets/avatar";
import { button, roundButton } from "../widgets/buttons";
import { confetti } from "../widgets/confetti";
import { sizeOf } from "../widgets/geometry";
import { icon } from "../widgets/icons";
import { panel } from "../widgets/panel";
import { outline, tileShape } from "../widgets/shapes";

/** What has been opened on this screen. It lasts as long as the view does. */
const opened = new WeakMap<SoloView, { solutions: Set<number>; shared: string }>();

export function review(app: App, view: SoloView) {
  const state = opened.get(view) ?? { solutions: new Set<number>(), shared: "" };
  opened.set(view, state);
  const { director, records } = app;
  const solved = view.players[0]?.score ?? 0;

  async function offer(text: string): Promise<void> {
    state.shared = text;
    app.draw();
    app.root.querySelector(".shared")?.scrollIntoView({ block: "nearest" });
    if (await share(text)) app.notices.addBriefly(t("share.copied"));
  }

  function card(outcome: OutcomeView, index: number) {
    const shown = state.solutions.has(index);
    const reveal = () => {
      if (!state.solutions.delete(index)) state.solutions.add(index);
      app.draw();
    };
    const number = { number: index + 1 };
    return html`<li class=${outcome.result !== "solved" || outcome.slow ? "missed" : ""}>
      ${thumbnail(outcome, shown)}
      <p>${outcomeLine(outcome)}</p>
      <div>
        ${roundButton("again", t("review.replay", number), () => director.replay(outcome.challenge))}
        ${outcome.solution.length ? roundButton("eye", t(shown ? "review.hide" : "review.show", number), reveal) : ""}
        ${roundButton("share", t("review.share", number), () => offer(urlOf(outcome.challenge)))}
      </div>
    </li>`;
  }

  const { challenge } = view;
  const streak = records.view?.streak ?? 0;
  return html`<div class="page">${panel(
    html`
      <div class="winners">${solved ? confetti() : ""}<span>${avatar(0, false)}</span></div>
      <h1 data-player="1" data-score=${solved}>${t("solo.solved", { count: solved })}</h1>
      <div class="badges">
        <span>${icon("hourglass")}${duration(view.clock)}</span>
        ${records.view?.new_best ? html`<span class="bright">${icon("crown")}${t("records.new")}</span>` : ""}
        ${view.form === "daily" && streak ? html`<span class="bright">${icon("flame")}${t("daily.streak", { count: streak })}</span>` : ""}
        ${view.beaten ? html`<span class="bright">${icon("check")}${t("challenge.beaten")}</span>` : ""}
        ${toBeat(view)}
        ${view.hinted && view.form !== "practice" ? html`<span>${icon("hint")}${t("hint.no-record")}</span>` : ""}
      </div>
      <div class="actions">
        ${
          director.isReplay
            ? button("back", t("back"), () => app.home(), "primary")
            : [
                button("again", t("rematch"), () => director.rematch(again(view)), "primary"),
                button("home", t("home"), () => app.home()),
              ]
        }
        ${challenge ? button("share", t("share"), () => offer(message(view, challenge, streak))) : ""}
      </div>
      ${state.shared ? html`<textarea class="shared" readonly rows="3" aria-label=${t("share")} .value=${state.shared}></textarea>` : ""}
      <ol class="review">${view.review.map(card)}</ol>`,
    "wide",
  )}</div>`;
}

export function toBeat({ beat, form }: SoloView) {
  if (beat === null) return "";
  return html`<span class="beat">${icon("flag")}${t("challenge.beat", { result: resultText(form, beat) })}</span>`;
}

/** A challenge is tried again on the same puzzles, and practice goes on where it got to. */
function again({ form, rung, beat, challenge }: SoloView): Address {
  if (form === "practice") return { practice: String(rung) };
  return beat !== null && challenge?.seed !== undefined ? { seed: challenge.seed } : {};
}

function thumbnail({ outline: cells, solution }: OutcomeView, solved: boolean) {
  const { width, height } = sizeOf(cells);
  return html`<svg class="thumbnail" viewBox="-0.4 -0.4 ${width + 0.8} ${height + 0.8}" aria-hidden="true">
    ${outline(cells)}
    ${solved ? solution.map((tile) => svg`<g>${tileShape(tile.cells, tile.colour)}</g>`) : ""}
  </svg>`;
}

function outcomeLine({ result, milliseconds, hinted, slow }: OutcomeView) {
  const notes = [
    result === "skipped" && t("review.skipped"),
    result === "unfinished" && t("unfinished"),
    slow && t("review.slow"),
    hinted && t("hint"),
  ].filter(Boolean);
  return html`${icon(result === "solved" ? "check" : "close")}${duration(milliseconds)}<small>${notes.join(" · ")}</small>`;
}

function message(view: SoloView, challenge: Address, streak: number): string {
  if (view.form !== "daily") return urlOf(challenge);
  const marks = view.review.map(({ result, hinted }) =>
    result !== "solved" ? "❌" : hinted ? "💡" : "✅",
  );
  const result = [marks.join(""), duration(view.clock), streak ? `🔥${streak}` : ""];
  return [`${t("title")} ${challenge.daily}`, result.join(" ").trim(), urlOf(challenge)].join("\n");
}
