// Matching for the minimum, then a count over only those positions that lie on a shortest strategy.
// Positions are bitmasks; each letter has four tokens, and the shape is the square.
import { cellAt, eachNeighbour } from './cells.js';

const cheapest = new Int32Array(16);

function matchingCost(position, goal, width) {
  cheapest.fill(1000, 1);
  for (let filled = 0; filled < 15; filled++) {
    let rest = position;
    for (let placed = filled; placed; placed &= placed - 1) rest &= rest - 1;
    const token = 31 - Math.clz32(rest & -rest);
    const [x, y] = [token % width, (token / width) | 0];
    for (let i = 0; i < 4; i++) {
      const cost =
        cheapest[filled] + Math.abs(x - goal.x - (i & 1)) + Math.abs(y - goal.y - (i >> 1));
      if (cost < cheapest[filled | (1 << i)] && !((filled >> i) & 1))
        cheapest[filled | (1 << i)] = cost;
    }
  }
  return cheapest[15];
}

function countWays(start, swaps, goals, width, area) {
  const known = new Map();
  const firstSteps = new Map();
  const ways = (position, left) => {
    const key = position * 64 + left;
    if (known.has(key)) return known.get(key);
    let total = 0;
    if (goals.some((goal) => matchingCost(position, goal, width) === left)) {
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
  const goals = [];
  for (let y = 0; y < board.length - 1; y++)
    for (let x = 0; x < width - 1; x++) goals.push({ x, y });

  const letters = [...starts.keys()].sort().map((letter) => {
    const costs = goals.map((goal) => matchingCost(starts.get(letter), goal, width));
    return { letter, costs, swaps: Math.min(...costs) };
  });
  const fewest = Math.min(...letters.map(({ swaps }) => swaps));
  let total = 0;
  let solution = null;
  const results = letters.map(({ letter, costs, swaps }) => {
    if (swaps > fewest) return { letter, swaps, count: null };
    const best = goals.filter((_, i) => costs[i] === swaps);
    const found = countWays(starts.get(letter), swaps, best, width, cells.length);
    total += found.count;
    solution ??= { letter, swaps: found.solution };
    return { letter, swaps, count: String(found.count) };
  });
  return {
    solvable: true,
    swaps: fewest,
    count: String(total),
    complete: true,
    by_letter: results,
    solution,
  };
}
