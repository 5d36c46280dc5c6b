/** The page that holds this one in a frame, if any. `public/embed.js` is the other end. */

export const isFramed = parent !== window;

/** Tells this frame's saves from those of other frames. Empty for a page of its own. */
export const frameName = isFramed ? window.name || `${parentPosition()}` : "";

/** Whether a game that was saved under this name is this frame's. */
export function isOwnFrame(name: string): boolean {
  return name === frameName;
}

function parentPosition(): number {
  return Array.from({ length: parent.length }, (_, index) => parent[index]).indexOf(window);
}

export function tellHostPage(name: "solved" | "finished", detail: object): void {
  // Any page may embed the game, and it is told only what its frame shows.
  if (isFramed) parent.postMessage({ type: `ubongo:${name}`, detail }, "*");
}
