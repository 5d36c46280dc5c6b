import type { Route } from "./routes";

/** Returns a getter for a page's temporary state, which starts afresh at each visit to the page. */
export function pageState<State>(fresh: () => State): (route: Route) => State {
  let state = fresh();
  let lastRoute: Route | null = null;
  return (route) => {
    if (route !== lastRoute) {
      state = fresh();
      lastRoute = route;
    }
    return state;
  };
}
