// What has gone wrong, and what can be done about it.
import { h } from '../lib/dom.js';
import { repainted, resized, symbolAt, symbolsOf, widthOf } from '../lib/grid.js';
import { actions, button } from './controls.js';
import { icon } from './icons.js';

export { pathOf, plainly } from '../lib/problems.js';

/** @import {Rows} from '../lib/grid.js' */
/** @typedef {[label: string, apply: () => void]} Fix */
/** @typedef {{text: string, fixes?: Fix[]}} Explanation A refusal, in the words of the page. */

/** @param {Fix[]} fixes */
const buttons = (fixes) => actions(fixes.map(([label, apply]) => button(label, apply)));

/** @param {string} title @param {string | undefined} text @param {Fix[]} fixes */
export const alert = (title, text, fixes) =>
  h(
    'div.alert',
    { role: 'alert' },
    icon('warning'),
    h('p', {}, h('b', {}, `${title}. `), text),
    buttons(fixes),
  );

/** @param {string} text @param {Fix[]} fixes */
export const notice = (text, fixes) =>
  h('div.alert.notice', { role: 'status' }, h('p', {}, text), buttons(fixes));

/** For a grid whose rows differ in length.
 * @param {Rows} rows @param {string} filler @param {(rows: Rows) => void} set
 * @returns {Explanation | undefined} */
export function explainRows(rows, filler, set) {
  const symbols = symbolsOf(rows);
  const y = symbols.findIndex((row) => row.length !== symbols[0].length);
  if (y < 0) return undefined;
  const fill = () => set(resized([rows], widthOf(symbols), rows.length, filler));
  return {
    text: `Row ${y} is ${symbols[y].length} wide, but row 0 is ${symbols[0].length}.`,
    fixes: [['Fill the short rows', fill]],
  };
}

/** Paints over a symbol wherever it stands.
 * @param {Rows} rows @param {import('../lib/grid.js').Cell} cell @param {string} symbol */
export const replacing = (rows, cell, symbol) =>
  repainted(rows, symbolAt(rows, cell) ?? '', symbol);
