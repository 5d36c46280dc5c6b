// Lays tiles with pointer events that a script makes, and with no frame drawn in between.
// `plan` has, for each tile, the centres of the cells that it is to cover.
window.layBriskly = async (area, plan) => {
  const SLIP = 30; // pixels that are more than a tap
  const CLOSE_ENOUGH = 4;
  const MOST_CORRECTIONS = 6;

  const seat = document.querySelector(area);
  const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
  const middleOf = (points) =>
    [0, 1].map((axis) => points.reduce((sum, at) => sum + at[axis], 0) / points.length);

  async function centres(selector) {
    await null; // a redraw may be queued
    const all = [...seat.querySelectorAll(selector)];
    const isGliding = ({ effect }) =>
      effect.getComputedTiming().endTime < 3000 && all.some((it) => effect.target?.contains(it));
    for (const animation of document.getAnimations().filter(isGliding)) animation.finish();
    return all.map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    });
  }

  function cellsOf(points) {
    const step = Math.min(...points.slice(1).map((at) => apart(at, points[0])));
    return points.map((at) =>
      at.map((value, axis) => Math.round((value - points[0][axis]) / step)),
    );
  }

  function shapeOf(cells) {
    const [left, top] = [0, 1].map((axis) => Math.min(...cells.map((at) => at[axis])));
    return String(cells.map(([x, y]) => [x - left, y - top]).sort());
  }

  function turnsTo(wanted, points) {
    let cells = cellsOf(points);
    for (let turns = 0; turns < 4; turns++, cells = cells.map(([x, y]) => [-y, x])) {
      if (shapeOf(cells) === wanted) return turns;
    }
    return null;
  }

  function gripOn(squares) {
    const middle = middleOf(squares);
    return squares.reduce((a, b) => (apart(b, middle) < apart(a, middle) ? b : a));
  }

  // Only the mouse's pointer, number 1, can be captured when it is not really down.
  function send(target, type, [clientX, clientY]) {
    const finger = { pointerId: 1, pointerType: "touch", bubbles: true, cancelable: true };
    target.dispatchEvent(new PointerEvent(type, { ...finger, clientX, clientY }));
  }

  function tap(at) {
    const target = document.elementFromPoint(...at);
    send(target, "pointerdown", at);
    send(target.isConnected ? target : seat, "pointerup", at);
  }

  async function orient(name, squares, target) {
    const wanted = shapeOf(cellsOf(target));
    if (turnsTo(wanted, await squares()) === null) tap((await centres(`[data-flip="${name}"]`))[0]);
    for (let turns = 0; turns < 4; turns++) {
      const now = await squares();
      if (turnsTo(wanted, now) === 0) return;
      tap(gripOn(now));
    }
    throw new Error(`${name} does not turn to ${wanted}`);
  }

  async function drag(name, squares, goal) {
    let at = gripOn(await squares());
    send(document.elementFromPoint(...at), "pointerdown", at);
    at = [at[0] + SLIP, at[1] + SLIP];
    for (let step = 0; step < MOST_CORRECTIONS; step++) {
      send(seat, "pointermove", at);
      const drawn = middleOf(await squares());
      if (apart(drawn, goal) < CLOSE_ENOUGH) return send(seat, "pointerup", at);
      at = at.map((value, axis) => value + goal[axis] - drawn[axis]);
    }
    throw new Error(`${name} does not follow the finger to ${goal}`);
  }

  for (const [name, target] of Object.entries(plan)) {
    const squares = () => centres(`[data-tile="${name}"] [data-square]`);
    await orient(name, squares, target);
    await drag(name, squares, middleOf(target));
  }
  await answered();
  return true;
};
