/** For those who play by keyboard: the keys are shown, and the focus is never left nowhere. */

const root = document.documentElement;
const LIKELY_NEXT = [
  "[data-action=next]",
  ".solving .tile[tabindex]:not([data-placed])",
  ".card-advice .primary",
  ".subpage button",
  ".together .primary",
  ".primary",
];

// Typing into a field may be done on a phone's glass.
/** Returns whether a key went into a text field, which a phone's on-screen keyboard can do too. */
const isTyping = ({ target, key }: KeyboardEvent) =>
  key !== "Tab" && (target as Element).matches?.("[type=text], textarea");
root.addEventListener("keydown", (event) => isTyping(event) || root.classList.add("by-keys"), {
  capture: true,
});
root.addEventListener("pointerdown", () => root.classList.remove("by-keys"), { capture: true });
// A screen reader's click comes with no key and no pointer.
root.addEventListener("click", ({ detail }) => detail === 0 && root.classList.add("by-keys"), {
  capture: true,
});

/** Returns whether the last input came from a keyboard or a screen reader, not a pointer. */
export function playsByKeys(): boolean {
  return root.classList.contains("by-keys");
}

/**
 * Gives a keyboard player's focus to the likely next control, if a redraw removed the focused one.
 * It never takes the focus from a host page.
 */
export function rescueFocus(): void {
  if (!playsByKeys() || !document.hasFocus() || document.activeElement !== document.body) return;
  for (const selector of LIKELY_NEXT) {
    const element = document.querySelector<HTMLElement>(selector);
    element?.focus();
    if (element) return;
  }
}

/** Returns a key's name, with letters in upper case, or "" if Ctrl, Meta or Alt is held. */
export function keyName(event: KeyboardEvent): string {
  return event.ctrlKey || event.metaKey || event.altKey ? "" : letterOf(event);
}

export function isUndo(event: KeyboardEvent): boolean {
  const { ctrlKey, metaKey, shiftKey, altKey } = event;
  return (ctrlKey || metaKey) && !shiftKey && !altKey && letterOf(event) === "Z";
}

/**
 * Returns a key's Latin letter, going by its position on other keyboards, or else the key's name.
 */
function letterOf({ key, code }: KeyboardEvent): string {
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  return code.startsWith("Key") ? code.slice(3) : key;
}

/**
 * Scrolls an element to the middle of the screen. It waits a moment, because lit's `ref` passes the
 * element before it is on the page.
 */
export function bringIntoView(element?: Element): void {
  queueMicrotask(() => element?.scrollIntoView({ block: "center" }));
}
