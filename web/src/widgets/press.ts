import { noChange } from "lit-html";
import { Directive, directive, type ElementPart } from "lit-html/directive.js";
import { isPalm } from "../platform/input";
import { isEcho, raiseShield } from "./shield";

type Action = (event: Event) => void;

/** A click this soon after a touch press is the browser's copy of that press. */
const ECHO_MS = 500;
let lastTouchPress = -Infinity;

class Press extends Directive {
  private action: Action | undefined;

  render(_action: Action) {
    return noChange;
  }

  override update(part: ElementPart, [action]: [Action]) {
    if (!this.action) this.listen(part.element as HTMLElement);
    this.action = action;
    return noChange;
  }

  /**
   * Runs the action, and shields the spot against a double tap. Buttons on a board or marked
   * `data-repeats` get no shield, since quick repeated presses count there.
   */
  private act(button: HTMLElement, event: MouseEvent): void {
    const hasPosition = event.type === "pointerup" || event.detail > 0;
    if (hasPosition && !button.closest("[data-seat], [data-repeats]")) raiseShield(event);
    this.action?.(event);
  }

  /**
   * Makes a button act when a finger lifts from it, or on a click that is no copy of such a press.
   */
  private listen(button: HTMLElement): void {
    const down = new Set<number>();
    button.addEventListener("pointerdown", (event) => {
      if (event.pointerType === "mouse") lastTouchPress = -Infinity;
      else if (!isPalm(event) && !isEcho(event)) down.add(event.pointerId);
    });
    button.addEventListener(
      "pointermove",
      (event) => isPalm(event) && down.delete(event.pointerId),
    );
    button.addEventListener("pointercancel", (event) => down.delete(event.pointerId));
    button.addEventListener("pointerup", (event) => {
      if (!down.delete(event.pointerId) || !isOver(button, event)) return;
      lastTouchPress = performance.now();
      this.act(button, event);
    });
    // The click that follows a touch would land on whatever the action has put in this place.
    button.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
    button.addEventListener("click", (event) => {
      const isNew = performance.now() - lastTouchPress > ECHO_MS && !isEcho(event);
      if (event.detail === 0 || isNew) this.act(button, event);
    });
  }
}

/** Returns whether a pointer is over a button, or within a few pixels of it. */
function isOver(button: HTMLElement, { clientX, clientY }: PointerEvent): boolean {
  const { left, right, top, bottom } = button.getBoundingClientRect();
  const slack = 12;
  return (
    clientX > left - slack &&
    clientX < right + slack &&
    clientY > top - slack &&
    clientY < bottom + slack
  );
}

/** Binds a button's action. Unlike `click`, it also works while another finger is down. */
export const press = directive(Press);
