import { cellAt, eachNeighbour } from './cells.js';

const [FLOOR, ENEMY, BLOCK, WALL] = [...'.GB#'].map((symbol) => symbol.charCodeAt(0));

function sweep(cells, tallies, first, stride, length) {
  for (let i = first, seen = 0; length > 0; i += stride, length--) {
    tallies[i] += seen;
    const kind = cells.charCodeAt(i);
    seen = kind === WALL ? 0 : kind === BLOCK ? 1 : kind === ENEMY ? seen + 8 : seen;
  }
}

function enemiesHit(grid, { x, y }) {
  const enemies = [];
  for (const [dx, dy] of [
    [0, -1],
    [-1, 0],
    [1, 0],
    [0, 1],
  ]) {
    for (let step = 1; ; step++) {
      const kind = grid[y + dy * step]?.charCodeAt(x + dx * step);
      if (kind === ENEMY) enemies.push({ x: x + dx * step, y: y + dy * step });
      else if (kind !== FLOOR) break;
    }
  }
  return enemies.sort((a, b) => a.y - b.y || a.x - b.x);
}

export function placeBomb({ grid, start }) {
  const [width, height, cells] = [grid[0].length, grid.length, grid.join('')];
  const tallies = new Array(cells.length).fill(0);
  for (let y = 0; y < height; y++) {
    sweep(cells, tallies, y * width, 1, width);
    sweep(cells, tallies, y * width + width - 1, -1, width);
  }
  for (let x = 0; x < width; x++) {
    sweep(cells, tallies, x, width, height);
    sweep(cells, tallies, cells.length - width + x, -width, height);
  }

  const steps = new Array(cells.length).fill(-1);
  const before = new Array(cells.length).fill(-1);
  const queue = [start.y * width + start.x];
  let best = queue[0];
  steps[best] = 0;
  for (const cell of queue) {
    if ((tallies[cell] - tallies[best] || steps[best] - steps[cell] || best - cell) > 0)
      best = cell;
    eachNeighbour(cell, width, cells.length, (next) => {
      if (steps[next] >= 0 || cells.charCodeAt(next) !== FLOOR) return;
      steps[next] = steps[cell] + 1;
      before[next] = cell;
      queue.push(next);
    });
  }

  const path = [];
  for (let cell = best; cell >= 0; cell = before[cell]) path.push(cellAt(cell, width));
  const { x, y } = path[0];
  const [kills, blocks] = [tallies[best] >> 3, tallies[best] & 7];
  return {
    candidates: queue.length,
    placements: [{ x, y, kills, blocks, steps: steps[best] }],
    best: {
      x,
      y,
      kills,
      blocks,
      steps: steps[best],
      enemies: enemiesHit(grid, path[0]),
      path: path.reverse(),
    },
  };
}
