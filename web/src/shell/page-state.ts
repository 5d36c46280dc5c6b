import type { Route } from "./routes";

/** What a page remembers until the player leaves it. */
export function pageState<State>(fresh: () => State): (route: Route) => State {
  let [kept, owner]: [State, Route | null] = [fresh(), null];
  return (route) => {
    if (route !== owner) [kept, owner] = [fresh(), route];
    return kept;
  };
}
