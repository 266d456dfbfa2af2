/** Slow and plain ways to the same answers as the rules, which share no code with them. */

const STEPS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** Walks every line of at most two corners from `a`, and gives the best that ends on each tile. */
export function bestLinesFrom({ width, height, cells }, a) {
  const best = new Map();
  function walk(x, y, heading, corners, length) {
    x += STEPS[heading][0];
    y += STEPS[heading][1];
    if (x < -1 || x > width || y < -1 || y > height) return;
    const cell = x >= 0 && x < width && y >= 0 && y < height ? y * width + x : -1;
    if (cells[cell]) {
      const known = best.get(cell);
      const better = !known || (corners - known.corners || length - known.length) < 0;
      if (cell !== a && better) best.set(cell, { corners, length });
      return;
    }
    walk(x, y, heading, corners, length + 1);
    if (corners === 2) return;
    for (const turn of [1, 3]) walk(x, y, (heading + turn) % 4, corners + 1, length + 1);
  }
  for (const heading of STEPS.keys()) walk(a % width, Math.floor(a / width), heading, 0, 1);
  return best;
}

/** The way that a tile is pulled. The middle of an odd line belongs to its first half. */
function pullOn(gravity, x, y, width, height) {
  const inward = (place, size) => (place < size / 2 ? 1 : -1);
  return {
    none: [0, 0],
    down: [0, 1],
    up: [0, -1],
    left: [-1, 0],
    right: [1, 0],
    'gather-row': [0, inward(y, height)],
    'split-row': [0, -inward(y, height)],
    'gather-column': [inward(x, width), 0],
    'split-column': [-inward(x, width), 0],
  }[gravity];
}

/** Moves tiles one cell at a time until none can go on. */
export function fallen({ width, height, cells: before }, gravity) {
  const cells = [...before];
  for (let moved = true; moved;) {
    moved = false;
    for (const cell of cells.keys()) {
      const [x, y] = [cell % width, Math.floor(cell / width)];
      const pull = pullOn(gravity, x, y, width, height);
      const [toX, toY] = [x + pull[0], y + pull[1]];
      const inside = toX >= 0 && toX < width && toY >= 0 && toY < height;
      if (!cells[cell] || !inside || cells[toY * width + toX]) continue;
      if (String(pullOn(gravity, toX, toY, width, height)) !== String(pull)) continue;
      [cells[toY * width + toX], cells[cell], moved] = [cells[cell], 0, true];
    }
  }
  return cells;
}
