// Returns a line for each thing on the screen that is cut off, covered or too small to press.
window.misfits = () => {
  const SLACK = 1.5; // pixels by which boxes may overlap or stick out
  const CONTROLS = "button:not(.mark), select, textarea, a, input:not(.switch), .toggle";
  const PICTURES = ".avatar, .hourglass, .rolled, .bag, .track, .pile, .medal";
  const BOARD = "[data-cell], [data-square]";
  const SEAT = ":is(ubongo-seat, ubongo-block-seat)";
  const SHAPES = ":is(path, rect, circle, ellipse, polygon):not(clipPath *, [clip-path] *)";
  const IN_FRONT = ".end-card"; // This has a background, and lies on a picture on purpose.
  const SCENERY = ":is(.savanna, .landscape, .terrain) svg";
  const LONG_NAME = 12; // a name with more characters may end in an ellipsis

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
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
  // A page scrolls under its big button, and the map under its header.
  const scrollsUnder = (a, b) =>
    (a.closest(".page") !== b.closest(".page") && a.closest(".map") && b.closest(".map")) ||
    Boolean(a.closest(".launch")) !== Boolean(b.closest(".launch"));

  // Returns the box of every visible line of text, and reports names that are cut too short.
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

  // Returns every SVG with the boxes of its shapes, since its own box may be mostly empty.
  function drawings() {
    return [...screen.querySelectorAll(`svg:not(svg svg, ${SEAT} svg, ${SCENERY}), .grazing`)]
      .filter(shows)
      .map((element) => {
        const shapes = element.querySelectorAll(SHAPES);
        return { element, boxes: [...shapes].map((shape) => shape.getBoundingClientRect()) };
      });
  }

  // Reports a drawing that lies over or under text.
  function checkDrawing(drawing, lines) {
    for (const line of lines) {
      const isMeant =
        drawing.element.contains(line.element) ||
        line.element.closest(IN_FRONT)?.contains(drawing.element) === false ||
        scrollsUnder(drawing.element, line.element);
      if (!isMeant && drawing.boxes.some((box) => overlap(box, line.box))) {
        report("covered by a picture", line, drawing);
      }
    }
  }

  // Reports an earned animal that stands behind one of the home screen's buttons.
  function checkEarnedAnimal(animal) {
    const box = animal.getBoundingClientRect();
    for (const element of screen.querySelectorAll(".home :is(.member > *, .round, .way)")) {
      if (shows(element) && overlap(box, element.getBoundingClientRect())) {
        report("hidden", { element: animal }, { element });
      }
    }
  }

  // Reports text that an ancestor clips. Long names and areas that scroll have their own checks.
  function checkClipping(line) {
    let around = line.element;
    for (; !around.matches("main, .page, .notices"); around = around.parentElement) {
      const clips = /hidden|clip/.test(getComputedStyle(around).overflow);
      if (clips && !isWithin(line.box, around.getBoundingClientRect())) report("clipped", line);
    }
  }

  // Reports every option that a closed list would cut short, whether or not it is chosen now.
  function checkOptions(select) {
    const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight } =
      getComputedStyle(select);
    const room = select.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    const ruler = new OffscreenCanvas(1, 1).getContext("2d");
    ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    for (const { text } of select.options) {
      if (ruler.measureText(text).width > room + SLACK) report("shortened", { text });
    }
  }

  // Reports an item that leaves the screen, text that leaves its frame, and a small control.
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

  // Returns whether two elements are meant to overlap, such as a button and its own text.
  function mayOverlap(a, b) {
    const owner = (element) => element.closest("label") ?? element;
    const both = (selector) => a.closest(selector) && a.closest(selector) === b.closest(selector);
    return (
      owner(a).contains(b) ||
      owner(b).contains(a) ||
      both(SEAT) ||
      both(".rival") ||
      both(".heads") ||
      both(".podium") ||
      scrollsUnder(a, b)
    );
  }

  const things = [...screen.querySelectorAll([CONTROLS, PICTURES, BOARD].join())]
    .filter(shows)
    .map((element) => ({ element, box: element.getBoundingClientRect() }));
  const lines = texts();
  const items = [...lines, ...things];
  for (const [index, item] of items.entries()) {
    checkReach(item);
    for (const other of items.slice(index + 1)) {
      if (overlap(item.box, other.box) && !mayOverlap(item.element, other.element)) {
        report("covered", item, other);
      }
    }
  }
  for (const line of lines) checkClipping(line);
  for (const drawing of drawings()) checkDrawing(drawing, lines);
  for (const animal of screen.querySelectorAll(".grazing")) checkEarnedAnimal(animal);
  for (const select of [...screen.querySelectorAll("select")].filter(shows)) checkOptions(select);
  // A tile's target is its whole slot. The menu says where a race has too little room.
  for (const element of document.querySelectorAll(`.stage > ${SEAT} .slot`)) {
    const { width, height } = element.getBoundingClientRect();
    if (Math.min(width, height) < 43.9) report("small", { element });
  }
  return [...faults];
};
