// Drawings for a board's layer of lines.
import { h } from '../lib/dom.js';
import { square } from '../lib/geometry.js';

/** @import {Cell} from '../lib/grid.js' */

/** @param {Cell} point */
const written = ({ x, y }) => `${Number(x.toFixed(3))} ${Number(y.toFixed(3))}`;

/** @param {Cell[]} cells */
export const through = (cells, geometry = square) =>
  `M${cells.map((cell) => written(geometry.centre(cell))).join('L')}`;

/** A line along a path, edged so that it shows on any ground.
 * @param {string} kind @param {Cell[] | null | undefined} path */
export function trail(kind, path, geometry = square) {
  if (!path || path.length < 2) return null;
  const d = through(path, geometry);
  return h('g.trail', { class: kind }, h('path.edge', { d }), h('path', { d }));
}

/** The border of a region: the sides that only one of its cells has.
 * @param {string} kind @param {Cell[]} cells */
export function outline(kind, cells = [], geometry = square) {
  /** @type {Set<string>} */
  const sides = new Set();
  for (const { x, y } of cells.map(geometry.centre)) {
    const corners = geometry.corners.map((corner) => written({ x: x + corner.x, y: y + corner.y }));
    corners.forEach((corner, i) => {
      const side = `M${[corner, corners.at(i - 1)].sort().join('L')}`;
      if (!sides.delete(side)) sides.add(side);
    });
  }
  return h('path.outline', { class: kind, d: [...sides].join('') });
}
