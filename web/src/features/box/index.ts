/** My box: the choice of a boxed game and its tiles, and the doors to help with that game. */

import "./styles.css";
import "./words";
import type { Context } from "../../shell/context";
import type { PageParts, Pages } from "../../shell/feature";
import type { PageRoute } from "../../shell/routes";
import { type BoxName, chooseBox, chosenBox, markLost, putInSlot } from "../../store/box";
import { currentPerson } from "../../store/people";
import { choicePage } from "./choice";
import { hubPage } from "./hub";
import { mirrorPage } from "./mirror";
import { tilesPage } from "./tiles";

export const pages: Pages = { box: boxScreen, "box-tiles": tilesScreen };

/** Draws the open box and its three doors, or the choice of a box if none has been chosen. */
function boxScreen({ router }: Context, page: PageParts) {
  const box = chosenBox();
  if (!box) return choicePage({ ...page, choose: chooser(page) });
  const { animal } = currentPerson();
  return hubPage({ ...page, box, animal, show: (other) => router.open({ page: other }) });
}

/** Draws the owner's tiles or, if the route names a block's slot, that block's mirror pair. */
function tilesScreen({ router }: Context, page: PageParts, route: PageRoute) {
  const box = chosenBox();
  if (!box) return choicePage({ ...page, choose: chooser(page) });
  const compared = box.slots.find(({ usual, options }) => usual === route.at && options.length > 1);
  if (compared) {
    const pick = (name: string) => {
      putInSlot(box.name, compared, name);
      page.back();
    };
    return mirrorPage({ ...page, slot: compared, pick });
  }
  return tilesPage({
    ...page,
    box,
    choose: chooser(page),
    toggle: (slot) => {
      markLost(box.name, slot, !slot.isLost);
      page.refresh();
    },
    compare: ({ usual }) => router.open({ page: "box-tiles", at: usual }),
    print: (name) => router.open({ page: "print", at: name }),
  });
}

/** Returns the action that chooses a box and stays on the page. */
function chooser({ refresh }: PageParts) {
  return (name: BoxName) => {
    chooseBox(name);
    refresh();
  };
}
