const KEPT_LINES = 6;

/** Has a screen reader say these sentences, after whatever it is saying now. */
export function say(...sentences: (string | false)[]): void {
  const log = document.getElementById("speech") as HTMLElement;
  const textContent = joinSentences(sentences.filter((sentence) => sentence !== false));
  log.append(Object.assign(document.createElement("p"), { textContent }));
  if (log.children.length > KEPT_LINES) log.firstElementChild?.remove();
}

/** Joins sentences, with a full stop between two wherever the first ends in a letter or a digit. */
function joinSentences(sentences: string[]): string {
  const spoken = sentences.filter(Boolean);
  const closed = (sentence: string, index: number) =>
    index < spoken.length - 1 && /[\p{L}\d]$/u.test(sentence) ? `${sentence}.` : sentence;
  return spoken.map(closed).join(" ");
}
