// Swap by hand against the minimum, or step through a solution.
import { counted, place } from '../lib/format.js';
import { square } from '../lib/geometry.js';
import { sameCell, symbolAt } from '../lib/grid.js';
import { ask, noAnswer } from '../lib/questions.js';
import { card, figures, verdict } from '../ui/cards.js';
import { actions, button, stepper } from '../ui/controls.js';
import { answerCard, askCount, whyNoWay } from './answer.js';
import { doc } from './doc.js';
import { shapeCard } from './shape.js';
import { rowsAfter, WALL } from './tokens.js';

/** @import {Cell} from '../lib/grid.js' */
/** @import {Attempt, Puzzle, Screen} from './doc.js' */

/** The token in hand. It is no part of the document, or Undo would pick it up again.
 * @type {{cell: Cell, about: string} | undefined} */
let picked;

/** @param {Attempt} attempt @returns {{text: string, left?: number, winner?: string}} */
function judge({ puzzle, swaps }) {
  const start = askCount(puzzle);
  const now = swaps.length
    ? ask('/v1/swap-puzzle/count', { ...puzzle, board: rowsAfter(puzzle.board, swaps) })
    : start;
  if (!start || !now) return { text: noAnswer() };
  if (now.swaps === null || start.swaps === null) return { text: whyNoWay(puzzle) };
  const excess = swaps.length + now.swaps - start.swaps;
  const over = `${counted(excess, 'swap')} over the minimum.`;
  if (now.swaps > 0) {
    return {
      left: now.swaps,
      text: excess ? `At best you will finish ${over}` : 'The minimum is within reach.',
    };
  }
  const winner = now.solution?.letter;
  return {
    left: 0,
    winner,
    text: `${winner} wins, ${excess ? over : 'in the fewest swaps possible.'}`,
  };
}

/** @param {Attempt} attempt @param {(swaps: Cell[][]) => void} set @returns {Screen} */
export function attemptScreen(attempt, set) {
  const { puzzle, swaps } = attempt;
  const about = JSON.stringify(attempt);
  if (picked?.about !== about) picked = undefined;
  const held = picked?.cell;
  const { left, winner, text } = judge(attempt);
  /** @param {Cell} cell */
  function press(cell) {
    if (winner || (symbolAt(puzzle.board, cell) ?? WALL) === WALL) return;
    // Until the last swap has been judged, it may have won.
    if (!held || square.distance(held, cell) !== 1)
      picked = sameCell(held, cell) ? undefined : { cell, about };
    else if (text !== noAnswer()) set([...swaps, [held, cell]]);
  }
  return {
    puzzle,
    swaps,
    marked: held && !winner ? [held] : [],
    winner,
    press,
    hint: 'Pick a token, then a neighbour to swap it with. Gather one letter into the shape.',
    brief: `${counted(swaps.length, 'swap')} made. ${text}`,
    cards: card(
      'Your try',
      figures(['Swaps made', swaps.length], ['Still needed', left ?? '–']),
      verdict(text),
      actions(button('Start over', () => set([]), { disabled: !swaps.length })),
    ),
  };
}

/** @param {Puzzle} puzzle @returns {Screen} */
export function play(puzzle) {
  const { state } = doc;
  const isSame = JSON.stringify(state.attempt?.puzzle) === JSON.stringify(puzzle);
  const swaps = isSame ? (state.attempt?.swaps ?? []) : [];
  const screen = attemptScreen(
    { puzzle, swaps },
    (made) => (state.attempt = structuredClone({ puzzle, swaps: made })),
  );
  return { ...screen, cards: [screen.cards, shapeCard(puzzle), answerCard(puzzle)] };
}

/** @param {Puzzle} puzzle @returns {Screen} */
export function solution(puzzle) {
  const { view } = doc;
  const reply = askCount(puzzle);
  const { letter, swaps = [] } = reply?.solution ?? {};
  const step = Math.min(view.step ?? 0, swaps.length);
  const next = swaps[step];
  const ending = letter
    ? `${letter} fills the shape.`
    : reply
      ? 'There is no solution to show.'
      : noAnswer();
  const brief = next
    ? `Swap ${step + 1} of ${swaps.length}: ${next.map(place).join(' with ')}.`
    : ending;
  return {
    puzzle,
    swaps: swaps.slice(0, step),
    marked: next ?? [],
    winner: next ? undefined : letter,
    hint: 'The marked pair is swapped next.',
    brief,
    orders: stepper('Swaps made', step, swaps.length, (value) => (view.step = value), 'Next swap'),
    cards: [card('One solution', verdict(brief)), shapeCard(puzzle), answerCard(puzzle)],
  };
}
