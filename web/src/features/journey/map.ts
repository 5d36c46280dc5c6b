/** One land of the journey: a path that winds up the screen. */

import { html, svg } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { ref } from "lit-html/directives/ref.js";
import type { JourneyView, LandView, StopView } from "../../engine/view";
import type { Person } from "../../store/people";
import { t, wordsFor } from "../../text/text";
import { figure, head } from "../../widgets/animals";
import { roundButton } from "../../widgets/buttons";
import { css } from "../../widgets/css";
import { bringIntoView } from "../../widgets/focus";
import { gem } from "../../widgets/gems";
import type { Point } from "../../widgets/geometry";
import { USUAL_GRID } from "../../widgets/grid";
import { landName, landStrip } from "../../widgets/lands";
import { press } from "../../widgets/press";
import { solutionPicture } from "../../widgets/solution";
import { detourButton, gemsWon, pictureCard, withGems } from "./detours";
import { scenery } from "./scenery";

interface JourneyMap {
  person: Person;
  journey: JourneyView;
  land: LandView;
  back(): void;
  /** To the land that has this stop. */
  travel(stop: number): void;
  play(form: "journey" | "detour", place: StopView): void;
}

/** The least width for a stop and its gems, in pixels, and the rows that a land divides into. */
const STOP_WIDTH = { phone: 74, tablet: 92 };
/** From this width the picture stands beside the path, as journey.css has it. */
const BESIDE = { from: 1001, width: 210 };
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
    ${scenery(land.index, journey.animals)}
    <header>
      ${roundButton("back", t("back"), back)}
      <div class="title"><h1>${landName(land.index)}</h1><p>${about.join(" · ")}</p></div>
      <p class="purse row">${head(person.animal)}${gem("ruby")}<span aria-hidden="true">${journey.gems}</span><span class="unseen">${t("count.gems", { count: journey.gems })}</span></p>
      <nav class="steps-aside">${step(-1, "left")}${step(1, "right")}</nav>
      ${landStrip(journey, travel, land.index)}
    </header>
    ${keyed(`${land.index} ${innerWidth}`, html`<div class="page map-scroll" tabindex="-1"><div class="land column">${pictureCard(land, () => map.play("detour", land.picture))}${trail(map)}</div></div>`)}
  </div>`;
}

function trail(map: JourneyMap) {
  const { stops } = map.land;
  const least = Math.min(innerWidth, innerHeight) < 600 ? STOP_WIDTH.phone : STOP_WIDTH.tablet;
  const columns =
    COLUMNS.find(
      (count) => count * least <= innerWidth - (innerWidth >= BESIDE.from ? BESIDE.width : 0),
    ) ?? 4;
  const rows = Math.ceil(stops.length / columns);
  // Less of it where few columns would make it steep.
  const sway = (x: number) =>
    (Math.min(13, 3 * columns - 6) / rows) *
    Math.sin((((x * columns) / 100 - 0.5) * 2 * Math.PI) / Math.min(columns - 1, 6));
  const places = stops.map((_, index): Point => {
    const [row, along] = [Math.floor(index / columns), index % columns];
    const column = row % 2 ? columns - 1 - along : along;
    const x = (100 * (column + 0.5)) / columns;
    return { x, y: (100 * (rows - row - 0.45)) / rows + sway(x) };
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
    const look = stops[index]?.open && stops[index + 1]?.open ? "walked" : "";
    return to && svg`<line class=${look} x1="${x}%" y1="${y}%" x2="${to.x}%" y2="${to.y}%" />`;
  };
  // In the gap between four stops, towards the middle of the land.
  const forks = map.land.detours.map((detour) => {
    const from = places[stops.findIndex(({ number }) => number === detour.fork)] as Point;
    const up = from.y > 100 / rows ? 52 : -50;
    const aside = (from.x < 50 ? 100 : -100) / columns;
    const slope = (sway(from.x + aside) - sway(from.x)) / 2;
    const to = { x: from.x + aside / 2, y: from.y - up / rows + slope };
    return { detour, from, to };
  });
  const at = ({ x, y }: Point) => css({ left: `${x}%`, top: `${y}%` });
  return html`<div class="trail-map" ${css({ "--rows": rows, "--columns": columns })}>
    <svg aria-hidden="true">${forks.map(({ from, to }) => svg`<line class="aside" x1="${from.x}%" y1="${from.y}%" x2="${to.x}%" y2="${to.y}%" />`)}${places.map(stretch)}</svg>
    <ol>
      ${stops.map((each, index) => html`<li ${at(places[index] as Point)} ${ref(index === first ? bringIntoView : undefined)}>${stop(each, map)}</li>`)}
    </ol>
    <ul>${forks.map(({ detour, to }) => html`<li ${at(to)}>${detourButton(detour, () => map.play("detour", detour))}</li>`)}</ul>
  </div>`;
}

function stop(view: StopView, { journey, person, play }: JourneyMap) {
  const { number, open, gems, solution } = view;
  const isHere = number === journey.next;
  const label = withGems(t("journey.stop", { count: number }), gems);
  const look = isHere ? "here" : gems.length ? "solved" : "";
  const canPlay = open || isHere;
  return html`
    <button type="button" class="stop centred ${look}" aria-label=${label} ?disabled=${!canPlay} ${press(() => canPlay && play("journey", view))}>
      ${isHere ? figure(person.animal, "cheer") : ""}
      ${gems.length && !isHere ? solutionPicture(USUAL_GRID, solution) : number}
    </button>
    ${gemsWon(gems)}`;
}
