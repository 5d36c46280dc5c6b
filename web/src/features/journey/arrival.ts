/** The screen at the end of a stop or a detour: the gems won, and where to go next. */

import { html, type TemplateResult } from "lit-html";
import type {
  AnimalView,
  BadgeView,
  CardView,
  Gem,
  LandView,
  PlaceView,
  SoloView,
} from "../../engine/view";
import { fitPicture } from "../../play/screens/fit";
import { animalOf } from "../../text/names";
import { badgeText, duration, t, wordsFor } from "../../text/text";
import { figure } from "../../widgets/animals";
import { badge } from "../../widgets/badges";
import { button } from "../../widgets/buttons";
import { cardColours } from "../../widgets/card-colours";
import { confetti } from "../../widgets/confetti";
import { css } from "../../widgets/css";
import { gem } from "../../widgets/gems";
import { gridNamed, USUAL_GRID } from "../../widgets/grid";
import { icon } from "../../widgets/icons";
import { landName } from "../../widgets/lands";
import { landPicture, landscape } from "../../widgets/landscape";
import { press } from "../../widgets/press";
import { solutionPicture } from "../../widgets/solution";
import { detourPicture } from "./detours";
import { endAnimations, hop } from "./hop";
import { buildText, landAnimal } from "./land-animal";

interface Arrival {
  place: PlaceView;
  /** The land of the stop, or undefined until the engine has described it. */
  land: LandView | undefined;
  /** The animal pictures that the player has solved, one for each land. */
  animals: AnimalView[];
  /** What this stop added to the player's records. */
  earned: BadgeView[];
  /** The card of the stop that `onward` opens, once that is known. */
  next: CardView | undefined;
  onward(): void;
  retry(): void;
  play(form: "journey" | "detour", number: number): void;
  map(): void;
}

/**
 * Draws the end of a stop: the solved board, its gems and time, and the buttons that go on. At a
 * land's end it shows all of the land's solutions, and at the summit all animals.
 */
export function arrival(view: SoloView, screen: Arrival) {
  const { place, land, animals, earned, onward, retry, map } = screen;
  const outcome = view.review.at(-1);
  const { is_summit: isSummit } = place;
  const trophies = isSummit
    ? animals.map(({ grid, tiles }) => solutionPicture(gridNamed(grid), tiles))
    : (land?.stops ?? []).flatMap(({ solution }) =>
        solution.length ? solutionPicture(USUAL_GRID, solution) : [],
      );
  const isParade = place.ends_land && trophies.length > 0;
  const animal = figure(animalOf(view.players, 0), "cheer");
  const hops = isParade ? [] : hopsOf(screen);
  const news = earned.filter(({ offer }) => !offer);
  return html`<div class="page scene show arrival land-${place.land}" ${css(cardColours(land?.colours ?? []))} @pointerdown=${endAnimations}>
    ${landscape(place.land)}
    <h1 data-player="1" data-score=${view.players[0]?.score ?? 0}>${heading(view, place)}</h1>
    <div class="proud shelf">
      ${confetti()}${hops.length ? hop([place.stop, ...hops], animal) : animal}
      ${isParade ? parade(trophies) : outcome && fitPicture(outcome.board)}
    </div>
    <div class="reward row">
      <div class="stack">
        <ul class="merits">${view.merits.map(merit)}</ul>
        <div class="badges"><span>${icon("hourglass")}${duration(view.clock)}</span>${news.map(badge)}</div>
      </div>
      ${land && !land.picture.gems.length ? landAnimal(land) : ""}
    </div>
    <div class="actions">
      ${button("next", onwardLabel(screen), onward, "primary")}${extraButton(screen)}
      <div class="actions">${button("again", t("journey.retry"), retry)}${button("map", t("journey.map"), map)}</div>
    </div>
  </div>`;
}

/** Returns the stops that the animal hops along. There are none if the player goes on elsewhere. */
function hopsOf({ place: { hops }, next }: Arrival): number[] {
  return next && next.stop !== hops.at(-1) ? [] : hops;
}

/** Returns the main button's label: the next land's name, or "Next puzzle". */
function onwardLabel({ place, next }: Arrival) {
  return place.ends_land && next?.land === place.land + 1 ? landName(next.land) : t("journey.next");
}

/**
 * Returns the title: the animal that was solved, the land that was crossed, the summit, or the
 * stop's name.
 */
function heading({ title }: SoloView, { animal, ends_land, land, is_summit }: PlaceView) {
  if (animal) return wordsFor(`picture.${animal}`);
  if (!ends_land) return badgeText(title);
  return is_summit ? t("journey.summit") : t("journey.crossed", { land: landName(land) });
}

/** Draws the pictures in a grid, where they appear one after another. */
function parade(pictures: TemplateResult[]) {
  const columns = Math.ceil(Math.sqrt(pictures.length * 1.6));
  const item = (picture: TemplateResult, index: number) =>
    html`<span ${css({ "--turn": index / pictures.length })}>${picture}</span>`;
  return html`<div class="parade" ${css({ "--columns": columns })}>${pictures.map(item)}</div>`;
}

/**
 * Draws at most one more button. It leads to an easier stop if the engine offers one, or else to
 * the land's animal or last detour that is open and unsolved.
 */
function extraButton({ land, earned, play }: Arrival) {
  const easier = earned.find(({ offer }) => offer);
  const offer = (picture: TemplateResult, label: string, go: () => void, look = "") =>
    html`<button type="button" class="button side-way ${look}" ${press(go)}>${picture}${label}</button>`;
  if (easier?.offer) {
    const { land: index, stop } = easier.offer;
    const picture = html`<span class="glimpse">${landPicture(index)}</span>`;
    return offer(picture, badgeText(easier), () => play("journey", stop));
  }
  if (!land) return "";
  const extras = [...land.detours, land.picture];
  const unsolved = extras.findLast(({ open, gems }) => open && !gems.length);
  if (!unsolved) return "";
  const go = () => play("detour", unsolved.number);
  if (unsolved === land.picture) return offer(landAnimal(land), buildText(land), go, "grand");
  return offer(detourPicture(unsolved), t("form.detour"), go);
}

/** Draws one of a stop's gems with what it is given for, marked as won or not yet won. */
function merit(view: BadgeView, index: number) {
  return html`<li class="centred-stack ${view.bright ? "won" : "missing"}" ${css({ "--turn": index })}>
    ${gem(view.icon as Gem)}<span>${badgeText(view)}</span>
    ${view.bright ? "" : html`<span class="unseen">${t("merit.not-yet")}</span>`}
  </li>`;
}
