// Matching for the minimum, then a count over only those positions that lie on a shortest strategy.
// Positions are bitmasks; each letter has four tokens, and the shape is the square.
import { cellAt, eachNeighbour } from './cells.js';

const costs = new Int32Array(16);

/** The cheaper way to put two tokens on two of the square's cells. */
const pair = (token, i, k) =>
  Math.min(
    costs[token * 4 + i] + costs[token * 4 + 4 + k],
    costs[token * 4 + k] + costs[token * 4 + 4 + i],
  );

function matchingCost(position, goal) {
  for (let rest = position, next = 0; rest; rest &= rest - 1) {
    const token = 31 - Math.clz32(rest & -rest);
    for (let i = 0; i < 4; i++) costs[next++] = goal[token * 4 + i];
  }
  return Math.min(
    pair(0, 0, 1) + pair(2, 2, 3),
    pair(0, 2, 3) + pair(2, 0, 1),
    pair(0, 0, 2) + pair(2, 1, 3),
    pair(0, 1, 3) + pair(2, 0, 2),
    pair(0, 0, 3) + pair(2, 1, 2),
    pair(0, 1, 2) + pair(2, 0, 3),
  );
}

/** For each placement of the square, the distance from each cell of the board to each of its own. */
function listGoals(width, height) {
  const goals = [];
  for (let y = 0; y < height - 1; y++) {
    for (let x = 0; x < width - 1; x++) {
      const goal = [];
      for (let row = 0; row < height; row++)
        for (let column = 0; column < width; column++)
          for (let i = 0; i < 4; i++)
            goal.push(Math.abs(column - x - (i & 1)) + Math.abs(row - y - (i >> 1)));
      goals.push(goal);
    }
  }
  return goals;
}

const goalsBySize = new Map();

function countWays(start, swaps, goals, width, area) {
  const known = new Map();
  const firstSteps = new Map();
  const ways = (position, left) => {
    const key = position * 64 + left;
    if (known.has(key)) return known.get(key);
    let total = 0;
    if (goals.some((goal) => matchingCost(position, goal) === left)) {
      total = left === 0 ? 1 : 0;
      for (let rest = left > 0 ? position : 0; rest; rest &= rest - 1) {
        const from = 31 - Math.clz32(rest & -rest);
        eachNeighbour(from, width, area, (to) => {
          const more =
            (position >> to) & 1 ? 0 : ways(position ^ (1 << from) ^ (1 << to), left - 1);
          if (more > 0) firstSteps.set(position, [from, to]);
          total += more;
        });
      }
    }
    known.set(key, total);
    return total;
  };
  const count = ways(start, swaps);
  const solution = [];
  for (let position = start; solution.length < swaps;) {
    const [from, to] = firstSteps.get(position);
    solution.push([cellAt(from, width), cellAt(to, width)]);
    position ^= (1 << from) ^ (1 << to);
  }
  return { count, solution };
}

export function countSwaps({ board }) {
  const [width, cells] = [board[0].length, board.join('')];
  const starts = new Map();
  for (let i = 0; i < cells.length; i++)
    starts.set(cells[i], (starts.get(cells[i]) ?? 0) | (1 << i));
  const size = `${width}x${board.length}`;
  if (!goalsBySize.has(size)) goalsBySize.set(size, listGoals(width, board.length));
  const goals = goalsBySize.get(size);

  const letters = [...starts.keys()].sort().map((letter) => {
    const costs = goals.map((goal) => matchingCost(starts.get(letter), goal));
    return { letter, costs, swaps: Math.min(...costs) };
  });
  const fewest = Math.min(...letters.map(({ swaps }) => swaps));
  let total = 0;
  let reached = 0;
  let solution = null;
  const results = letters.map(({ letter, costs, swaps }) => {
    if (swaps > fewest) return { letter, swaps, count: null };
    const best = goals.filter((_, i) => costs[i] === swaps);
    const found = countWays(starts.get(letter), swaps, best, width, cells.length);
    total += found.count;
    reached += best.length;
    solution ??= { letter, swaps: found.solution };
    return { letter, swaps, count: String(found.count) };
  });
  return {
    solvable: true,
    swaps: fewest,
    count: String(total),
    goals: reached,
    complete: true,
    by_letter: results,
    solution,
  };
}
