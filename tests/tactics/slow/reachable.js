// Whether a `reach` could ever be met, by terrain alone.
import { Board } from './board.js';
import { neighbours, same } from './grid.js';

export function canEverReach(request, { side, reach, by }) {
  const board = new Board(request);
  const runners = board.units.filter(
    (unit) => unit.side === side && unit.hp > 0 && (by?.includes(unit.id) ?? true),
  );
  return runners.some((unit) => {
    const found = [unit];
    for (const from of found)
      for (const to of neighbours(board.grid, from))
        if (board.stepCost(unit, from, to, []) <= unit.move && !found.some((at) => same(at, to)))
          found.push(to);
    return reach.some((cell) => found.some((at) => same(at, cell)));
  });
}
