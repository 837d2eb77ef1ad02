// Change the board and the shape.
import { painted } from '../lib/grid.js';
import { explainRows, pathOf } from '../ui/alerts.js';
import { fingerSwitch } from '../ui/board.js';
import { card, swatch } from '../ui/cards.js';
import { choice, fields } from '../ui/controls.js';
import { gridEditor } from '../ui/grid-editor.js';
import { icon } from '../ui/icons.js';
import { answerCard, briefAnswer } from './answer.js';
import { doc } from './doc.js';
import { readBoard } from './setup.js';
import { shapeEditor } from './shape.js';
import { BLANK, tile, WALL } from './tokens.js';

/** @import {Child} from '../lib/dom.js' */
/** @import {Rows} from '../lib/grid.js' */

/** @param {import('./doc.js').Puzzle} puzzle @returns {import('./doc.js').Screen} */
export function edit(puzzle) {
  const {
    view,
    state: { setup },
  } = doc;
  const { brush = 'A' } = view;
  /** @type {[string, Child][]} */
  const brushes = [...'ABCDEF'].map((letter) => [letter, tile(letter)]);
  brushes.push(
    [BLANK, [swatch('cell floor'), 'Blank']],
    [WALL, [swatch('cell wall', icon('wall')), 'Wall']],
  );
  const set = (/** @type {Rows} */ rows) => (setup.board = rows);
  const read = (/** @type {string} */ text) => set(readBoard(setup, text));
  return {
    puzzle,
    swaps: [],
    marked: [],
    press: (cell) => set(painted(setup.board, cell, brush)),
    tools: [
      choice('palette', 'Tool', brushes, brush, (value) => (view.brush = value)),
      fingerSwitch(),
    ],
    hint: 'Pick a letter, then click or drag on the board.',
    brief: briefAnswer(puzzle),
    cards: [
      card(
        'Size and text',
        fields(gridEditor({ pointer: '/board', rows: setup.board, set, view }, read)),
      ),
      shapeEditor(setup),
      answerCard(puzzle),
    ],
  };
}

/** @param {import('../lib/exchange.js').Problem} problem @returns {import('../ui/alerts.js').Explanation | undefined} */
export function explain(problem) {
  const { setup } = doc.state;
  const [key] = pathOf(problem);
  if (key === 'board') return explainRows(setup.board, BLANK, (rows) => (setup.board = rows));
  if (key === 'shape' && !setup.shape.join('').includes('X')) {
    return {
      text: 'The shape has no cell to fill.',
      fixes: [['Make it a square', () => (setup.shape = ['XX', 'XX'])]],
    };
  }
}
