// The shape to fill. It can be changed only in the editor, since that makes another puzzle.
import { h } from '../lib/dom.js';
import { painted, symbolAt, symbolsOf } from '../lib/grid.js';
import { Board } from '../ui/board.js';
import { card, note } from '../ui/cards.js';
import { fields } from '../ui/controls.js';
import { Form } from '../ui/form.js';
import { sizeFields } from '../ui/grid-editor.js';
import { icon } from '../ui/icons.js';
import { doc } from './doc.js';
import { hasMargins } from './setup.js';

/** @import {Cell, Rows} from '../lib/grid.js' */

const MOST_SHAPE_SIDE = 8;

const board = new Board('Shape', '/shape');

/** @param {string[]} shape @param {(cell: Cell) => void} [press] */
const shapeView = (shape, press) =>
  board.view({
    symbols: symbolsOf(shape),
    look: (_, symbol) =>
      symbol === 'X'
        ? { label: 'filled', class: 'filled', content: icon('check') }
        : { label: 'hole', class: 'floor', content: symbol !== '.' && h('b', {}, symbol) },
    press,
  });

/** @param {import('./doc.js').Puzzle} puzzle */
export const shapeCard = ({ shape, rotations }) =>
  card(
    'Shape',
    h(
      'div.shape',
      {},
      shapeView(shape),
      note(rotations && 'It may be turned. ', 'Change it under Edit.'),
    ),
  );

/** @param {import('./setup.js').Setup} setup */
export function shapeEditor(setup) {
  const { shape } = setup;
  const form = new Form(setup, doc.view);
  const set = (/** @type {Rows} */ rows) => (setup.shape = rows.map(String));
  const press = (/** @type {Cell} */ cell) =>
    set(painted(shape, cell, symbolAt(shape, cell) === 'X' ? '.' : 'X'));
  const size = sizeFields({ pointer: '/shape', rows: shape, set, view: doc.view }, MOST_SHAPE_SIDE);
  return card(
    'Shape',
    h('div.shape', {}, shapeView(shape, press), fields(size)),
    form.in('shape').fault(),
    form.flag('rotations', { label: 'It may be turned' }),
    hasMargins(shape) &&
      form.flag('keepsMargins', { label: 'Its empty edges must lie on the board too' }),
  );
}
