/** Code that is fetched when it is first wanted. */
export class OnDemand<Module> {
  module: Module | null = null;
  hasFailed = false;
  private isAsked = false;

  constructor(private readonly fetch: () => Promise<Module>) {}

  /** The first call starts the fetch, and only its `settled` is called. */
  load(settled: () => void): void {
    if (this.isAsked) return;
    this.isAsked = true;
    this.fetch()
      .then(
        (module) => Object.assign(this, { module }),
        () => Object.assign(this, { hasFailed: true }),
      )
      .then(settled);
  }
}
