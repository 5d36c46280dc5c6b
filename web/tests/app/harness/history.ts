/** A tab's history. As in a browser, a move through it arrives a moment after it was asked for. */

export class History {
  private entries: { state: unknown; address: string }[] = [];
  private index = -1;
  /** Is told of the present entry whenever it changes, and whether that was by a move. */
  onChange = (_address: string, _hasMoved: boolean) => {};

  get state(): unknown {
    return this.entries[this.index]?.state ?? null;
  }

  get address(): string {
    return this.entries[this.index]?.address;
  }

  get length(): number {
    return this.entries.length;
  }

  pushState(state: unknown, title: string, address: string): void {
    this.entries = [...this.entries.slice(0, this.index + 1), this.entries[this.index]];
    this.index++;
    this.replaceState(state, title, address);
  }

  replaceState(state: unknown, _title: string, address = this.address): void {
    const { href } = new URL(address, this.address);
    this.entries[this.index] = { state: structuredClone(state), address: href };
    this.onChange(href, false);
  }

  go(steps: number): void {
    queueMicrotask(() => {
      if (!this.entries[this.index + steps]) return;
      this.index += steps;
      this.onChange(this.address, true);
    });
  }
}
