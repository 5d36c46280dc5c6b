/** A source of random numbers that gives the same sequence for the same seed. */
export class SeededRandom {
  constructor(private state: number) {}

  /** Returns a whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number {
    this.state = (Math.imul(this.state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((this.state / 2 ** 32) * limit);
  }

  /** Returns one of the options. */
  any<T>(options: T[]): T {
    return options[this.below(options.length)];
  }
}
