import type { View } from "../engine/view";
import { currentPerson } from "../store/people";

/**
 * Returns whether a child looks at this screen: a Kids player among those who play the game on this
 * device or, outside a game, the current person.
 */
export function isChildWatching(view: View | undefined): boolean {
  if (!view) return currentPerson().level === "kids";
  const { players, device } = view;
  return players.some(({ is_child }, seat) => is_child && (!device || seat === device.own));
}
