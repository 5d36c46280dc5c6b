/** Full screen and the wake lock, where the browser grants them. */

let isWanted = false;
let isAsking = false;
let lock: WakeLockSentinel | undefined;

// A lock is refused in low-power mode or without a recent touch, and the system may drop it. Only
// these events ask again, so a browser that always refuses is never asked in a loop.
document.addEventListener("pointerup", askForLock, { capture: true });
document.addEventListener("keydown", ({ repeat }) => repeat || askForLock(), { capture: true });
document.addEventListener("visibilitychange", askForLock);

/** Keeps the screen from sleeping, or lets it sleep again. */
export function keepAwake(wanted: boolean): void {
  if (wanted === isWanted) return;
  isWanted = wanted;
  if (wanted) void askForLock();
  else releaseLock();
}

/** Requests the wake lock, if it is wanted and neither held nor already requested. */
async function askForLock(): Promise<void> {
  if (!isWanted || isAsking || document.hidden || (lock && !lock.released)) return;
  isAsking = true;
  lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
  isAsking = false;
  if (!isWanted) releaseLock();
}

function releaseLock(): void {
  lock?.release().catch(() => {});
  lock = undefined;
}

export function toggleFullScreen(): void {
  const { fullscreenElement, documentElement } = document;
  const change = fullscreenElement
    ? document.exitFullscreen()
    : documentElement.requestFullscreen();
  change.catch(() => {});
}
