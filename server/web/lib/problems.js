// The API's refusals, in the words of the page.
import { titled } from './format.js';

/** @import {Problem} from './exchange.js' */

/** Advice for those who write requests, and what to do on the page. @type {[RegExp, string][]} */
const advice = [
  [/Give its text in "files"\./, 'Add that file.'],
  [/See "time_limit_ms"\./, 'Try a smaller board.'],
  [/ Name it in "layers" to use it\./, ' Show it in the editor to use it.'],
  [/Give it a meaning in "define"\./, 'Add it under Definitions.'],
  [/Give dice in "dice"/, 'Give dice in the field Dice'],
  [/is kept in "meta"/, 'is kept as your own data'],
];

/** The keys of a problem's pointer. @param {Problem} problem */
export const pathOf = ({ pointer = '' }) =>
  pointer
    .split('/')
    .slice(1)
    .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));

/** @param {string} sentence */
export const reworded = (sentence) =>
  advice
    .reduce((text, [theirs, ours]) => text.replace(theirs, ours), sentence)
    .replace(/"(m(?:in|ax)_(?:hp|range|rounds)|cannot_target)"/g, (_, key) => titled(key));

/** The API's sentence, with each field named as its label is. @param {Problem} problem */
export function plainly(problem) {
  const key = pathOf(problem).at(-1) ?? '';
  const { detail } = problem;
  return reworded(detail.replace(`"${key}"`, (quoted, at) => (at === 0 ? titled(key) : quoted)));
}
