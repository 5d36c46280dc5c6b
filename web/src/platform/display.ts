/** Full screen and the wake lock, where the browser grants them. */

let lock: Promise<WakeLockSentinel | undefined> | null = null;

export function keepAwake(wanted: boolean): void {
  // A hidden page loses its lock, and must ask again when it is back.
  if (wanted && !document.hidden) {
    lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  } else {
    lock?.then((held) => held?.release()).catch(() => {});
    lock = null;
  }
}

export function toggleFullScreen(): void {
  const { fullscreenElement, documentElement } = document;
  const change = fullscreenElement
    ? document.exitFullscreen()
    : documentElement.requestFullscreen();
  change.catch(() => {});
}
