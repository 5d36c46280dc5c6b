/** For those who play by keyboard: the keys are shown, and the focus is never left nowhere. */

const root = document.documentElement;
const LIKELY_NEXT = [
  "[data-action=next]",
  ".solving .tile[tabindex]:not([data-placed])",
  ".subpage button",
  ".together .primary",
  ".primary",
];

// Typing into a field may be done on a phone's glass.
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

export function playsByKeys(): boolean {
  return root.classList.contains("by-keys");
}

/** When a screen has taken the focused element away with it. Never takes a host page's focus. */
export function rescueFocus(): void {
  if (!playsByKeys() || !document.hasFocus() || document.activeElement !== document.body) return;
  for (const selector of LIKELY_NEXT) {
    const element = document.querySelector<HTMLElement>(selector);
    element?.focus();
    if (element) return;
  }
}

/** The letter of a key: as printed, or by its place on a keyboard without Latin letters. */
export function keyName(event: KeyboardEvent): string {
  return event.ctrlKey || event.metaKey || event.altKey ? "" : letterOf(event);
}

export function isUndo(event: KeyboardEvent): boolean {
  const { ctrlKey, metaKey, shiftKey, altKey } = event;
  return (ctrlKey || metaKey) && !shiftKey && !altKey && letterOf(event) === "Z";
}

function letterOf({ key, code }: KeyboardEvent): string {
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  return code.startsWith("Key") ? code.slice(3) : key;
}

/** For `ref`, which hands an element over before it is on the page. */
export function bringIntoView(element?: Element): void {
  queueMicrotask(() => element?.scrollIntoView({ block: "center" }));
}
