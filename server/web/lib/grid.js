// A grid is kept as rows of text, or as arrays where a symbol is not one plain character.

/** @typedef {{x: number, y: number}} Cell */
/** @typedef {string[] | string[][]} Rows */

/** @param {Cell | null | undefined} a @param {Cell | null | undefined} b */
export const sameCell = (a, b) => !!a && !!b && a.x === b.x && a.y === b.y;

/** @param {Cell} cell */
export const cellOf = ({ x, y }) => ({ x, y });

/** @template {Cell} T @param {T[]} items @returns {(cell: Cell) => T | undefined} */
export function byCell(items = []) {
  const index = new Map(items.map((item) => [`${item.x},${item.y}`, item]));
  return ({ x, y }) => index.get(`${x},${y}`);
}

/** @param {Rows} rows */
export const symbolsOf = (rows) => rows.map((row) => [...row]);

/** @param {Rows} rows @param {Cell} cell @returns {string | undefined} */
export const symbolAt = (rows, { x, y }) => [...(rows[y] ?? [])][x];

/** Every cell, in reading order. @param {Rows} rows */
export const cellsOf = (rows) =>
  symbolsOf(rows).flatMap((row, y) => row.map((symbol, x) => ({ x, y, symbol })));

/** @param {string[][]} symbols */
export const widthOf = (symbols) => symbols.reduce((most, row) => Math.max(most, row.length), 0);

/** @param {string[][]} symbols @returns {Rows} */
export const joined = (symbols) =>
  symbols.every((row) => row.every((symbol) => /^[^\s,;|"]$/u.test(symbol)))
    ? symbols.map((row) => row.join(''))
    : symbols;

/** @param {Rows} rows */
export const textOf = (rows) =>
  rows.map((row) => (Array.isArray(row) ? row.join(' ') : row)).join('\n');

/** @param {string} text */
const unquoted = (text) => text.replace(/^"(.+)"$/, '$1');

/** A grid in any form that the API takes. What it would refuse stays, for it to refuse.
 * @param {string | (string | (string | number)[])[]} grid
 * @param {string[]} own The request's own symbols, which set no cells apart. */
export function readGrid(grid, own = []) {
  const blank = own.includes(' ') ? '[^\\S ]' : '\\s';
  const margin = new RegExp(`^${blank}+|${blank}+$`, 'g');
  const rows = (typeof grid === 'string' ? grid.split(/\r\n?|\n/) : grid).map((row) =>
    typeof row === 'string' ? row.replace(margin, '') : row.map(String),
  );
  const isFilled = (/** @type {string | string[]} */ row) => row.length > 0;
  const kept = rows.slice(Math.max(0, rows.findIndex(isFilled)), rows.findLastIndex(isFilled) + 1);
  const inAll = (/** @type {string} */ mark) => kept.every((row) => row.includes(mark));
  const marks = [',', '\t', ...[';', '|'].filter(inAll)].filter((mark) => !own.includes(mark));
  const gap = new RegExp(` *[${marks.join('')}] *|${blank}+`);
  const bare = inAll('"') && !own.includes('"') ? unquoted : String;

  /** @param {string} row */
  function cells(row) {
    const line = row.split('"').length === 3 ? bare(row.replace(/",$/, '"')) : row;
    if (!gap.test(line)) return [...line];
    const parts = line.split(gap).map(bare);
    return parts.slice(line[0] === '|' ? 1 : 0, parts.at(-1) === '' ? -1 : undefined);
  }
  return joined(kept.map((row) => (typeof row === 'string' ? cells(row) : row)));
}

/** @param {Rows} rows @param {Cell} cell @param {string} symbol */
export function painted(rows, { x, y }, symbol) {
  const symbols = symbolsOf(rows);
  while (symbols[y].length < x) symbols[y].push(symbol);
  symbols[y][x] = symbol;
  return joined(symbols);
}

/** @param {Rows} rows @param {string} old @param {string} symbol */
export const repainted = (rows, old, symbol) =>
  joined(symbolsOf(rows).map((row) => row.map((each) => (each === old ? symbol : each))));

/** Each cell comes from the first of the grids that has it.
 * @param {Rows[]} grids @param {number} width @param {number} height */
export function resized(grids, width, height, filler = '.') {
  const layers = grids.map(symbolsOf);
  const symbol = (/** @type {number} */ x, /** @type {number} */ y) =>
    layers.find((layer) => layer[y]?.[x] !== undefined)?.[y][x] ?? filler;
  return joined(
    Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => symbol(x, y))),
  );
}
