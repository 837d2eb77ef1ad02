// A reply names what a bomb kills, not where its fire goes. The API tells that too: with an enemy on
// every other open cell, the bomb kills exactly the cells of its blast.
import { h } from '../lib/dom.js';
import { joined, sameCell, symbolsOf } from '../lib/grid.js';
import { ask } from '../lib/questions.js';
import { through } from '../ui/lines.js';

/** @import {Cell} from '../lib/grid.js' */
/** @import {Schemas} from '../lib/exchange.js' */
/** @typedef {{bomb: Cell, cells: Cell[]}} Blast */

/** Each costs a copy of the board, and more than this many are a blur. */
const MOST_BLASTS = 200;

/** @param {import('./setup.js').Setup} setup @param {Cell[]} bombs @returns {Blast[]} */
export function askBlasts({ grid, radius }, bombs) {
  if (bombs.length === 0) return [];
  const symbols = symbolsOf(grid);
  const requests = bombs.slice(0, MOST_BLASTS).map((bomb) => {
    const crowded = symbols.map((row, y) =>
      row.map((symbol, x) => (symbol === '.' && !sameCell(bomb, { x, y }) ? 'G' : symbol)),
    );
    return { route: '/v1/bomb/placement', body: { grid: joined(crowded), radius } };
  });
  return (ask('/v1/batch', { requests })?.responses ?? []).flatMap(({ body }) => {
    const { best } = /** @type {Partial<Schemas['PlacementReply']>} */ (body);
    return best ? [{ bomb: best, cells: best.enemies }] : [];
  });
}

/** @param {Blast[]} blasts */
export function flames(blasts) {
  const d = blasts
    .flatMap(({ bomb, cells }) => [
      [bomb, ...cells.filter(({ x }) => x === bomb.x)],
      [bomb, ...cells.filter(({ y }) => y === bomb.y)],
    ])
    .map(through)
    .join('');
  return h('g.flames', {}, h('path.glow', { d }), h('path', { d }));
}
