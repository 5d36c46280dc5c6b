/** The page that holds this one in a frame, if any. `public/embed.js` is the other end. */

export const isFramed = parent !== window;

/** A whole frame name if embed.js made the frame. Otherwise the iframe's name or position. */
const givenName = isFramed ? window.name || `${parentPosition()}` : "";
const isPlain = isFramed && !/^[^#]*\/[^#]*#/.test(givenName);

/** Tells this frame's saves from those of other frames. Empty for a page of its own. */
export const frameName = isPlain ? plainFrameName() : givenName;

/**
 * Returns a name for an iframe that embed.js did not make, and keeps it in the history. The name
 * includes the frame's own query, because a host on another site may reveal only its origin.
 */
function plainFrameName(): string {
  const { frame = `${hostAddress().split("#")[0]}#${givenName} ${location.search}` } =
    history.state ?? {};
  history.replaceState({ ...history.state, frame }, ""); // a reload changes both
  return frame;
}

/** Returns the host page's URL, or only the referrer if the host is on another origin. */
function hostAddress(): string {
  try {
    return parent.location.href;
  } catch {
    return document.referrer;
  }
}

/** Returns this frame's index among the host page's frames. */
function parentPosition(): number {
  return Array.from({ length: parent.length }, (_, index) => parent[index]).indexOf(window);
}

/** Posts an event to the page that embeds the game, if there is one. */
export function tellHostPage(name: "solved" | "finished", detail: object): void {
  // Any page may embed the game, and it is told only what its frame shows.
  if (isFramed) parent.postMessage({ type: `ubongo:${name}`, detail }, "*");
}
