import { rowsOf, resized, symbolsOf, widthOf } from '../lib/grid.js';
import { MOST_DRAWN_SIDE } from './board.js';
import { field } from './controls.js';

/** @import {Edit} from './controls.js' */

const MOST_TEXT_LINES = 14;

/** Fields for a grid's width and height.
 * @param {string[]} rows @param {(rows: string[]) => void} set */
export function sizeFields(rows, set, most = MOST_DRAWN_SIDE) {
  const size = [widthOf(symbolsOf(rows)), rows.length];
  return ['Columns', 'Rows'].map((label, axis) => {
    // Not at each keystroke: the 1 on the way to 12 would cut the board.
    const onchange = (/** @type {Edit} */ { target }) => {
      if (!target.reportValidity()) return;
      const [width, height] = size.with(axis, target.valueAsNumber);
      set(resized(rows, width, height));
    };
    const range = { min: 1, max: most, required: true };
    return field(label, 'input', { type: 'number', ...range, value: size[axis], onchange });
  });
}

/** A grid's size, and its text to type or paste over.
 * @param {string} pointer @param {string[]} rows @param {(rows: string[]) => void} set */
export function gridEditor(pointer, rows, set) {
  const props = {
    value: rows.join('\n'),
    rows: Math.min(rows.length + 1, MOST_TEXT_LINES),
    wrap: 'off',
    spellcheck: 'false',
    oninput: (/** @type {Edit} */ { target }) => set(rowsOf(target.value)),
  };
  return [sizeFields(rows, set), field('Type or paste', 'textarea', props, { pointer })];
}
