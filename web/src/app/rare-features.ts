/** The features that load when one of their pages is first opened. */

import type { View } from "../engine/view";
import { OnDemand } from "../platform/on-demand";
import type { RareFeature } from "../shell/feature";
import type { Page, Route } from "../shell/routes";

/** Pairs a feature's code, not yet fetched, with the pages that need it. */
const rare = (load: () => Promise<RareFeature>, ...pages: Page[]) => ({
  code: new OnDemand(load),
  pages,
});

// biome-ignore format: a line for each, so that one goes with its folder
export const RARE_FEATURES = [
  rare(() => import("../features/box"), "box", "box-tiles"),
  rare(() => import("../features/box-card"), "box-card", "box-outline", "box-earlier", "box-help", "box-sets"),
  rare(() => import("../features/classroom"), "teachers", "class", "projector", "worksheets", "join"),
  rare(() => import("../features/devices"), "guest"),
  rare(() => import("../features/maker"), "maker"),
  rare(() => import("../features/print"), "print", "print-cut-out", "print-size", "print-scale"),
];

/**
 * Returns the code of the rare feature that a route needs, or null. A match on several devices
 * needs the same feature as the guest's page.
 */
export function rareFeatureFor({ page }: Route, view: View | undefined) {
  const wanted = view?.device ? "guest" : page;
  return RARE_FEATURES.find(({ pages }) => pages.some((each) => each === wanted))?.code ?? null;
}
