/** The first screen: who is playing, and three cards that lead into games. */

import { html, nothing, type TemplateResult } from "lit-html";
import { freeAnimals, type Person } from "../../store/people";
import type { SavedGame } from "../../store/saved-games";
import { displayName } from "../../text/names";
import { t } from "../../text/text";
import { figure } from "../../widgets/animals";
import { logo } from "../../widgets/artwork";
import { button, roundButton } from "../../widgets/buttons";
import { css } from "../../widgets/css";
import { icon } from "../../widgets/icons";
import { myBoxLabel } from "../../widgets/my-box-label";
import { press } from "../../widgets/press";
import { herd, savanna } from "../../widgets/savanna";
import { resumeButton } from "../../widgets/saved-game";
import { soundButton } from "../../widgets/switches";
import { aloneCard, type Cards, todayCard, togetherCard } from "./cards";
import { drawings } from "./game-box.svg?artwork";

export interface Home extends Cards {
  people: Person[];
  /** The latest unfinished game that none of the three cards continues. */
  unfinished: SavedGame | undefined;
  status: TemplateResult | "";
  offline: { ready: boolean; updateWaiting: boolean; update(): void };
  hasDoneToday(person: Person): boolean;
  choose(person: Person): void;
  resume(game: SavedGame): void;
  /** Returns to the game that the embedding page asked for. Null outside an embed. */
  toHostGame: (() => void) | null;
}

/** Draws home: the family, the three cards, and a footer with My box and any other game. */
export function homeScreen(home: Home) {
  const { people, show } = home;
  return html`<div class="page scene home ${people.length > 4 ? "crowded" : ""}" ${css({ "--people": people.length })}>
    ${savanna()}
    <header>
      ${soundButton()}
      <h1>${logo}<span class="unseen">${t("title")}</span></h1>
      <div class="tools">${roundButton("more", t("more"), () => show("settings"))}</div>
      <div class="family wrapping-row" role="group" aria-label=${t("person.who")}>
        ${people.map((person) => personButton(person, home))}
        ${freeAnimals().length ? roundButton("plus", t("menu.add-player"), () => show("new-player")) : ""}
      </div>
    </header>
    ${herd(home.records?.journey.animals ?? [])}
    ${home.toHostGame ? button("back", t("menu.host-game"), home.toHostGame, "host-game") : ""}
    <div class="cards">${todayCard(home)}${togetherCard(home)}${aloneCard(home)}</div>
    <footer>
      ${myBoxButton(home)}
      <div class="small-news wrapping-row">
        ${home.unfinished ? resumeButton(home.unfinished, home.resume) : ""}${home.status}${offlineMark(home)}
      </div>
    </footer>
  </div>`;
}

/** Draws the way to My box, which says that it is for owners of the real game. */
export function myBoxButton({ show }: Pick<Home, "show">) {
  return html`<button type="button" class="button to-my-box" ${press(() => show("box"))}>
    <svg viewBox="0 0 30 26" aria-hidden="true">${drawings.box}</svg>${myBoxLabel()}
  </button>`;
}

/**
 * Draws a person's animal. A tap makes them the current player. The current player has a crown, and
 * a tap opens their games and records.
 */
function personButton(person: Person, { current, choose, show, hasDoneToday }: Home) {
  const isCurrent = person === current;
  const name = displayName(person);
  const tap = () => (isCurrent ? show("records") : choose(person));
  return html`<button type="button" class="member posing centred-stack edged animal-${person.animal} ${isCurrent ? "in-front" : ""}" aria-pressed=${isCurrent} aria-label=${isCurrent ? t("person.page", { name }) : nothing} aria-description=${hasDoneToday(person) ? t("daily.done-today") : nothing} ${press(tap)}>
    ${figure(person.animal, isCurrent ? "cheer" : "calm")}
    <bdi class="name" translate="no">${name}</bdi>
    ${isCurrent ? html`<span class="to-records seal">${icon("crown")}</span>` : ""}
    ${hasDoneToday(person) ? html`<span class="done-today seal" title=${t("daily.done-today")} aria-hidden="true">${icon("check")}</span>` : ""}
  </button>`;
}

/** Draws the button that installs a waiting update, or else a note once the game works offline. */
export function offlineMark({ offline }: Pick<Home, "offline">) {
  if (offline.updateWaiting) return button("again", t("offline.update"), () => offline.update());
  return offline.ready
    ? html`<span class="offline row">${icon("check")}${t("offline.ready")}</span>`
    : "";
}
