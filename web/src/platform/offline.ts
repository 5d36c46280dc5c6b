/** The page's side of the offline copy. */
export class Offline {
  /** Every file needed to play is verified in the cache. */
  ready = false;
  updateWaiting = false;

  constructor(private readonly onChange: () => void) {}

  start(): void {
    this.onChange();
  }

  /** Switches to the waiting release and reloads this tab. */
  update(): void {
    location.reload();
  }
}
