/** The end of a solo run: the result, every puzzle once more, and links for friends. */

import { html } from "lit-html";
import type {
  BadgeView,
  ChallengeView,
  OutcomeView,
  Parameters,
  SoloView,
} from "../../engine/view";
import { share } from "../../platform/share";
import { toBeat } from "../../play/screens/bar";
import type { Exits } from "../../play/screens/exits";
import { linkTo } from "../../store/address";
import { tierIn } from "../../store/saved-games";
import { decimalsApart, duration, t, wordsFor } from "../../text/text";
import { standing } from "../../widgets/avatar";
import { badge } from "../../widgets/badges";
import { button, roundButton } from "../../widgets/buttons";
import { confetti } from "../../widgets/confetti";
import { copyButton, copyNow, linkBox } from "../../widgets/copying";
import { fitPicture } from "../../widgets/fit";
import { icon } from "../../widgets/icons";
import { panel } from "../../widgets/panel";
import { type HandIn, handIn } from "./hand-in";

export interface Review extends Exits {
  /** What this run added to the records, or why nothing. */
  earned: BadgeView[];
  isReplay: boolean;
  handIn: HandIn | null;
  replay(puzzle: Parameters): void;
}

/** What has been shared on this screen. It lasts as long as the view does. */
const offered = new WeakMap<SoloView, { link: string; text: string }>();

export function review(view: SoloView, screen: Review) {
  const shared = offered.get(view);
  const solved = view.players[0]?.score ?? 0;

  async function offer(puzzles: Parameters, text = linkTo(puzzles)): Promise<void> {
    offered.set(view, { link: linkTo(puzzles), text });
    screen.refresh();
    document.querySelector(".link-box")?.scrollIntoView({ block: "nearest" });
    if (!(await share(text))) await copyNow(text, screen.refresh);
  }

  function card(outcome: OutcomeView, index: number) {
    const number = { number: view.stage - view.review.length + index + 1 };
    return html`<li class=${outcome.result !== "solved" || outcome.slow ? "to-retry" : ""}>
      ${fitPicture(outcome.board)}
      <p class="wrapping-row">${outcomeLine(outcome)}</p>
      <div class="centred-row">
        ${roundButton("again", t("review.replay", number), () => screen.replay(outcome.replay))}
        ${roundButton("share", t("review.share", number), () => offer(outcome.challenge))}
      </div>
    </li>`;
  }

  const { challenge, result, beat } = view;
  // The records void a verdict if another window has shown these puzzles since the run began.
  const earned = screen.earned.filter(({ words }) => words !== "verdict.rehearsed");
  const verdict = earned.length < screen.earned.length ? "rehearsed" : view.verdict;
  const isDay = Boolean(view.title.day); // whose first result stands
  const isJoyful = solved > 0 && (verdict ?? "won") === "won";
  const decimals = view.measure === "time" && result && beat ? decimalsApart(result, beat) : 0;
  return html`<div class="page show">${panel(
    html`
      <div class="winners">${isJoyful ? confetti() : ""}<span class="centred-stack">${standing(view.players, 0, isJoyful ? "cheer" : "calm")}</span></div>
      <h1 data-player="1" data-score=${solved}>${view.size ? t("count.tiles", { count: view.size }) : t("solo.solved", { count: solved })}</h1>
      ${verdict ? html`<h2 class="duel ${verdict}">${t(`verdict.${verdict}`)}</h2>` : ""}
      <div class="badges">
        ${isDay || view.sand ? badge(view.title) : ""}
        <span>${icon("hourglass")}${duration(view.time, decimals)}</span>
        ${toBeat(view, decimals)}
        ${earned.map(badge)}
      </div>
      ${screen.handIn ? handIn(screen.handIn, screen.refresh) : ""}
      <div class="actions">
        ${
          screen.isReplay
            ? button("back", t("back"), screen.home, "primary")
            : [
                screen.handIn
                  ? button("again", t("hand-in.afresh"), screen.again, "quiet")
                  : button("again", t("rematch"), screen.again, isDay ? "" : "primary"),
                button("home", t("home"), screen.home, isDay ? "primary" : ""),
              ]
        }
        ${challenge ? button("share", t("share"), () => offer(challenge.parameters, message(view, challenge, screen.earned))) : ""}
        ${challenge?.heading && !shared ? copyButton(t("copy"), message(view, challenge, screen.earned), screen.refresh) : ""}
      </div>
      ${shared ? linkBox(shared.link, screen.refresh, shared.text) : ""}
      <ol class="review" ?reversed=${view.sand !== null}>${view.sand ? view.review.map(card).reverse() : view.review.map(card)}</ol>`,
    "wide",
  )}</div>`;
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

function message(
  view: SoloView,
  { parameters, heading, marks }: ChallengeView,
  earned: BadgeView[],
): string {
  if (heading === null) return linkTo(parameters);
  const flames = earned.filter((each) => each.icon === "flame").map(({ count }) => `🔥${count}`);
  const result = [marks, duration(view.time), ...flames].join(" ");
  return [
    `${t("title")} ${heading} · ${wordsFor(`tier.${tierIn(parameters)}`)}`,
    result,
    linkTo(parameters),
  ].join("\n");
}
