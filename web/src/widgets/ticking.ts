/** A running clock redraws what shows the time, and nothing else. */

import { AsyncDirective, directive } from "lit-html/async-directive.js";

const shown = new Set<Ticking>();

/** A directive that remembers how to draw its content, so that it can redraw that alone. */
class Ticking extends AsyncDirective {
  private draw: () => unknown = () => "";

  render(draw: () => unknown) {
    this.draw = draw;
    shown.add(this);
    return draw();
  }

  tick(): void {
    this.setValue(this.draw());
  }

  protected override disconnected(): void {
    shown.delete(this);
  }
}

/** Marks content that shows the time, for `redrawClocks` to redraw. */
export const ticking = directive(Ticking);

export function redrawClocks(): void {
  for (const each of shown) each.tick();
}
