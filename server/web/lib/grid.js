// A grid is kept as its rows of text, which the API gets as they are and alone judges.

/** @typedef {{x: number, y: number}} Cell */

/** @param {Cell | null | undefined} a @param {Cell | null | undefined} b */
export const sameCell = (a, b) => !!a && !!b && a.x === b.x && a.y === b.y;

/** @template {Cell} T @param {T[]} items @returns {(cell: Cell) => T | undefined} */
export function byCell(items = []) {
  const index = new Map(items.map((item) => [`${item.x},${item.y}`, item]));
  return ({ x, y }) => index.get(`${x},${y}`);
}

/** @param {string} text */
export const rowsOf = (text) =>
  text
    .trim()
    .split(/\r?\n/)
    .map((row) => row.trim());

/** Cells may be set apart by blanks or commas. @param {string[]} rows */
export const symbolsOf = (rows) =>
  rows.map((row) => (/[\s,]/.test(row) ? row.split(/[\s,]+/).filter(Boolean) : [...row]));

/** @param {string[][]} symbols */
export const widthOf = (symbols) => symbols.reduce((most, row) => Math.max(most, row.length), 0);

/** @param {string[][]} symbols */
export const joined = (symbols) =>
  symbols.map((row) => row.join(row.some((symbol) => [...symbol].length > 1) ? ' ' : ''));

/** @param {string[]} rows @param {Cell} cell @param {string} symbol */
export function painted(rows, { x, y }, symbol) {
  const symbols = symbolsOf(rows);
  while (symbols[y].length < x) symbols[y].push('.');
  symbols[y][x] = symbol;
  return joined(symbols);
}

/** @param {string[]} rows @param {number} width @param {number} height */
export function resized(rows, width, height) {
  const symbols = symbolsOf(rows);
  return joined(
    Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) => symbols[y]?.[x] ?? '.'),
    ),
  );
}
