// Drawings for a board's layer of lines.
import { h } from '../lib/dom.js';
import { byCell } from '../lib/grid.js';

/** @import {Cell} from '../lib/grid.js' */

/** @param {Cell[]} cells */
export const through = (cells) => `M${cells.map(({ x, y }) => `${x + 0.5} ${y + 0.5}`).join('L')}`;

/** A line along a path, edged so that it shows on any ground.
 * @param {string} kind @param {Cell[] | null | undefined} path */
export function trail(kind, path) {
  if (!path || path.length < 2) return null;
  const d = through(path);
  return h('g.trail', { class: kind }, h('path.edge', { d }), h('path', { d }));
}

/** The border of a region. @param {string} kind @param {Cell[]} cells */
export function outline(kind, cells = []) {
  const has = byCell(cells);
  const sides = cells.flatMap(({ x, y }) => [
    has({ x, y: y - 1 }) ? '' : `M${x} ${y}h1`,
    has({ x, y: y + 1 }) ? '' : `M${x} ${y + 1}h1`,
    has({ x: x - 1, y }) ? '' : `M${x} ${y}v1`,
    has({ x: x + 1, y }) ? '' : `M${x + 1} ${y}v1`,
  ]);
  return h('path.outline', { class: kind, d: sides.join('') });
}
