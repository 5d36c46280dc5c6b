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
  /** Badges for what this run added to the records, or for why it added nothing. */
  earned: BadgeView[];
  /** Whether this run replayed a puzzle from another screen, so that its only way on is Back. */
  isReplay: boolean;
  handIn: HandIn | null;
  replay(puzzle: Parameters): void;
}

/** The link and the text last shared from a review. They stay on show as long as the view does. */
const lastShared = new WeakMap<SoloView, { link: string; text: string }>();

/**
 * Draws the end of a solo run: the result, buttons to play again or share, and a card for each
 * puzzle.
 */
export function review(view: SoloView, screen: Review) {
  const shared = lastShared.get(view);
  const solved = view.players[0]?.score ?? 0;

  /**
   * Shows the link to these puzzles, and opens the device's share sheet. Copies the text if it
   * cannot be shared.
   */
  async function shareLink(puzzles: Parameters, text = linkTo(puzzles)): Promise<void> {
    lastShared.set(view, { link: linkTo(puzzles), text });
    screen.refresh();
    document.querySelector(".link-box")?.scrollIntoView({ block: "nearest" });
    if (!(await share(text))) await copyNow(text, screen.refresh);
  }

  /** Draws one puzzle of the run with its outcome, and buttons to replay it and to share it. */
  function puzzleCard(outcome: OutcomeView, index: number) {
    const number = { number: view.stage - view.review.length + index + 1 };
    return html`<li class=${outcome.result !== "solved" || outcome.slow ? "to-retry" : ""}>
      ${fitPicture(outcome.board)}
      <p class="wrapping-row">${outcomeLine(outcome)}</p>
      <div class="centred-row">
        ${roundButton("again", t("review.replay", number), () => screen.replay(outcome.replay))}
        ${roundButton("share", t("review.share", number), () => shareLink(outcome.challenge))}
      </div>
    </li>`;
  }

  const { challenge, result, beat } = view;
  // The records void a verdict if another window has shown these puzzles since the run began.
  const earned = screen.earned.filter(({ words }) => words !== "verdict.rehearsed");
  const verdict = earned.length < screen.earned.length ? "rehearsed" : view.verdict;
  const isDaily = Boolean(view.title.day);
  const isJoyful = solved > 0 && (verdict ?? "won") === "won";
  const decimals = view.measure === "time" && result && beat ? decimalsApart(result, beat) : 0;
  return html`<div class="page show">${panel(
    html`
      <div class="winners">${isJoyful ? confetti() : ""}<span class="centred-stack">${standing(view.players, 0, isJoyful ? "cheer" : "calm")}</span></div>
      <h1 data-player="1" data-score=${solved}>${view.size ? t("count.tiles", { count: view.size }) : t("solo.solved", { count: solved })}</h1>
      ${verdict ? html`<h2 class="duel ${verdict}">${t(`verdict.${verdict}`)}</h2>` : ""}
      <div class="badges">
        ${isDaily || view.sand ? badge(view.title) : ""}
        <span>${icon("hourglass")}${duration(view.time, decimals)}</span>
        ${toBeat(view, decimals)}
        ${earned.map(badge)}
      </div>
      ${screen.handIn ? handIn(screen.handIn, screen.refresh) : ""}
      <div class="actions">
        ${exitButtons(screen, isDaily)}
        ${challenge ? button("share", t("share"), () => shareLink(challenge.parameters, shareMessage(view, challenge, screen.earned))) : ""}
        ${challenge?.heading && !shared ? copyButton(t("copy"), shareMessage(view, challenge, screen.earned), screen.refresh) : ""}
      </div>
      ${shared ? linkBox(shared.link, screen.refresh, shared.text) : ""}
      <ol class="review" ?reversed=${view.sand !== null}>${view.sand ? view.review.map(puzzleCard).reverse() : view.review.map(puzzleCard)}</ol>`,
    "wide",
  )}</div>`;
}

/** Draws a puzzle's time with a tick or a cross, and notes such as "skipped" or "hint". */
function outcomeLine({ result, milliseconds, hinted, slow }: OutcomeView) {
  const notes = [
    result === "skipped" && t("review.skipped"),
    result === "unfinished" && t("unfinished"),
    slow && t("review.slow"),
    hinted && t("hint"),
  ].filter(Boolean);
  return html`${icon(result === "solved" ? "check" : "close")}${duration(milliseconds)}<small>${notes.join(" · ")}</small>`;
}

/**
 * Returns the text to share: the daily's scorecard with its streak and link, or just the link for
 * other runs.
 */
function shareMessage(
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

/**
 * Draws Again and Home, or only Back after a replay. After a daily Home is the main button, because
 * only a day's first result counts.
 */
function exitButtons({ isReplay, handIn, again, home }: Review, isDaily: boolean) {
  if (isReplay) return button("back", t("back"), home, "primary");
  const againButton = handIn
    ? button("again", t("hand-in.afresh"), again, "quiet")
    : button("again", t("rematch"), again, isDaily ? "" : "primary");
  return [againButton, button("home", t("home"), home, isDaily ? "primary" : "")];
}
