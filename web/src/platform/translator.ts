/**
 * Keeps lit-html working under a browser's translator, which replaces text nodes by `<font>`
 * elements. lit-html leans on text nodes in two ways, and each has its remedy here.
 */

export function tolerateTranslators(): void {
  letFontsTakeText();
  endPartsWithoutText();
}

/** A changed text is written to `data` of whichever node follows the part's marker comment. */
function letFontsTakeText(): void {
  Object.defineProperty(HTMLFontElement.prototype, "data", {
    set(this: HTMLElement, text: unknown) {
      this.replaceWith(String(text));
    },
  });
}

/**
 * A part remembers the node after it as its end, and throws once that is gone. So where that would
 * be text, a template's copy gets a node that neither a translator nor lit-html looks at. A comment
 * would not do: lit-html counts those to find its parts.
 */
function endPartsWithoutText(): void {
  const importNode = document.importNode.bind(document);
  document.importNode = (node, options) => {
    const copy = importNode(node, options);
    const markers = document.createTreeWalker(copy, NodeFilter.SHOW_COMMENT);
    while (markers.nextNode()) {
      const end = markers.currentNode.nextSibling;
      if (end instanceof Text) end.before(document.createProcessingInstruction("end", ""));
    }
    return copy;
  };
}
