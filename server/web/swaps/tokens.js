import { h } from '../lib/dom.js';
import { cellsOf, joined, sameCell, symbolsOf } from '../lib/grid.js';

/** @import {Cell, Rows} from '../lib/grid.js' */
/** @typedef {Cell & {symbol: string}} Token */

export const WALL = '#';
export const BLANK = '.';
const HUES = 8;

/** Every cell's token, in the order in which they began, so that each can glide to its new place.
 * @param {Rows} rows @param {Cell[][]} swaps @returns {Token[]} */
export function tokensAfter(rows, swaps) {
  const tokens = cellsOf(rows);
  for (const [a, b] of swaps) {
    for (const token of tokens) {
      if (sameCell(token, a)) Object.assign(token, b);
      else if (sameCell(token, b)) Object.assign(token, a);
    }
  }
  return tokens;
}

/** @param {Rows} rows @param {Cell[][]} swaps */
export function rowsAfter(rows, swaps) {
  const symbols = symbolsOf(rows);
  for (const { x, y, symbol } of tokensAfter(rows, swaps)) symbols[y][x] = symbol;
  return joined(symbols);
}

/** @param {string} letter */
export const tile = (letter) =>
  h('span.letter', { class: `hue${(letter.codePointAt(0) ?? 0) % HUES}` }, letter);
