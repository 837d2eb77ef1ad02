// Grids by plain geometry: cells are the regions round their centres, one apart.

function centre(grid, { x, y }) {
  const odd = grid.includes('odd') ? 1 : 0;
  if (grid.endsWith('rows')) return [x + ((y & 1) === odd ? 0.5 : 0), y * Math.sqrt(0.75)];
  if (grid.endsWith('columns')) return [x * Math.sqrt(0.75), y + ((x & 1) === odd ? 0.5 : 0)];
  return [x, y];
}

export const same = (a, b) => a.x === b.x && a.y === b.y;

function within(grid, cell, radius) {
  const [cx, cy] = centre(grid, cell);
  const block = [-1, 0, 1].flatMap((y) =>
    [-1, 0, 1].map((x) => ({ x: cell.x + x, y: cell.y + y })),
  );
  return block.filter((other) => {
    const [x, y] = centre(grid, other);
    return !same(cell, other) && Math.hypot(x - cx, y - cy) < radius;
  });
}

/** Remembers a function's results by the JSON of its arguments. */
export function remembered(compute) {
  const known = new Map();
  return (...values) => {
    const key = JSON.stringify(values);
    if (!known.has(key)) known.set(key, compute(...values));
    return known.get(key);
  };
}

const around = remembered((grid, x, y) =>
  within(grid, { x, y }, grid === 'square_diagonal' ? 1.5 : 1.1),
);
export const neighbours = (grid, { x, y }) => around(grid, x, y);

const stepsFrom = remembered((grid, x, y) => {
  const steps = new Map([[100 * y + x, 0]]);
  const queue = [{ x, y }];
  for (const cell of queue)
    for (const next of neighbours(grid, cell))
      if (Math.max(Math.abs(next.x), Math.abs(next.y)) < 16 && !steps.has(100 * next.y + next.x)) {
        steps.set(100 * next.y + next.x, steps.get(100 * cell.y + cell.x) + 1);
        queue.push(next);
      }
  return steps;
});

/** Steps on an empty board. */
export const distance = (grid, a, b) => stepsFrom(grid, a.x, a.y).get(100 * b.y + b.x);

/** The cosine of the angle at a cell between the ways to two others. */
export function cosine(grid, at, a, b) {
  const [[x, y], [ax, ay], [bx, by]] = [at, a, b].map((cell) => centre(grid, cell));
  return ((ax - x) * (bx - x) + (ay - y) * (by - y)) / Math.hypot(ax - x, ay - y) / Math.hypot(bx - x, by - y);
}

// Clips the line to the points that are nearer to this centre than to each one beside it.
function crosses(grid, [x, y], [dx, dy], cell) {
  const [cx, cy] = centre(grid, cell);
  let [first, last] = [0, 1];
  for (const other of within(grid, cell, 1.1)) {
    const [nx, ny] = centre(grid, other).map((value, i) => value - [cx, cy][i]);
    const room = 0.5 - ((x - cx) * nx + (y - cy) * ny);
    const speed = dx * nx + dy * ny;
    if (Math.abs(speed) < 1e-12) last = room < 0 ? -1 : last;
    else if (speed > 0) last = Math.min(last, room / speed);
    else first = Math.max(first, room / speed);
  }
  return first < last;
}

export function inSight(grid, from, to, opaqueCells) {
  const [[x, y], [toX, toY]] = [centre(grid, from), centre(grid, to)];
  const [dx, dy] = [toX - x, toY - y];
  const between = opaqueCells.filter((cell) => !same(cell, from) && !same(cell, to));
  return [-1e-6, 1e-6].some(
    (hair) =>
      !between.some((cell) => crosses(grid, [x - hair * dy, y + hair * dx], [dx, dy], cell)),
  );
}
