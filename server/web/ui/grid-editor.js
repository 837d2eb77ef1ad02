import { resized, symbolsOf, textOf, widthOf } from '../lib/grid.js';
import { MOST_DRAWN_SIDE } from './board.js';
import { field } from './controls.js';

/** @import {Rows} from '../lib/grid.js' */
/** @import {Edit} from './controls.js' */
/**
 * @typedef {object} Editable
 * @property {string} pointer The grid's place in the request.
 * @property {Rows} rows
 * @property {(rows: Rows) => void} set
 * @property {{uncut?: Record<string, Rows>}} view Keeps what a smaller size cut off, by pointer.
 * @property {string} [text] The rows as text, where a symbol is not one word.
 * @property {string} [filler] The symbol of new cells.
 */

const MOST_TEXT_LINES = 14;

/** @param {Rows} rows */
const sizeOf = (rows) => [widthOf(symbolsOf(rows)), rows.length];

/** Fields for a grid's width and height. @param {Editable} grid */
export function sizeFields({ pointer, rows, set, view, filler }, most = MOST_DRAWN_SIDE) {
  const size = sizeOf(rows);
  return ['Columns', 'Rows'].map((label, axis) => {
    // Not at each keystroke: the 1 on the way to 12 would cut the board.
    const onchange = (/** @type {Edit} */ { target }) => {
      if (!target.reportValidity()) return;
      const before = view.uncut?.[pointer] ?? [];
      const [mostWidth, mostHeight] = sizeOf(before).map((side, i) => Math.max(side, size[i]));
      const uncut = resized([rows, before], mostWidth, mostHeight, filler);
      view.uncut = { ...view.uncut, [pointer]: uncut };
      const [width, height] = size.with(axis, target.valueAsNumber);
      set(resized([uncut], width, height, filler));
    };
    const range = { min: 1, max: Math.max(most, size[axis]), required: true };
    return field(label, 'input', { type: 'number', ...range, value: size[axis], onchange });
  });
}

/** Whether the edit under way takes the place of all the text. */
let isOverAll = false;

/** A grid's size, and its text to type or paste over.
 * @param {Editable} grid
 * @param {(text: string, isPasted: boolean) => void} read Told if it is a whole new board.
 * @param {string} [fault] */
export function gridEditor(grid, read, fault) {
  const { pointer, rows, view } = grid;
  const props = {
    value: grid.text ?? textOf(rows),
    rows: Math.min(rows.length + 1, MOST_TEXT_LINES),
    wrap: 'off',
    onbeforeinput(/** @type {Edit} */ { target: { value, selectionStart, selectionEnd } }) {
      isOverAll = !(value.slice(0, selectionStart ?? 0) + value.slice(selectionEnd ?? 0)).trim();
    },
    oninput(/** @type {InputEvent & Edit} */ { target, inputType }) {
      delete view.uncut?.[pointer];
      read(target.value, isOverAll && inputType.startsWith('insert'));
    },
  };
  return [sizeFields(grid), field('Type or paste', 'textarea', props, { pointer, fault })];
}
