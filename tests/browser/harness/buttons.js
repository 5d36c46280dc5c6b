// Aims a tap at a button, for a fraction of the work that Playwright's `tap` does. See buttons.py.
window.buttons = (() => {
  const MOST_FRAMES = 12;
  const TAP_EVENTS = ["pointerdown", "touchstart", "pointerup", "touchend", "click"];
  const nextFrame = () => new Promise(window.realFrame ?? requestAnimationFrame);
  let guard;
  let hasHit;

  // Returns what a screen reader says for a node, given the markup that our buttons use.
  function spoken(node) {
    if (node.nodeType === Node.TEXT_NODE) return node.data;
    if (node.nodeType !== Node.ELEMENT_NODE || node.ariaHidden === "true") return "";
    const { display, visibility } = getComputedStyle(node);
    if (display === "none" || visibility !== "visible") return "";
    const text = node.ariaLabel || [...node.childNodes].map(spoken).join("");
    return display === "inline" ? text : ` ${text} `;
  }

  // Returns the first button with this name, or else the first whose name begins so.
  function find(name) {
    const all = [...document.querySelectorAll("button:not([role]), [role=button]")].filter(
      (button) => button.checkVisibility() && !button.closest("[aria-hidden=true]"),
    );
    const names = all.map((button) => spoken(button).replace(/\s+/g, " ").trim());
    if (names.includes(name)) return all[names.indexOf(name)];
    const begins = (each) => each.startsWith(`${name} `) || each.startsWith(`${name},`);
    return all[names.findIndex(begins)];
  }

  // Returns the centre of a button if the button is enabled and a finger there would touch it.
  function reachableCentre(button) {
    if (button.matches(":disabled") || button.closest("[aria-disabled=true]")) return null;
    const { x, y, width, height } = button.getBoundingClientRect();
    const centre = [x + width / 2, y + height / 2];
    const onTop = document.elementFromPoint(...centre);
    if (onTop?.matches(".shield")) window.endPause?.(); // The shield is against double taps.
    return button.contains(onTop) ? centre : null;
  }

  // Swallows the next tap if the tap misses the button, because the screen has changed meanwhile.
  function guardTap(button) {
    [guard, hasHit] = [new AbortController(), undefined];
    const swallowMiss = (event) => {
      hasHit ??= button.contains(event.target);
      if (hasHit) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    const options = { capture: true, passive: false, signal: guard.signal };
    for (const type of TAP_EVENTS) addEventListener(type, swallowMiss, options);
  }

  return {
    // Returns where to tap once the button is at rest and in reach, or null if that takes long.
    async aim(name) {
      let before;
      for (let frames = 0; frames < MOST_FRAMES; frames++) {
        await nextFrame();
        const button = find(name);
        const centre = button && reachableCentre(button);
        if (centre && String(centre) === String(before)) {
          guardTap(button);
          return centre;
        }
        before = centre;
      }
      return null;
    },

    // Waits until the page has had the tap, and returns whether the tap missed the button.
    async hasMissed() {
      await nextFrame();
      guard.abort();
      return !hasHit;
    },
  };
})();
