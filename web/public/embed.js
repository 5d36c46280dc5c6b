// <ubongo-game>: the game in a frame. A classic script, so that any origin can load it.
(() => {
  if (customElements.get("ubongo-game")) return;

  const site = new URL(".", document.currentScript.src);
  const EVENTS = ["ubongo:solved", "ubongo:finished"];
  // biome-ignore format: written by scripts/generate.py
  const PARAMETERS = ["mode", "players", "level", "scoring", "seconds", "rounds", "balance", "contest", "twist", "grid", "tier", "laid", "rush", "practice", "grow", "daily", "minutes", "puzzles", "detour", "journey", "puzzle", "set", "classroom", "beat", "seed", "generator", "gentle", "start", "lang"];

  // Without min-width, the ratio turns the least height into a least width in a flex row or a grid.
  const STYLES = `
    :host { display: block; width: 100%; aspect-ratio: 4 / 3; min-height: 480px; max-height: 100vh }
    :host { min-width: 0 }
    :host([hidden]) { display: none }
    iframe { display: block; width: 100%; height: 100%; border: 0; border-radius: inherit }
  `;
  const numbers = new Map(); // the number of each element that is in the page

  // Returns the lowest number that no element has, so that an element which replaces another gets its saves.
  function lowestFreeNumber() {
    const taken = new Set(numbers.values());
    let number = 0;
    while (taken.has(number)) number++;
    return number;
  }

  class UbongoGame extends HTMLElement {
    static observedAttributes = PARAMETERS;

    constructor() {
      super();
      const root = this.attachShadow({ mode: "open" });
      // A browser without these is too old for the game, and the unstyled frame will say so.
      if (!root.adoptedStyleSheets) return;
      // A constructed sheet is allowed even where the host's policy bars inline styles.
      root.adoptedStyleSheets = [new CSSStyleSheet()];
      root.adoptedStyleSheets[0].replaceSync(STYLES);
    }

    connectedCallback() {
      addEventListener("message", this);
      queueMicrotask(() => this.#load()); // by then, the elements that it replaces have gone
    }

    disconnectedCallback() {
      removeEventListener("message", this);
      numbers.delete(this);
    }

    attributeChangedCallback() {
      queueMicrotask(() => this.#load()); // several may change together
    }

    // Fires the game's messages as DOM events on this element.
    handleEvent({ source, origin, data }) {
      if (source !== this.#frame?.contentWindow || origin !== site.origin) return;
      if (!EVENTS.includes(data?.type)) return;
      const options = { detail: data.detail, bubbles: true, composed: true };
      this.dispatchEvent(new CustomEvent(data.type, options));
    }

    get #frame() {
      return this.shadowRoot.querySelector("iframe");
    }

    // Makes a frame for the present attributes, unless the frame already has that address.
    #load() {
      const address = new URL(site);
      for (const name of PARAMETERS) {
        if (this.hasAttribute(name)) address.searchParams.set(name, this.getAttribute(name));
      }
      if (!this.isConnected) return;
      if (!numbers.has(this)) numbers.set(this, lowestFreeNumber());
      if (this.#frame?.src === address.href) return;
      const frame = Object.assign(document.createElement("iframe"), {
        // Each name has its own saves.
        name: `${location.pathname}${location.search}#${this.id || numbers.get(this)}`,
        width: 320,
        height: 480,
        title: this.title || "Ubongo",
        allow: "fullscreen; screen-wake-lock; clipboard-write; camera",
        src: address.href,
      });
      this.shadowRoot.replaceChildren(frame);
    }
  }

  customElements.define("ubongo-game", UbongoGame);
})();
