import { h } from '../lib/dom.js';
import { joined, sameCell, symbolsOf } from '../lib/grid.js';

/** @import {Cell} from '../lib/grid.js' */
/** @typedef {Cell & {symbol: string}} Token */

export const WALL = '#';
export const BLANK = '.';
const HUES = 8;

/** Every cell's token, in the order in which they began, so that each can glide to its new place.
 * @param {string[]} rows @param {Cell[][]} swaps @returns {Token[]} */
export function tokensAfter(rows, swaps) {
  const tokens = symbolsOf(rows).flatMap((row, y) => row.map((symbol, x) => ({ x, y, symbol })));
  for (const [a, b] of swaps) {
    for (const token of tokens) {
      if (sameCell(token, a)) Object.assign(token, b);
      else if (sameCell(token, b)) Object.assign(token, a);
    }
  }
  return tokens;
}

/** @param {string[]} rows @param {Cell[][]} swaps */
export function rowsAfter(rows, swaps) {
  const symbols = symbolsOf(rows);
  for (const { x, y, symbol } of tokensAfter(rows, swaps)) symbols[y][x] = symbol;
  return joined(symbols);
}

/** @param {string} letter */
export const tile = (letter) =>
  h('span.letter', { class: `hue${(letter.codePointAt(0) ?? 0) % HUES}` }, letter);
