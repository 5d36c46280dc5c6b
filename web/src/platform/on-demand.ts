/** Code that is fetched when it is first wanted. */
export class OnDemand<Module> {
  module: Module | null = null;
  hasFailed = false;
  private isAsked = false;
  private announce = () => {};
  /** Resolves once the code is here. It does not start the fetch, and never settles if that fails. */
  readonly arrival = new Promise<void>((resolve) => {
    this.announce = resolve;
  });

  constructor(private readonly fetch: () => Promise<Module>) {}

  /** Starts the fetch, and calls `settled` when it ends, well or badly. Later calls do nothing. */
  load(settled: () => void): void {
    if (this.isAsked) return;
    this.isAsked = true;
    const succeed = (module: Module) => {
      this.module = module;
      this.announce();
    };
    const fail = () => {
      this.hasFailed = true;
    };
    this.fetch().then(succeed, fail).then(settled);
  }
}
