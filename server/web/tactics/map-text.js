// The map as text to type over. Blanks and commas set cells apart, so a name is written without them.
import { joined, readGrid, symbolsOf, textOf, widthOf } from '../lib/grid.js';

/** @import {Terrain} from './terrain.js' */

/** @param {string} symbol */
const asWord = (symbol) => symbol.replace(/[\s,;|"]/g, '_');

/** @param {Terrain} terrain */
export function mapText({ level }) {
  const words = symbolsOf(level.map).map((row) => row.map(asWord));
  // A name alone on its line would be read letter by letter.
  const isColumn = widthOf(words) === 1 && words.some(([word = '']) => [...word].length > 1);
  return isColumn ? words.map((row) => `${row},`).join('\n') : textOf(joined(words));
}

/** @param {Terrain} terrain @param {string} text */
export function readMapText({ level, names }, text) {
  const own = Object.keys(level.legend ?? {});
  const known = [...own, ...names, ...new Set(symbolsOf(level.map).flat())];
  /** @param {string} word */
  const symbol = (word) =>
    known.includes(word) ? word : (known.find((each) => asWord(each) === word) ?? word);
  const isSpelt = own.some((each) => asWord(each) !== each) && text.includes('_');
  const rows = readGrid(text, isSpelt ? own.map(asWord) : own);
  return joined(symbolsOf(rows).map((row) => row.map(symbol)));
}
