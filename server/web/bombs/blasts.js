// A placement or a plan names what its bombs hit, not where their fire goes. `bomb/live` tells that.
import { h } from '../lib/dom.js';
import { byCell, symbolAt, symbolsOf } from '../lib/grid.js';
import { ask } from '../lib/questions.js';
import { isDrawable } from '../ui/board.js';
import { through } from '../ui/lines.js';
import { boardOf, kindOf } from './setup.js';

/** @import {Cell} from '../lib/grid.js' */

/** The API's limit. */
const MOST_BOMBS = 1024;
const directions = [
  [0, -1],
  [-1, 0],
  [1, 0],
  [0, 1],
];

/** The cells that burn when these bombs go off at once, and the rays to draw.
 * @param {import('./setup.js').Setup} setup @param {Cell[]} cells */
export function askBlasts(setup, cells) {
  if (cells.length === 0 || !isDrawable(symbolsOf(setup.grid))) return {};
  const { grid, radius } = setup;
  const bombs = cells.slice(0, MOST_BOMBS).map(({ x, y }) => ({ x, y, timer: 1, radius }));
  const fire = ask('/v1/bomb/live', { ...boardOf(setup), bombs }, { unlisted: true })?.fire ?? [];
  const burns = byCell(fire);

  /** @param {Cell} bomb @param {number[]} direction */
  function ray(bomb, [dx, dy]) {
    let end = bomb;
    for (let length = 0; length < (radius ?? Infinity); length++) {
      const next = { x: end.x + dx, y: end.y + dy };
      if (!burns(next)) break;
      end = next;
      if (kindOf(setup, symbolAt(grid, end) ?? '') === 'block') break;
    }
    return through([bomb, end]);
  }
  const d = bombs.flatMap((bomb) => directions.map((direction) => ray(bomb, direction))).join('');
  return { blast: fire, rays: h('g.flames', {}, h('path.glow', { d }), h('path', { d })) };
}
