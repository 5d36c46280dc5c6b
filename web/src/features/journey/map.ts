/** One land of the journey: a path that winds up the screen. */

import { html, svg } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { ref } from "lit-html/directives/ref.js";
import { MERITS } from "../../engine/catalogue";
import type { JourneyView, LandView, StopView } from "../../engine/view";
import type { Person } from "../../store/people";
import { t, wordsFor } from "../../text/text";
import { figure, head } from "../../widgets/animals";
import { roundButton } from "../../widgets/buttons";
import { css } from "../../widgets/css";
import { gem } from "../../widgets/gems";
import type { Point } from "../../widgets/geometry";
import { USUAL_GRID } from "../../widgets/grid";
import { landName, landStrip } from "../../widgets/lands";
import { press } from "../../widgets/press";
import { solutionPicture } from "../../widgets/solution";
import { scenery } from "./scenery";

interface JourneyMap {
  person: Person;
  journey: JourneyView;
  land: LandView;
  back(): void;
  /** To the land that has this stop. */
  travel(stop: number): void;
  play(stop: number): void;
}

/** The least width for a stop and its gems, in pixels, and the rows that a land divides into. */
const STOP_WIDTH = { phone: 74, tablet: 104 };
const COLUMNS = [10, 6, 5, 4];

export function journeyMap(map: JourneyMap) {
  const { person, journey, land, back, travel } = map;
  const step = (by: number, picture: "left" | "right") => {
    const other = journey.lands[land.index + by];
    if (!other) return html`<span class="round unseen-room"></span>`;
    return roundButton(picture, landName(land.index + by), () => travel(other.first));
  };
  const about = [
    t("journey.land", { number: land.index + 1, count: journey.lands.length }),
    t("count.tiles", { count: land.tiles }),
    ...(land.character === "plain" ? [] : [wordsFor(`character.${land.character}`)]),
  ];
  return html`<div class="scene map">
    ${scenery(land.index)}
    <header>
      ${roundButton("back", t("back"), back)}
      <div class="title"><h1>${landName(land.index)}</h1><p>${about.join(" · ")}</p></div>
      <p class="purse">${head(person.animal)}${gem("ruby")}<span aria-hidden="true">${journey.gems}</span><span class="unseen">${t("count.gems", { count: journey.gems })}</span></p>
      <nav class="steps-aside">${step(-1, "left")}${step(1, "right")}</nav>
      ${landStrip(journey, travel, land.index)}
    </header>
    ${keyed(land.index, html`<div class="page map-scroll" tabindex="-1">${trail(map)}</div>`)}
  </div>`;
}

function trail(map: JourneyMap) {
  const { stops } = map.land;
  const least = Math.min(innerWidth, innerHeight) < 600 ? STOP_WIDTH.phone : STOP_WIDTH.tablet;
  const columns = COLUMNS.find((count) => count * least <= innerWidth) ?? 4;
  const rows = Math.ceil(stops.length / columns);
  const places = stops.map((_, index): Point => {
    const [row, along] = [Math.floor(index / columns), index % columns];
    const column = row % 2 ? columns - 1 - along : along;
    const sway = 0.13 * Math.sin((column * 2 * Math.PI) / Math.min(columns - 1, 6));
    return { x: (100 * (column + 0.5)) / columns, y: (100 * (rows - row - 0.45 + sway)) / rows };
  });
  const here = stops.findIndex(({ number }) => number === map.journey.next);
  const first =
    here < 0
      ? Math.max(
          0,
          stops.findIndex(({ gems }) => !gems.length),
        )
      : here;
  const stretch = ({ x, y }: Point, index: number) => {
    const to = places[index + 1];
    const look = stops[index]?.gems.length ? "walked" : "";
    return to && svg`<line class=${look} x1="${x}%" y1="${y}%" x2="${to.x}%" y2="${to.y}%" />`;
  };
  return html`<div class="trail-map" ${css({ "--rows": rows, "--columns": columns })}>
    <svg aria-hidden="true">${places.map(stretch)}</svg>
    <ol>
      ${stops.map((each, index) => html`<li ${css({ left: `${places[index]?.x}%`, top: `${places[index]?.y}%` })} ${ref(index === first ? bringIntoView : undefined)}>${stop(each, map)}</li>`)}
    </ol>
  </div>`;
}

function bringIntoView(element?: Element): void {
  queueMicrotask(() => element?.scrollIntoView({ block: "center" }));
}

function stop({ number, open, gems, solution }: StopView, { journey, person, play }: JourneyMap) {
  const isHere = number === journey.next;
  const label = [t("journey.stop", { count: number }), ...gems.map((each) => t(`gem.${each}`))];
  const look = isHere ? "here" : gems.length ? "solved" : "";
  const canPlay = open || isHere;
  return html`
    <button type="button" class="stop ${look}" aria-label=${label.join(", ")} ?disabled=${!canPlay} ${press(() => canPlay && play(number))}>
      ${isHere ? figure(person.animal, "cheer") : ""}
      ${gems.length && !isHere ? solutionPicture(USUAL_GRID, solution) : number}
    </button>
    ${gems.length ? html`<span class="won" aria-hidden="true">${MERITS.map((each) => html`<span class=${gems.includes(each) ? "" : "missing"}>${gem(each)}</span>`)}</span>` : ""}`;
}
