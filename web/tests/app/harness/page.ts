/** One load of the real page, in a happy-dom window that has no styles and no layout. */

import { readFileSync } from "node:fs";
import { Element, HTMLAnchorElement, HTMLElement, Window } from "happy-dom";
import { vi } from "vitest";
import { type App, loadScripts } from "./bundle";
import type { Device } from "./device";
import type { History } from "./history";
import { EngineWorker } from "./worker";

const BODY = readFileSync("index.html", "utf8").match(/<body>(.*)<\/body>/s)?.[1] ?? "";

export class Page {
  readonly window: Window;
  /** The worker that the page started last. */
  worker!: EngineWorker;
  private readonly app: App;
  private readonly drawNow: () => void;
  private isOutOfDate = false;
  private readonly channels = new Set<{ name: string; onmessage?(event: object): void }>();

  constructor(
    private readonly device: Device,
    history: History,
    tabStorage: Map<string, string>,
    type: "navigate" | "reload",
  ) {
    const { screen = [1180, 820], inMotion, navigator, globals } = device.options;
    const prefersReducedMotion = inMotion ? "no-preference" : "reduce";
    const window = new Window({
      url: history.address,
      settings: { device: { prefersReducedMotion } },
    });
    this.window = window;
    completeElements();
    window.document.body.innerHTML = BODY;
    window.document.getElementById("fallback")?.remove();
    override(window.document, { fullscreenEnabled: true });
    window.addEventListener("error", (event) => device.errors.push(Reflect.get(event, "error")));
    override(window, {
      ...device.clock.globalsFor(this),
      ...this.workersAndChannels(),
      ...this.services(),
      performance: { now: () => device.clock.now, getEntriesByType: () => [{ type }] },
      navigator: { ...this.navigator(), ...navigator },
      innerWidth: screen[0],
      innerHeight: screen[1],
      history,
      localStorage: device.localStorageFor(this),
      sessionStorage: {
        getItem: (key: string) => tabStorage.get(key) ?? null,
        setItem: (key: string, text: string) => tabStorage.set(key, text),
      },
      ...globals,
    });
    history.onChange = (address, hasMoved) => {
      window.happyDOM.setURL(address);
      if (hasMoved) this.fire(window, "popstate", { state: history.state });
    };
    device.pages.add(this);

    this.app = new (loadScripts(window).App)(window.document.getElementById("app"));
    this.drawNow = this.app.draw.bind(this.app);
    this.app.draw = () => {
      this.isOutOfDate = true;
      // The loading screen is what clears one game's boards away before the next game's come.
      if (this.app.phase === "loading" && window.document.querySelector("[data-seat]")) this.draw();
    };
    void this.app.open();
  }

  /**
   * Draws the latest screen. Drawing is most of what a test costs, so the page only notes its
   * changes, and draws when it comes to rest or a test looks at it.
   */
  draw(): void {
    if (!this.isOutOfDate) return;
    this.isOutOfDate = false;
    this.drawNow();
  }

  get document(): Document {
    this.draw();
    return this.window.document as unknown as Document;
  }

  /** Returns whether a scene is going on by itself, such as the roll of the die. */
  get isInScene(): boolean {
    return this.app.phase === "rolling";
  }

  /** Sends an event with these members, and the false clock's time stamp unless it has its own. */
  fire(target: { dispatchEvent(event: never): boolean }, type: string, members: object = {}): void {
    const event = new this.window.Event(type, { bubbles: true, cancelable: true });
    override(event, { timeStamp: this.device.clock.now, ...members });
    target.dispatchEvent(event as never);
  }

  /** Hides the page or shows it again, as switching to another app does. */
  setHidden(hidden: boolean): void {
    override(this.window.document, { hidden });
    this.fire(this.window.document, "visibilitychange");
  }

  resize(innerWidth: number, innerHeight: number): void {
    override(this.window, { innerWidth, innerHeight });
    this.fire(this.window, "resize");
  }

  /** Closes the page as a browser does, with a last chance to store its game. */
  close(): void {
    this.fire(this.window, "pagehide");
    this.setHidden(true);
    this.kill();
  }

  /** Ends the page without warning, as a flat battery does. */
  kill(): void {
    this.device.pages.delete(this);
    this.device.clock.stopTimersOf(this);
    this.worker?.terminate();
    void this.window.happyDOM.close();
  }

  private workersAndChannels() {
    const page = this;
    return {
      Worker: class extends EngineWorker {
        readonly type: string;
        constructor(_address: string, options: { type: string }) {
          super(page.device.download);
          this.type = options.type; // The page takes an unread option for a sign of an old browser.
          page.worker = this;
        }
      },
      BroadcastChannel: class {
        constructor(readonly name: string) {
          page.channels.add(this);
        }
        postMessage(data: unknown) {
          page.device.forOthers(page, ({ channels }) => {
            for (const each of channels) if (each.name === this.name) each.onmessage?.({ data });
          });
        }
      },
    };
  }

  /** Returns the other globals that happy-dom lacks, or that would make a test differ each time. */
  private services() {
    const { random, downloads, errors } = this.device;
    return {
      Blob,
      FileReader: class {
        result = "";
        onloadend = () => {};
        /** Reads at once, where a real reader would take real time. */
        readAsText(file: { text: string }) {
          this.result = file.text;
          queueMicrotask(() => this.onloadend());
        }
      },
      WebAssembly,
      reportError: (error: unknown) => errors.push(error),
      fetch: () => Promise.reject(new TypeError("No network.")),
      crypto: { getRandomValues: (array: Uint32Array) => array.map(() => random.below(2 ** 32)) },
      URL: class extends URL {
        static override createObjectURL = (file: Blob) => `blob:${downloads.push(file)}`;
      },
    };
  }

  private navigator() {
    const writeText = async (text: string) => {
      this.device.clipboard = text;
    };
    const browser = { userAgent: "Chrome", vendor: "", platform: "", maxTouchPoints: 5 };
    return { ...browser, language: "en-GB", languages: ["en-GB"], clipboard: { writeText } };
  }
}

/** Replaces members of an object, even those that are read-only. */
export function override(target: object, members: object): void {
  for (const [name, value] of Object.entries(members)) {
    Object.defineProperty(target, name, { value, configurable: true, writable: true });
  }
}

/** Fills in what happy-dom's elements lack. All windows share these classes. */
function completeElements(): void {
  override(Element.prototype, {
    getAnimations: () => [],
    animate() {},
    async requestFullscreen() {},
  });
  // A download's link would otherwise be followed.
  vi.spyOn(HTMLAnchorElement.prototype, "click").mockReturnValue();
  // Each seat gets most of the screen, and lays out its own tiles within that.
  const seatSide = (side: "innerWidth" | "innerHeight") =>
    function (this: Element) {
      return this.hasAttribute("data-seat")
        ? 0.9 * (this.ownerDocument.defaultView?.[side] ?? 0)
        : 0;
    };
  vi.spyOn(HTMLElement.prototype, "clientWidth", "get").mockImplementation(seatSide("innerWidth"));
  vi.spyOn(HTMLElement.prototype, "clientHeight", "get").mockImplementation(
    seatSide("innerHeight"),
  );
}
