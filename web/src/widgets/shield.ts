/**
 * Guards against double taps. The second tap, or "echo", would land on whatever the first has put
 * in that place. So for a moment after a press, an invisible shield covers the spot. Boards lie
 * above the shield, and ask `isEcho` instead.
 */

import { html } from "lit-html";
import { css } from "./css";
import { contains, distance, inset, type Point } from "./geometry";

const SHIELD_MS = 380;
const RADIUS = 48;

let centre: Point | null = null;
let timer: ReturnType<typeof setTimeout> | undefined;
let onChange = () => {};

/** Sets the callback for when the shield comes or goes, and shields clicks on labels too. */
export function whenShieldChanges(callback: () => void): void {
  onChange = callback;
  // The browser's own controls change the screen too. A redraw before their `change` would undo it.
  window.addEventListener("click", (event) => {
    if (event.detail && (event.target as Element).closest("label"))
      setTimeout(raiseShield, 0, event);
  });
}

/** Covers the spot of a press for a moment. */
export function raiseShield({ clientX, clientY }: MouseEvent): void {
  centre = { x: clientX, y: clientY };
  clearTimeout(timer);
  timer = setTimeout(() => {
    centre = null;
    onChange();
  }, SHIELD_MS);
  queueMicrotask(onChange);
}

export function isShielded(): boolean {
  return centre !== null;
}

/** Returns whether a tap on an element that matches the selector could now be taken for an echo. */
export function echoReaches(selector: string): boolean {
  if (!centre) return false;
  const at = centre;
  return [...document.querySelectorAll(selector)].some((element) =>
    contains(inset(element.getBoundingClientRect(), -RADIUS / 2), at),
  );
}

/** Returns whether an event is so soon after a press, and so near it, that it is a double tap. */
export function isEcho({ clientX: x, clientY: y }: MouseEvent): boolean {
  return centre !== null && distance(centre, { x, y }) < RADIUS / 2;
}

/** Draws the invisible shield, while it is raised. */
export function shield() {
  if (!centre) return "";
  // Without this, a finger that lifts after the shield has gone would still click.
  const swallow = (event: Event) => event.cancelable && event.preventDefault();
  const place = { left: `${centre.x}px`, top: `${centre.y}px`, "--radius": `${RADIUS}px` };
  return html`<div class="shield" ${css(place)} @pointerdown=${raiseShield} @touchstart=${swallow}></div>`;
}
