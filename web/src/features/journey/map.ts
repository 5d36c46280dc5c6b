/** One land of the journey: a path that winds up the screen. */

import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { ref } from "lit-html/directives/ref.js";
import type { JourneyView, LandView, StopView } from "../../engine/view";
import type { Person } from "../../store/people";
import { t, wordsFor } from "../../text/text";
import { figure } from "../../widgets/animals";
import { roundButton } from "../../widgets/buttons";
import { css } from "../../widgets/css";
import { bringIntoView } from "../../widgets/focus";
import type { Point } from "../../widgets/geometry";
import { USUAL_GRID } from "../../widgets/grid";
import { landName, landStrip } from "../../widgets/lands";
import { landscape } from "../../widgets/landscape";
import { press } from "../../widgets/press";
import { solutionPicture } from "../../widgets/solution";
import { detourButton, gemsWon, labelWithGems } from "./detours";
import { animalButton } from "./land-animal";
import { terrain } from "./terrain";
import { Trail } from "./trail";

interface JourneyMap {
  person: Person;
  journey: JourneyView;
  land: LandView;
  back(): void;
  /** Shows the land that has this stop. */
  travel(stop: number): void;
  play(form: "journey" | "detour", place: StopView): void;
}

/** Draws the map of one land, with buttons for the lands before and after it. */
export function journeyMap(map: JourneyMap) {
  const { journey, land, back, travel } = map;
  const landButton = (by: number, picture: "left" | "right") => {
    const other = journey.lands[land.index + by];
    if (!other) return html`<span class="round unseen-room"></span>`;
    return roundButton(picture, landName(land.index + by), () => travel(other.first));
  };
  const facts = [
    t("count.tiles", { count: land.tiles }),
    ...(land.character === "plain" ? [] : [wordsFor(`character.${land.character}`)]),
  ];
  return html`<div class="scene map land-${land.index}">
    ${landscape(land.index, [])}
    <header>
      ${roundButton("back", t("back"), back)}
      <div class="signpost row">
        ${landButton(-1, "left")}
        <div><h1>${landName(land.index)}</h1><p>${facts.join(" · ")}</p></div>
        ${landButton(1, "right")}
      </div>
      ${animalButton(land, () => map.play("detour", land.picture))}
    </header>
    ${keyed(`${land.index} ${innerWidth}`, html`<div class="page map-scroll" tabindex="-1">${trailMap(map)}</div>`)}
    <footer>${landStrip(journey, travel, land.index)}</footer>
  </div>`;
}

/** Draws a land's stops and detours on its terrain, and scrolls to the player's next stop. */
function trailMap(map: JourneyMap) {
  const { stops } = map.land;
  const trail = new Trail(stops.length, innerWidth, innerHeight);
  const { rows, columns, places } = trail;
  const nextIndex = stops.findIndex(({ number }) => number === map.journey.next);
  const unsolvedIndex = stops.findIndex(({ gems }) => !gems.length);
  const scrollIndex = nextIndex >= 0 ? nextIndex : Math.max(0, unsolvedIndex);
  const forks = map.land.detours.map((detour) => {
    const index = stops.findIndex(({ number }) => number === detour.fork);
    return { detour, from: places[index] as Point, to: trail.detourBeside(index) };
  });
  const at = ({ x, y }: Point) => css({ left: `${x}%`, top: `${y}%` });
  return html`<div class="trail-map" ${css({ "--rows": rows, "--columns": columns })}>
    ${terrain(map.land.index, trail, forks)}
    <ol>
      ${stops.map((each, index) => html`<li ${at(places[index] as Point)} ${ref(index === scrollIndex ? bringIntoView : undefined)}>${stopButton(each, map)}</li>`)}
    </ol>
    <ul>${forks.map(({ detour, to }) => html`<li ${at(to)}>${detourButton(detour, () => map.play("detour", detour))}</li>`)}</ul>
  </div>`;
}

/**
 * Draws a stop with its gems. It shows the player's animal if it is next, the solution if it is
 * solved, and otherwise its number.
 */
function stopButton(view: StopView, { journey, person, play }: JourneyMap) {
  const { number, open, gems, solution } = view;
  const isHere = number === journey.next;
  const label = labelWithGems(t("journey.stop", { count: number }), gems);
  const look = isHere ? "here" : gems.length ? "solved" : "";
  const canPlay = open || isHere;
  return html`
    <button type="button" class="stop centred ${look}" aria-label=${label} ?disabled=${!canPlay} ${press(() => canPlay && play("journey", view))}>
      ${isHere ? figure(person.animal, "cheer") : ""}
      ${gems.length && !isHere ? solutionPicture(USUAL_GRID, solution) : number}
    </button>
    ${gemsWon(gems)}`;
}
