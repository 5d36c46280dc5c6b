/** A running clock redraws what shows the time, and nothing else. */

import { AsyncDirective, directive } from "lit-html/async-directive.js";

const shown = new Set<Ticking>();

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

export const ticking = directive(Ticking);

export function redrawClocks(): void {
  for (const each of shown) each.tick();
}
