/** An edit often takes away the control that made it. The keyboard's focus then stays near by. */

import { noChange } from "lit-html";
import { Directive, directive } from "lit-html/directive.js";

const CONTROLS = "button, input, textarea, [tabindex]";

/** A directive that runs an action when the drawing reaches its place in the template. */
class Afterwards extends Directive {
  render(action: () => void) {
    action();
    return noChange;
  }
}

const afterwards = directive(Afterwards);

/**
 * Moves the focus to a nearby control if this drawing removes the focused one from an area.
 * Put the call last in the area's template, so that it acts once the rest has been drawn.
 */
export function nearFocus(selector: string) {
  const [area, focused] = [document.querySelector(selector), document.activeElement];
  if (!area || !focused || !area.contains(focused)) return afterwards(() => {});
  const before = controlsIn(area);
  const ancestors: Element[] = [];
  for (let each = focused.parentElement; each; each = each.parentElement) ancestors.push(each);
  return afterwards(() => {
    if (focused.isConnected) return;
    const around = ancestors.find((each) => each.isConnected) ?? area;
    const successor = controlsIn(around).find((each) => !before.includes(each));
    const earlier = before.slice(0, before.indexOf(focused as HTMLElement));
    (successor ?? earlier.findLast((each) => each.isConnected))?.focus();
  });
}

function controlsIn(element: Element): HTMLElement[] {
  return [...element.querySelectorAll<HTMLElement>(CONTROLS)];
}
