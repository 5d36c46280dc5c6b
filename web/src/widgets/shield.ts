/**
 * The second half of a double tap would land on whatever the first has put in that place. So for a
 * moment after a press, an unseen shield lies there. Boards lie above it, and ask `isEcho`.
 */

import { html } from "lit-html";
import { css } from "./css";
import { contains, distance, inset, type Point } from "./geometry";

const SHIELD_MS = 380;
const RADIUS = 48;

let centre: Point | null = null;
let timer: ReturnType<typeof setTimeout> | undefined;
let onChange = () => {};

export function whenShieldChanges(callback: () => void): void {
  onChange = callback;
  // The browser's own controls change the screen too. A redraw before their `change` would undo it.
  window.addEventListener("click", (event) => {
    if (event.detail && (event.target as Element).closest("label"))
      setTimeout(raiseShield, 0, event);
  });
}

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

/** Whether a tap on one of these could now be taken for an echo. */
export function echoReaches(selector: string): boolean {
  if (!centre) return false;
  const at = centre;
  return [...document.querySelectorAll(selector)].some((element) =>
    contains(inset(element.getBoundingClientRect(), -RADIUS / 2), at),
  );
}

export function isEcho({ clientX: x, clientY: y }: MouseEvent): boolean {
  return centre !== null && distance(centre, { x, y }) < RADIUS / 2;
}

export function shield() {
  if (!centre) return "";
  // Without this, a finger that lifts after the shield has gone would still click.
  const swallow = (event: Event) => event.cancelable && event.preventDefault();
  const place = { left: `${centre.x}px`, top: `${centre.y}px`, "--radius": `${RADIUS}px` };
  return html`<div class="shield" ${css(place)} @pointerdown=${raiseShield} @touchstart=${swallow}></div>`;
}
