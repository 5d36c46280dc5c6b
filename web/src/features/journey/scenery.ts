/** The backdrops of the journey's twelve lands. Their colours are in scenery.css. */

import type { AnimalView } from "../../engine/view";
import { savanna } from "../../widgets/savanna";
import { drawings as baobabs } from "./lands/baobabs.svg?artwork";
import { drawings as caves } from "./lands/caves.svg?artwork";
import { drawings as grove } from "./lands/grove.svg?artwork";
import { drawings as meadow } from "./lands/meadow.svg?artwork";
import { drawings as river } from "./lands/river.svg?artwork";
import { drawings as rocks } from "./lands/rocks.svg?artwork";
import { drawings as saltPan } from "./lands/salt-pan.svg?artwork";
import { drawings as starryNight } from "./lands/starry-night.svg?artwork";
import { drawings as summit } from "./lands/summit.svg?artwork";
import { drawings as termiteHills } from "./lands/termite-hills.svg?artwork";
import { drawings as volcano } from "./lands/volcano.svg?artwork";
import { drawings as waterhole } from "./lands/waterhole.svg?artwork";

const LANDS = [
  meadow,
  waterhole,
  grove,
  river,
  termiteHills,
  rocks,
  baobabs,
  saltPan,
  caves,
  volcano,
  starryNight,
  summit,
];

/** Draws the backdrop of a land, counted from 0, with the player's animals in it. */
export function scenery(land: number, animals: AnimalView[]) {
  return savanna(animals, land, LANDS[land]);
}
