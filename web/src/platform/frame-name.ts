/**
 * Each embedded game has saves of its own, under a name such as `/lesson?id=7#first`: its host
 * page, and which of that page's frames it is.
 */

/** Added to a link on its way through a social network, a newsletter or an advert. */
const TRACKERS = /^(utm_.*|.*clid|_ga|_gl|mc_[ce]id|igsh(id)?|si)$/;

/**
 * Returns whether two names mean the same frame on the same host page. A query can identify the
 * page, as `?id=7` does, but a query that only adds parameters to the other still means the same
 * page.
 */
export function isSameFrame(a: string, b: string): boolean {
  const [one, other] = [partsOf(a), partsOf(b)];
  const isSubset = (few: string[], many: string[]) => few.every((each) => many.includes(each));
  return (
    one.pathAndFrame === other.pathAndFrame &&
    (isSubset(one.query, other.query) || isSubset(other.query, one.query))
  );
}

/** Splits a frame's name into its path with fragment, and its query without tracking parameters. */
function partsOf(name: string) {
  const [, path, query, frame] = name.match(/^([^?#]*)([^#]*)(.*)$/s) ?? [];
  const pairs = [...new URLSearchParams(query)].filter(([key]) => !TRACKERS.test(key));
  return { pathAndFrame: `${path}${frame}`, query: pairs.map((pair) => pair.join("=")) };
}
