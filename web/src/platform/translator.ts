/**
 * Keeps lit-html working under a browser's translator, which replaces text nodes by `<font>`
 * elements. lit-html leans on text nodes in two ways, and each has its remedy here.
 */

export function tolerateTranslators(): void {
  letFontsTakeText();
  endPartsWithoutText();
}

/**
 * Makes setting `data` on a `<font>` element replace it with that text. lit-html updates a text by
 * setting `data` on the node after a marker comment, which a translator may have made a `<font>`.
 */
function letFontsTakeText(): void {
  Object.defineProperty(HTMLFontElement.prototype, "data", {
    set(this: HTMLElement, text: unknown) {
      this.replaceWith(String(text));
    },
  });
}

/**
 * Keeps lit-html's parts from ending at a text node, which a translator may remove. lit-html throws
 * once a part's end node is gone, so each copied template gets a processing instruction there. A
 * comment would not do, because lit-html counts comments to find its parts.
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
