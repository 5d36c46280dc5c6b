/** Remembers the results of work that every redraw would otherwise repeat. */
export class Memo<Result> {
  private readonly results = new Map<string, Result>();

  /** All results are forgotten when there are `limit` of them, so a long visit uses no more memory. */
  constructor(private readonly limit: number) {}

  /** Returns the result for a key, and calls `work` for it only if the key is new. */
  get(key: string, work: () => Result): Result {
    if (!this.results.has(key)) {
      if (this.results.size >= this.limit) this.results.clear();
      this.results.set(key, work());
    }
    return this.results.get(key) as Result;
  }
}
