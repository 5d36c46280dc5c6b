/**
 * Each embedded game has saves of its own, under a name such as `/lesson?id=7#first`: its host
 * page, and which of that page's frames it is.
 */

/** Added to a link on its way through a social network, a newsletter or an advert. */
const TRACKERS = /^(utm_.*|.*clid|_ga|_gl|mc_[ce]id|igsh(id)?|si)$/;

/** A host's query can name the page, as `?id=7` does. One that only adds to it is the same page. */
export function isSameFrame(a: string, b: string): boolean {
  const [one, other] = [partsOf(a), partsOf(b)];
  const isWithin = (few: string[], many: string[]) => few.every((each) => many.includes(each));
  return (
    one.place === other.place &&
    (isWithin(one.query, other.query) || isWithin(other.query, one.query))
  );
}

function partsOf(name: string) {
  const [, path, query, frame] = name.match(/^([^?#]*)([^#]*)(.*)$/s) ?? [];
  const pairs = [...new URLSearchParams(query)].filter(([key]) => !TRACKERS.test(key));
  return { place: `${path}${frame}`, query: pairs.map((pair) => pair.join("=")) };
}
