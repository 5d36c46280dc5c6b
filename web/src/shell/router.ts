/** Where the player is. The browser's history follows: it has an entry for each step of the trail. */

import {
  addressOf,
  isPage,
  isTrail,
  MENU,
  type PageRoute,
  placeAt,
  type Route,
  type Trail,
  trailTo,
} from "./routes";

/** Safari's Back skips an entry that was added more than about 10 seconds after a touch. */
const TOUCH_LASTS_MS = 8000;
const RETRY_MS = 1000;

/** Keeps the trail of places from home to the present one, and mirrors it in the history. */
export class Router {
  private trail: Trail;
  /** How many of the trail's entries the browser has, up to its present one. */
  private depth: number;
  /** Whether we have called `history.go`, and its "popstate" has yet to come. */
  private isGoingBack = false;
  private lastTouchAt = -Infinity;
  /** The latest guard, if it was added so long after a touch that Safari's Back would skip it. */
  private skippableGuard: Route | null = null;
  private retry: ReturnType<typeof setTimeout> | undefined;

  /**
   * Reads the trail from the history or the address. `arrived` is called after every move, with
   * whether Back has only removed a guard. In a frame `ownsHistory` is false: the history is the
   * host's, so the router rewrites one entry and adds none.
   */
  constructor(
    private readonly arrived: (leftPlay: boolean) => void,
    private readonly ownsHistory: boolean,
  ) {
    const stored = history.state?.trail;
    this.trail = isTrail(stored) ? stored : trailTo(location);
    this.depth = isTrail(stored) ? Math.min(stored.length, history.length) : 1;
    for (const type of ["pointerup", "keyup"])
      window.addEventListener(type, () => this.onTouch(), true);
    window.addEventListener("popstate", ({ state }) => this.onPopState(state?.trail));
    this.writeHistory();
  }

  get place(): Route {
    return placeAt(this.trail);
  }

  /** Returns the present place, or the place that stays open below a lesson. */
  get placeBelowLesson(): Route {
    const { place } = this;
    return place.page === "lesson" && place.sequel === "return" ? placeAt(this.parents) : place;
  }

  /** Goes one step further, so that Back returns to the present place. */
  open(route: Route): void {
    this.go([...this.places, route]);
  }

  /** Goes to a route in place of the present one, so that Back skips the present place. */
  replace(route: Route): void {
    this.go([...this.parents, route]);
  }

  /**
   * Changes details of the present page, so that a reload or a return finds them. The route stays
   * the same object, because this is no new visit, and the page keeps its temporary state.
   */
  amend(details: Omit<PageRoute, "page">): void {
    if (isPage(this.place)) Object.assign(this.place, details);
    this.go(this.trail);
  }

  /** Goes one step back towards home. */
  up(): void {
    this.go(this.parents);
  }

  /** Goes home, or to a route that lies one step from home. */
  home(route?: Route): void {
    this.go(route ? [MENU, route] : [MENU]);
  }

  /** Writes the game's id into the present route and the address, without calling `arrived`. */
  nameGame(id: string): void {
    const { place, trail } = this;
    if (place.page !== "game" || place.id === id) return;
    this.trail = trail.map((step) => (step === place ? { ...place, id } : step));
    this.writeHistory();
  }

  /**
   * Adds a guard unless there is one: an extra history entry, so that Back pauses a game instead of
   * leaving it. It does not call `arrived`.
   */
  guard(): void {
    if (this.trail.at(-1)?.page !== "playing") this.addGuard();
  }

  /** Adds a guard to the trail, and notes if Safari's Back would skip it. */
  private addGuard(): void {
    const guard: Route = { page: "playing" };
    if (performance.now() - this.lastTouchAt > TOUCH_LASTS_MS) this.skippableGuard = guard;
    this.trail = [...this.trail, guard];
    this.writeHistory();
  }

  /** Notes a touch or a key press, and adds a new guard if Safari would skip the last one. */
  private onTouch(): void {
    this.lastTouchAt = performance.now();
    if (this.skippableGuard === this.trail.at(-1)) this.addGuard();
  }

  /** Returns the trail without its guards. */
  private get places(): Trail {
    return this.trail.filter(({ page }) => page !== "playing");
  }

  /** Returns the trail up to the place before the present one. It always has home. */
  private get parents(): Trail {
    return [MENU, ...this.places.slice(1, -1)];
  }

  /** Makes this the trail, updates the history, and calls `arrived`. */
  private go(trail: Trail): void {
    this.trail = trail;
    this.writeHistory();
    this.arrived(false);
  }

  /** Follows the browser's Back or Forward, or a typed fragment. `stored` is the entry's trail. */
  private onPopState(stored: unknown): void {
    const { trail, isGoingBack } = this;
    this.isGoingBack = false;
    // An entry without a trail is a fragment that has just been typed.
    this.depth = isTrail(stored) ? stored.length : this.depth + 1;
    if (isGoingBack) {
      // We asked for this move, so the trail is right already.
      this.writeHistory();
      return;
    }
    if (!isTrail(stored)) this.trail = this.trailWithTyped(placeAt(trailTo(location)));
    else if (stored.length < trail.length) this.trail = trail.slice(0, stored.length);
    else this.trail = this.trailAhead(stored);
    this.writeHistory();
    const removed = isTrail(stored) ? trail.slice(this.trail.length) : [];
    this.arrived(removed.length > 0 && removed.every(({ page }) => page === "playing"));
  }

  /**
   * Returns the trail of an entry that Forward has reached. The pages on the way there stay as they
   * are now, because they may have been amended since that entry was written.
   */
  private trailAhead(stored: Trail): Trail {
    const onTheWay = stored.slice(0, -1).map((step, index) => {
      const present = this.trail[index];
      return isPage(step) && present?.page === step.page ? present : step;
    });
    return [...onTheWay, ...stored.slice(-1)];
  }

  /**
   * Returns the trail with a typed address added, or in place of the last step if that is the same
   * page.
   */
  private trailWithTyped(route: Route): Trail {
    const isSamePage = isPage(route) && route.page === this.place.page;
    return isSamePage ? [...this.parents, route] : [...this.trail, route];
  }

  /**
   * Makes the browser's history match the trail. Safari allows 100 writes in 10 seconds and then
   * throws, so a refused write is tried again later. The trail is right meanwhile.
   */
  private writeHistory(): void {
    clearTimeout(this.retry);
    try {
      this.writeEntries();
    } catch (error) {
      if (Object(error).name !== "SecurityError") throw error;
      this.retry = setTimeout(() => this.writeHistory(), RETRY_MS);
    }
  }

  /** Goes back through the history, or rewrites the present entry and adds the missing ones. */
  private writeEntries(): void {
    const { trail, depth } = this;
    const entry = (steps: Trail) =>
      [{ ...history.state, trail: steps }, "", addressOf(steps)] as const;
    if (!this.ownsHistory) {
      history.replaceState(...entry(trail));
    } else if (depth > trail.length && !this.isGoingBack) {
      this.isGoingBack = true;
      history.go(trail.length - depth);
    } else if (!this.isGoingBack) {
      history.replaceState(...entry(trail.slice(0, depth)));
      while (this.depth < trail.length) {
        history.pushState(...entry(trail.slice(0, this.depth + 1)));
        this.depth++;
      }
    }
  }
}
