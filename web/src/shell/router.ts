/** Where the player is. The browser's history follows: it has an entry for each step of the trail. */

import {
  addressOf,
  isPage,
  isTrail,
  MENU,
  placeAt,
  type Route,
  type Trail,
  trailTo,
} from "./routes";

/** Safari's Back skips an entry that was added more than about 10 seconds after a touch. */
const TOUCH_LASTS_MS = 8000;

export class Router {
  private trail: Trail;
  /** How many of the trail's entries the browser has, up to its present one. */
  private depth: number;
  /** Whether the browser has been sent back, and has yet to arrive. */
  private travelling = false;
  private touched = -Infinity;
  /** The latest "playing", if no touch stands behind it. */
  private weakGuard: Route | null = null;

  /**
   * `arrived` is told of every move, and whether it was Back out of "playing". A frame shares its
   * host's history, so there `ownsHistory` is false and one entry is rewritten.
   */
  constructor(
    private readonly arrived: (leftPlay: boolean) => void,
    private readonly ownsHistory: boolean,
  ) {
    const stored = history.state?.trail;
    this.trail = isTrail(stored) ? stored : trailTo(location);
    this.depth = isTrail(stored) ? Math.min(stored.length, history.length) : 1;
    for (const type of ["pointerup", "keyup"])
      window.addEventListener(type, () => this.touch(), true);
    window.addEventListener("popstate", ({ state }) => this.popped(state?.trail));
    this.writeHistory();
  }

  get place(): Route {
    return placeAt(this.trail);
  }

  open(route: Route): void {
    this.go([...this.places, route]);
  }

  /** Takes the present place's step in the trail. */
  replace(route: Route): void {
    this.go([MENU, ...this.places.slice(1, -1), route]);
  }

  up(): void {
    this.go([MENU, ...this.places.slice(1, -1)]);
  }

  /** To the menu, or to a place one step from it. */
  home(...route: [Route?]): void {
    this.go([MENU, ...route.filter((each) => each !== undefined)]);
  }

  /** Keeps the present game's entry true. Nobody is told. */
  nameGame(id: string): void {
    const { place, trail } = this;
    if (place.page !== "game" || place.id === id) return;
    this.trail = trail.map((step) => (step === place ? { ...place, id } : step));
    this.writeHistory();
  }

  /** Gives Back something to undo other than the present place. Nobody is told. */
  guard(): void {
    if (this.trail.at(-1)?.page !== "playing") this.addGuard();
  }

  private addGuard(): void {
    const guard: Route = { page: "playing" };
    if (performance.now() - this.touched > TOUCH_LASTS_MS) this.weakGuard = guard;
    this.trail = [...this.trail, guard];
    this.writeHistory();
  }

  private touch(): void {
    this.touched = performance.now();
    if (this.weakGuard === this.trail.at(-1)) this.addGuard();
  }

  private get places(): Trail {
    return this.trail.filter(({ page }) => page !== "playing");
  }

  private go(trail: Trail): void {
    this.trail = trail;
    this.writeHistory();
    this.arrived(false);
  }

  private popped(stored: unknown): void {
    const { trail, travelling } = this;
    this.travelling = false;
    // An entry without a trail is a fragment that has just been typed.
    this.depth = isTrail(stored) ? stored.length : this.depth + 1;
    if (!travelling) {
      if (!isTrail(stored)) this.trail = this.withTyped(placeAt(trailTo(location)));
      else this.trail = stored.length < trail.length ? trail.slice(0, stored.length) : stored;
    }
    this.writeHistory();
    if (travelling) return;
    const left = isTrail(stored) ? trail.slice(this.trail.length) : [];
    this.arrived(left.length > 0 && left.every(({ page }) => page === "playing"));
  }

  /** One for the page that is on show takes its step, as turning that page would. */
  private withTyped(route: Route): Trail {
    const isRenewed = isPage(route) && route.page === this.place.page;
    return isRenewed ? [MENU, ...this.places.slice(1, -1), route] : [...this.trail, route];
  }

  private writeHistory(): void {
    const { trail, depth } = this;
    const entry = (steps: Trail) =>
      [{ ...history.state, trail: steps }, "", addressOf(steps)] as const;
    if (!this.ownsHistory) {
      history.replaceState(...entry(trail));
    } else if (depth > trail.length && !this.travelling) {
      this.travelling = true;
      history.go(trail.length - depth);
    } else if (!this.travelling) {
      history.replaceState(...entry(trail.slice(0, depth)));
      while (this.depth < trail.length) history.pushState(...entry(trail.slice(0, ++this.depth)));
    }
  }
}
