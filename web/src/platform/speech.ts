const KEPT_LINES = 6;

/** Has a screen reader say these sentences, after whatever it is saying now. */
export function say(...sentences: (string | false)[]): void {
  const log = document.getElementById("speech") as HTMLElement;
  const textContent = sentences.filter(Boolean).join(" ");
  log.append(Object.assign(document.createElement("p"), { textContent }));
  if (log.children.length > KEPT_LINES) log.firstElementChild?.remove();
}
