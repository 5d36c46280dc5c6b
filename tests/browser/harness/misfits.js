// What on the screen is cut off, covered, too small to press or out of reach.
window.misfits = () => {
  const SLACK = 1.5;
  const CONTROLS = "button:not(.mark), select, textarea, a, input:not(.switch), .toggle";
  const PICTURES = ".avatar, .hourglass, .rolled, .bag, .track, .pile, .medal";
  const BOARD = "[data-cell], [data-square]";
  const LONG_NAME = 12;

  // A race's panel lies over the table on purpose.
  const screen = document.querySelector(".overlay") ?? document.querySelector("main");
  const shows = (element) =>
    element.checkVisibility({ opacityProperty: true }) &&
    !element.closest(".unseen, .unseen-room, .previews, option, .confetti");
  const faults = new Set();
  const report = (fault, ...items) => faults.add(`${fault}: ${items.map(nameOf).join(" / ")}`);
  const nameOf = ({ element, text }) =>
    text ?? element.ariaLabel ?? `${element.tagName}.${element.getAttribute("class")}`;
  const isWithin = (box, around) =>
    box.left > around.left - SLACK &&
    box.right < around.right + SLACK &&
    box.top > around.top - SLACK &&
    box.bottom < around.bottom + SLACK;

  function texts() {
    const found = [];
    const walker = document.createTreeWalker(screen, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const { parentElement: element, data } = walker.currentNode;
      if (!data.trim() || !shows(element) || element.closest("textarea")) continue;
      const range = document.createRange();
      range.selectNode(walker.currentNode);
      const isShortened = element.matches(".name") && element.scrollWidth > element.clientWidth;
      if (isShortened && (data.length <= LONG_NAME || element.clientWidth < 36)) {
        report("shortened", { text: data });
      }
      for (const line of isShortened ? [element.getBoundingClientRect()] : range.getClientRects()) {
        const leading = line.height * 0.2; // which the letters do not reach
        const box = new DOMRect(line.x, line.y + leading, line.width, line.height - 2 * leading);
        if (line.width) found.push({ element, text: data.trim(), box });
      }
    }
    return found;
  }

  function checkReach(item) {
    const { element, box, text } = item;
    const page = element.closest(".page");
    const room = (page ?? element.closest(".notices") ?? screen).getBoundingClientRect();
    if (page) Object.assign(room, { y: room.y - page.scrollTop, height: page.scrollHeight });
    if (!isWithin(box, room)) report("cut off", item);
    const frame = text && element.closest("button, label, .chip, li, .place, .bar, .overlay > *");
    if (frame && !isWithin(box, frame.getBoundingClientRect())) report("overflows", item);
    const isTarget = !text && element.matches(CONTROLS);
    if (isTarget && Math.min(box.width, box.height) < 43.9) report("small", item);
  }

  function mayOverlap(a, b) {
    const owner = (element) => element.closest("label") ?? element;
    const both = (selector) => a.closest(selector) && a.closest(selector) === b.closest(selector);
    return (
      owner(a).contains(b) ||
      owner(b).contains(a) ||
      both("ubongo-seat") ||
      both(".rival") ||
      both(".heads") ||
      both(".podium") ||
      (a.closest(".page") !== b.closest(".page") && a.closest(".map") && b.closest(".map")) ||
      Boolean(a.closest(".launch")) !== Boolean(b.closest(".launch")) // the rest scrolls under it
    );
  }

  const things = [...screen.querySelectorAll([CONTROLS, PICTURES, BOARD].join())]
    .filter(shows)
    .map((element) => ({ element, box: element.getBoundingClientRect() }));
  const items = [...texts(), ...things];
  for (const [index, item] of items.entries()) {
    checkReach(item);
    for (const other of items.slice(index + 1)) {
      const [a, b] = [item.box, other.box];
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (Math.min(across, down) > SLACK && !mayOverlap(item.element, other.element)) {
        report("covered", item, other);
      }
    }
  }
  // A tile's target is its whole slot. The menu says where a race has too little room.
  for (const element of document.querySelectorAll(".stage > ubongo-seat .slot")) {
    const { width, height } = element.getBoundingClientRect();
    if (Math.min(width, height) < 43.9) report("small", { element });
  }
  return [...faults];
};
