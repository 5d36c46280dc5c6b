/** Reads elements as a screen reader does, given the markup that our screens use. */

/** Returns an element's text, with single spaces and without invisible direction marks. */
export function textOf(element: Element): string {
  return tidy(read(element, false));
}

/** Returns what a screen reader calls a button, a field or a picture. */
export function nameOf(element: Element): string {
  const isField = element.matches("input, select, textarea") && !element.hasAttribute("aria-label");
  return tidy(read(isField ? (element.closest("label") ?? element) : element, true));
}

/** Returns the element with this name, or else the first whose name begins with these words. */
export function named<Found extends Element>(elements: Found[], name: string): Found | undefined {
  const names = elements.map(nameOf);
  if (names.includes(name)) return elements[names.indexOf(name)];
  return elements[
    names.findIndex((each) => each.startsWith(`${name} `) || each.startsWith(`${name},`))
  ];
}

function read(node: Node, isSpoken: boolean): string {
  if (node.nodeType === node.TEXT_NODE) return node.textContent ?? "";
  if (node.nodeType !== node.ELEMENT_NODE) return "";
  const element = node as Element;
  if (isSpoken && element.getAttribute("aria-hidden") === "true") return "";
  const label = isSpoken && element.getAttribute("aria-label");
  return ` ${label || [...node.childNodes].map((child) => read(child, isSpoken)).join("")} `;
}

function tidy(text: string): string {
  return text
    .replace(/[\u2068\u2069]/g, "")
    .replace(/\s+/g, " ")
    .replace(/ ([,:.])(?= |$)/g, "$1")
    .trim();
}
