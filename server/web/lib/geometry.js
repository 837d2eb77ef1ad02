// Where the cells of each kind of grid lie. Neighbours' centres are 1 apart.

/** @import {Cell} from './grid.js' */
/** @typedef {Cell} Point */
/**
 * @typedef {object} Geometry
 * @property {'square' | 'pointed' | 'flat'} shape A hexagon has a point or a flat side on top.
 * @property {(cell: Cell) => Point} centre
 * @property {Point[]} corners From the centre.
 * @property {(columns: number, rows: number) => Point} size
 * @property {(a: Cell, b: Cell) => number} distance
 */

/** Of a hexagon: from one row to the next, and from the centre to a corner. */
const PITCH = Math.sqrt(3) / 2;
const RADIUS = 1 / Math.sqrt(3);

/** @type {Geometry} */
export const square = {
  shape: 'square',
  centre: ({ x, y }) => ({ x: x + 0.5, y: y + 0.5 }),
  corners: [
    { x: -0.5, y: -0.5 },
    { x: 0.5, y: -0.5 },
    { x: 0.5, y: 0.5 },
    { x: -0.5, y: 0.5 },
  ],
  size: (x, y) => ({ x, y }),
  distance: (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y),
};

/** @param {number} parity That of the rows which lie half a cell to the right. @returns {Geometry} */
function hexRows(parity) {
  const across = (/** @type {Cell} */ { x, y }) => x + ((y & 1) === parity ? 1 : 0.5);
  return {
    shape: 'pointed',
    centre: (cell) => ({ x: across(cell), y: RADIUS + cell.y * PITCH }),
    corners: [0, 1, 2, 3, 4, 5].map((i) => ({
      x: RADIUS * Math.sin((i * Math.PI) / 3),
      y: RADIUS * Math.cos((i * Math.PI) / 3),
    })),
    size: (columns, rows) => ({ x: columns + 0.5, y: 2 * RADIUS + (rows - 1) * PITCH }),
    distance(a, b) {
      const rows = Math.abs(a.y - b.y);
      return Math.max(rows, Math.abs(across(a) - across(b)) + rows / 2);
    },
  };
}

/** @param {number} parity @returns {Geometry} */
function hexColumns(parity) {
  const { centre, corners, size, distance } = hexRows(parity);
  const flip = (/** @type {Point} */ { x, y }) => ({ x: y, y: x });
  return {
    shape: 'flat',
    centre: (cell) => flip(centre(flip(cell))),
    corners: corners.map(flip),
    size: (columns, rows) => flip(size(rows, columns)),
    distance: (a, b) => distance(flip(a), flip(b)),
  };
}

/** By the value of `rules.grid`. @type {Record<string, Geometry>} */
export const geometries = {
  square,
  square_diagonal: {
    ...square,
    distance: (a, b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)),
  },
  hex_odd_rows: hexRows(1),
  hex_even_rows: hexRows(0),
  hex_odd_columns: hexColumns(1),
  hex_even_columns: hexColumns(0),
};

/** The cells of a straight stroke, without its first. @param {Cell} from @param {Cell} to */
export function stroke(from, to) {
  const steps = geometries.square_diagonal.distance(from, to);
  return Array.from({ length: steps }, (_, i) => ({
    x: Math.round(from.x + ((to.x - from.x) * (i + 1)) / steps),
    y: Math.round(from.y + ((to.y - from.y) * (i + 1)) / steps),
  }));
}
