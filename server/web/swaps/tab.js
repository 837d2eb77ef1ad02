import { either } from '../lib/checks.js';
import { byCell, symbolsOf } from '../lib/grid.js';
import { Board, piece } from '../ui/board.js';
import { choice } from '../ui/controls.js';
import { icon } from '../ui/icons.js';
import { outline } from '../ui/lines.js';
import { play, solution } from './attempt.js';
import { doc, puzzleInSet } from './doc.js';
import { edit, explain } from './edit.js';
import { set } from './set.js';
import { blank, example, isSet, isSetup, puzzleOf, readBoard } from './setup.js';
import { BLANK, tile, tokensAfter, WALL } from './tokens.js';

/** @import {Puzzle, Screen} from './doc.js' */

const board = new Board('Board', '/board');
/** @type {Record<string, (puzzle: Puzzle) => Screen>} */
const modes = { play, solution, edit, set };

/** @param {Screen} screen */
function boardView({ puzzle, swaps, marked, winner, press }) {
  const tokens = tokensAfter(puzzle.board, swaps);
  const [tokenAt, isMarked] = [byCell(tokens), byCell(marked)];
  return board.view({
    symbols: symbolsOf(puzzle.board),
    look(cell, symbol) {
      if (symbol === WALL) return { label: 'wall', class: 'wall', content: icon('wall') };
      const letter = tokenAt(cell)?.symbol;
      return {
        label: `${letter === BLANK ? 'blank' : letter}${isMarked(cell) ? ', marked' : ''}`,
        class: 'floor',
      };
    },
    press,
    paints: doc.view.mode === 'edit',
    lines: outline('marked', marked),
    pieces: tokens
      .filter(({ symbol }) => symbol !== WALL && symbol !== BLANK)
      .map((token) =>
        piece(token, winner && (token.symbol === winner ? 'winner' : 'loser'), tile(token.symbol)),
      ),
  });
}

const request = () => puzzleInSet().attempt?.puzzle ?? puzzleOf(doc.state.setup);

/** @param {string} mode */
function enter(mode) {
  const { view } = doc;
  Object.assign(view, { mode, step: 0, isOfSet: mode === 'solution' && view.mode === 'set' });
}

/** @param {string} text */
const paste = (text) =>
  doc.replace('Pasted a board in place of yours.', () => {
    doc.state.setup.board = readBoard(doc.state.setup, text);
    if (doc.view.mode !== 'edit') enter('play');
  });

function view() {
  const { view } = doc;
  const screen = modes[view.mode](view.mode === 'set' ? puzzleOf(doc.state.setup) : request());
  return {
    ...screen,
    modes: choice(
      'segments',
      'Mode',
      [
        ['play', 'Try it'],
        ['solution', 'Solution'],
        ['edit', 'Edit'],
        ['set', 'Puzzle set'],
      ],
      view.mode,
      enter,
    ),
    board: boardView(screen),
    caption: screen.hint,
  };
}

/** @type {import('../tab.js').Tab} */
export const swaps = {
  name: 'swaps',
  title: 'How few swaps, in how many ways?',
  summary:
    'The true minimum for a puzzle, an exact count of the ways to it, and new puzzles to order.',
  doc,
  example,
  blank,
  accepts: either(isSetup, isSet),
  linked: request,
  request,
  paste,
  explain,
  view,
};
