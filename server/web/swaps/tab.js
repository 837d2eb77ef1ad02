import { h } from '../lib/dom.js';
import { grouped } from '../lib/format.js';
import { byCell, painted, symbolsOf } from '../lib/grid.js';
import { ask, problemAt } from '../lib/questions.js';
import { Board, piece } from '../ui/board.js';
import { card, figures, note, table } from '../ui/cards.js';
import { checkbox, choice, fields } from '../ui/controls.js';
import { sizeFields } from '../ui/grid-editor.js';
import { icon } from '../ui/icons.js';
import { outline } from '../ui/lines.js';
import { edit, play, solution } from './modes.js';
import { example, isSetup } from './setup.js';
import { BLANK, tile, tokensAfter, WALL } from './tokens.js';

const MOST_SHAPE_SIDE = 8;

const board = new Board('Board', '/board');
const shapeBoard = new Board('Shape', '/shape');
const modes = { play, solution, edit };
let setup = example;
/** @type {keyof modes} */
let mode = 'play';
/** @type {import('./modes.js').Progress & {puzzle?: string}} */
let progress = { swaps: [], step: 0 };

/** @param {import('./modes.js').Mode} mode */
function boardView({ swaps, marked, winner, press }) {
  const tokens = tokensAfter(setup.board, swaps);
  const [tokenAt, isMarked] = [byCell(tokens), byCell(marked)];
  return board.view({
    symbols: symbolsOf(setup.board),
    look(cell, symbol) {
      if (symbol === WALL) return { label: 'wall', class: 'wall', content: icon('wall') };
      const letter = tokenAt(cell)?.symbol;
      return {
        label: `${letter === BLANK ? 'blank' : letter}${isMarked(cell) ? ', marked' : ''}`,
        class: 'floor',
      };
    },
    press,
    paints: mode === 'edit',
    lines: outline('marked', marked),
    pieces: tokens
      .filter(({ symbol }) => symbol !== WALL && symbol !== BLANK)
      .map((token) =>
        piece(token, winner && (token.symbol === winner ? 'winner' : 'loser'), tile(token.symbol)),
      ),
  });
}

/** @param {import('./modes.js').Reply | undefined} reply */
function answerCard(reply) {
  if (!reply) return card('Answer', note('No answer yet.'));
  /** @param {string | null} count */
  const counted = (count) => (count === null ? 'Not counted' : grouped(count));
  return card(
    'Answer',
    figures(
      ['Fewest swaps', reply.swaps ?? 'No way', 'good'],
      ['Strategies that short', counted(reply.count)],
    ),
    table(
      'By letter',
      ['Letter', 'Swaps', 'Strategies'],
      reply.by_letter.map(({ letter, swaps, count }) => [
        tile(letter),
        swaps ?? 'No way',
        counted(count),
      ]),
    ),
    !reply.complete && note('Time or memory ran out while counting. The swaps are still exact.'),
  );
}

function shapeCard() {
  const symbols = setup.shape.map((row) => [...row]);
  /** @param {string | undefined} symbol */
  const isFilled = (symbol = '.') => !'.0 '.includes(symbol);
  // As X and dots, whatever a link used, so that editing adds no second symbol.
  const rows = symbols.map((row) => row.map((symbol) => (isFilled(symbol) ? 'X' : '.')).join(''));
  const problem = problemAt('/shape');
  return card(
    'Shape',
    h(
      'div.shape',
      {},
      shapeBoard.view({
        symbols,
        look: (_, symbol) =>
          isFilled(symbol)
            ? { label: 'filled', class: 'filled', content: icon('check') }
            : { label: 'hole', class: 'floor' },
        press: (cell) =>
          (setup.shape = painted(rows, cell, isFilled(symbols[cell.y][cell.x]) ? '.' : 'X')),
      }),
      fields(sizeFields(rows, (resized) => (setup.shape = resized), MOST_SHAPE_SIDE)),
    ),
    problem && h('p.fault', {}, problem.detail),
    checkbox('It may be turned', setup.rotations, (isOn) => (setup.rotations = isOn)),
  );
}

function view() {
  const puzzle = JSON.stringify(setup);
  if (progress.puzzle !== puzzle) progress = { puzzle, swaps: [], step: 0 };
  // Only an edit may show the last puzzle's answer while the next is on its way.
  const reply = ask(
    '/v1/swap-puzzle/count',
    { ...setup, count_all: true },
    mode === 'edit' || puzzle,
  );
  const current = modes[mode](setup, progress, reply);
  return {
    modes: choice(
      'segments',
      'Mode',
      [
        ['play', 'Try it'],
        ['solution', 'Solution'],
        ['edit', 'Edit'],
      ],
      mode,
      (value) => (mode = value),
    ),
    tools: current.tools,
    board: boardView(current),
    caption: current.hint,
    cards: [current.card, answerCard(reply), shapeCard()],
  };
}

/** @type {import('../main.js').Tab} */
export const swaps = {
  name: 'swaps',
  title: 'How few swaps, in how many ways?',
  summary: 'The true minimum for a puzzle, and an exact count of the ways to reach it.',
  example,
  isSetup,
  setup: () => setup,
  open(opened) {
    setup = opened;
    progress = { swaps: [], step: 0 };
  },
  view,
};
