// <ubongo-game>: the game in a frame. A classic script, so that any origin can load it.
(() => {
  if (customElements.get("ubongo-game")) return;

  const site = new URL(".", document.currentScript.src);
  const EVENTS = ["ubongo:solved", "ubongo:finished"];
  const PARAMETERS = [
    "mode",
    "players",
    "level",
    "scoring",
    "seconds",
    "minutes",
    "puzzles",
    "daily",
    "practice",
    "puzzle",
    "beat",
    "seed",
    "generator",
    "lang",
  ];

  // A constructed sheet is allowed even where the host's policy bars inline styles.
  const styles = new CSSStyleSheet();
  styles.replaceSync(`
    :host { display: block; width: 100%; aspect-ratio: 4 / 3; min-height: 480px; max-height: 100vh }
    :host([hidden]) { display: none }
    iframe { display: block; width: 100%; height: 100%; border: 0; border-radius: inherit }
  `);

  class UbongoGame extends HTMLElement {
    static observedAttributes = PARAMETERS;

    constructor() {
      super();
      this.attachShadow({ mode: "open" }).adoptedStyleSheets = [styles];
    }

    connectedCallback() {
      addEventListener("message", this);
      this.#load();
    }

    disconnectedCallback() {
      removeEventListener("message", this);
    }

    attributeChangedCallback() {
      queueMicrotask(() => this.#load()); // several may change together
    }

    handleEvent({ source, origin, data }) {
      if (source !== this.#frame?.contentWindow || origin !== site.origin) return;
      if (!EVENTS.includes(data?.type)) return;
      const options = { detail: data.detail, bubbles: true, composed: true };
      this.dispatchEvent(new CustomEvent(data.type, options));
    }

    get #frame() {
      return this.shadowRoot.querySelector("iframe");
    }

    #load() {
      const address = new URL(site);
      for (const name of PARAMETERS) {
        if (this.hasAttribute(name)) address.searchParams.set(name, this.getAttribute(name));
      }
      if (!this.isConnected || this.#frame?.src === address.href) return;
      const position = [...this.getRootNode().querySelectorAll("ubongo-game")].indexOf(this);
      const frame = Object.assign(document.createElement("iframe"), {
        name: `${location.pathname}#${this.id || position}`, // each name has its own saves
        title: this.title || "Ubongo",
        allow: "fullscreen; screen-wake-lock; clipboard-write",
        src: address.href,
      });
      this.shadowRoot.replaceChildren(frame);
    }
  }

  customElements.define("ubongo-game", UbongoGame);
})();
