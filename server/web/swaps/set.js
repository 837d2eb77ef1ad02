// Make a set of puzzles from the board's tokens, and play through it.
import { saveFile } from '../files/save.js';
import { counted } from '../lib/format.js';
import { readGrid } from '../lib/grid.js';
import { mention } from '../lib/questions.js';
import { Task } from '../lib/task.js';
import { card, note, verdict } from '../ui/cards.js';
import { actions, button, fields, stepper } from '../ui/controls.js';
import { Form } from '../ui/form.js';
import { attemptScreen } from './attempt.js';
import { doc, nameOfSet, puzzleInSet } from './doc.js';
import { shapeCard } from './shape.js';

/** @import {Puzzle, Screen, State} from './doc.js' */

const usual = { swaps: 3, puzzles: 5 };
const TIME_LIMIT_MS = 5000;

const making = new Task();

/** @param {Puzzle} puzzle */
function make(puzzle) {
  const { swaps = usual.swaps, puzzles = usual.puzzles, seed, unique } = doc.state.order;
  const order = { swaps, puzzles, seed, unique };
  making.start(async ({ call }) => {
    const reply = await call('/v1/swap-puzzle/generate', {
      ...puzzle,
      ...order,
      time_limit_ms: TIME_LIMIT_MS,
    });
    const attempts = reply.puzzles.map(({ board }) => ({
      puzzle: { ...puzzle, board: readGrid(board) },
      swaps: [],
    }));
    const old = nameOfSet(doc.state);
    doc.replace(old && `Made new puzzles in place of ${old}.`, () => {
      const { complete, exhausted } = reply;
      doc.state.set = structuredClone({ attempts, order, complete, exhausted });
      doc.view.puzzle = 0;
    });
  });
}

/** @param {NonNullable<State['set']>} set */
function describeSet({ attempts, order, complete, exhausted }) {
  const puzzles = counted(attempts.length, 'puzzle');
  if (order.swaps === undefined) return `Opened ${puzzles}.`;
  const made = `${puzzles} of ${counted(order.swaps, 'swap')}`;
  if (complete) return `Made ${made}.`;
  const end = exhausted
    ? `Made ${made}. These tokens have no more`
    : `Time ran out at ${made}. There may be no more`;
  return `${end}: try fewer swaps${order.unique === false ? '' : ', or allow several answers'}.`;
}

/** @param {Puzzle} puzzle */
function orderCard(puzzle) {
  const { order, set } = doc.state;
  const form = new Form(order, doc.view);
  const save = () =>
    saveFile(
      'puzzles.json',
      set?.attempts.map((attempt) => attempt.puzzle),
    );
  return card(
    'Make a set',
    note('Each puzzle rearranges the tokens of your board.'),
    fields(
      form.number('swaps', { usual: usual.swaps }),
      form.number('puzzles', { usual: usual.puzzles }),
      form.number('seed', { usual: 0 }),
    ),
    form.flag('unique', { label: 'Only one answer', usual: true }),
    verdict(making.isRunning ? 'Making the puzzles…' : set && describeSet(set)),
    actions(
      button('Make puzzles', () => make(puzzle), { primary: !set, disabled: making.isRunning }),
      !!set?.attempts.length && button('Save the set', save),
    ),
  );
}

/** @param {Puzzle} puzzle @returns {Screen} */
export function set(puzzle) {
  const { view, state } = doc;
  making.keepTo(JSON.stringify([puzzle, state.order]));
  mention(making);
  const { attempts, index, attempt } = puzzleInSet();
  if (!attempt) {
    const hint = 'Make a set of puzzles, then play through it.';
    return {
      puzzle,
      swaps: [],
      marked: [],
      hint,
      brief: hint,
      cards: [orderCard(puzzle), shapeCard(puzzle)],
    };
  }
  const screen = attemptScreen(attempt, (swaps) => (attempt.swaps = swaps));
  const which = `Puzzle ${index + 1} of ${attempts.length}.`;
  const turnTo = (/** @type {number} */ next) => (view.puzzle = next);
  return {
    ...screen,
    hint: `${which} ${screen.hint}`,
    brief: `${which} ${screen.brief}`,
    orders: stepper('Puzzle of the set', index, attempts.length - 1, turnTo, 'Next puzzle'),
    cards: [screen.cards, shapeCard(attempt.puzzle), orderCard(puzzle)],
  };
}
