// What has gone wrong, and what can be done about it.
import { h } from '../lib/dom.js';
import { titled } from '../lib/format.js';
import { repainted, resized, symbolAt, symbolsOf, widthOf } from '../lib/grid.js';
import { actions, button } from './controls.js';
import { icon } from './icons.js';

/** @import {Problem} from '../lib/exchange.js' */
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

/** The keys of a problem's pointer. @param {Problem} problem */
export const pathOf = ({ pointer = '' }) =>
  pointer
    .split('/')
    .slice(1)
    .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));

/** The API's sentence, with the field named as its label is. @param {Problem} problem */
export function plainly(problem) {
  const key = pathOf(problem).at(-1) ?? '';
  return problem.detail.replace(`"${key}"`, (quoted, at) => (at === 0 ? titled(key) : quoted));
}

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
