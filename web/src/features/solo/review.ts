/** The end of a solo run: the result, every puzzle once more, and a link for friends. */

import { html } from "lit-html";
import type { BadgeView, ChallengeView, SoloView } from "../../engine/view";
import type { Exits } from "../../play/screens/exits";
import { t } from "../../text/text";
import { standing } from "../../widgets/avatar";
import { badge } from "../../widgets/badges";
import { button } from "../../widgets/buttons";
import { confetti } from "../../widgets/confetti";
import { panel } from "../../widgets/panel";
import { savanna } from "../../widgets/savanna";
import { type HandIn, handIn } from "./hand-in";
import { puzzleCards } from "./puzzle-cards";
import { earnedBadges, isJoyful, resultHeadings, timeBadges } from "./result";
import { sharedLink, shareLink, shareMessage } from "./sharing";

export interface Review extends Exits {
  /** Badges for what this run added to the records, or for why it added nothing. */
  earned: BadgeView[];
  /** Whether this run replayed a puzzle from another screen, so that its only way on is Back. */
  isReplay: boolean;
  handIn: HandIn | null;
}

/**
 * Draws the end of a solo run: the result, buttons to play again or share, and a card for each
 * puzzle.
 */
export function review(view: SoloView, screen: Review) {
  const { earned, refresh } = screen;
  const { challenge } = view;
  const cheers = isJoyful(view, earned);
  const share = (run: ChallengeView) => () =>
    shareLink(view, run.parameters, refresh, shareMessage(view, run, earned));
  return html`<div class="page scene show run-end">${savanna()}${panel(
    html`
      <div class="winners">${cheers ? confetti() : ""}<span class="centred-stack">${standing(view.players, 0, cheers ? "cheer" : "calm")}</span></div>
      ${resultHeadings(view, earned)}
      <div class="badges">
        ${view.title.day || view.sand ? badge(view.title) : ""}${timeBadges(view)}${earnedBadges(earned)}
      </div>
      ${screen.handIn ? handIn(screen.handIn, refresh) : ""}
      <div class="actions">
        ${exitButtons(screen)}${challenge ? button("share", t("share"), share(challenge)) : ""}
      </div>
      ${sharedLink(view, refresh)}
      ${puzzleCards(view, refresh)}`,
    "wide",
  )}</div>`;
}

/** Draws Again and Home, or only Back after a replay. */
function exitButtons({ isReplay, handIn, again, home }: Review) {
  if (isReplay) return button("back", t("back"), home, "primary");
  const againButton = handIn
    ? button("again", t("hand-in.afresh"), again, "quiet")
    : button("again", t("rematch"), again, "primary");
  return [againButton, button("home", t("home"), home)];
}
