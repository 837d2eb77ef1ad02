// What can be done with a puzzle. Each mode says how the board stands and what a press does.
import { h } from '../lib/dom.js';
import { counted, place } from '../lib/format.js';
import { painted, sameCell, symbolsOf } from '../lib/grid.js';
import { ask } from '../lib/questions.js';
import { card, figures, swatch, verdict } from '../ui/cards.js';
import { actions, button, choice, fields } from '../ui/controls.js';
import { gridEditor } from '../ui/grid-editor.js';
import { icon } from '../ui/icons.js';
import { BLANK, rowsAfter, tile, WALL } from './tokens.js';

/** @import {Child} from '../lib/dom.js' */
/** @import {Cell} from '../lib/grid.js' */
/** @import {Setup} from './setup.js' */
/** @typedef {import('../lib/exchange.js').Schemas['SwapReply']} Reply */
/** @typedef {{swaps: Cell[][], held?: Cell, step: number}} Progress */
/**
 * @typedef {object} Mode
 * @property {Cell[][]} swaps Those made so far.
 * @property {Cell[]} marked
 * @property {string} [winner]
 * @property {(cell: Cell) => void} [press]
 * @property {Child} [tools]
 * @property {string} hint
 * @property {Child} card
 */

let brush = 'A';

/** @param {Setup} setup @param {Progress} progress @param {Reply | undefined} start */
function advice(setup, { swaps }, start) {
  const board = rowsAfter(setup.board, swaps);
  const now = swaps.length ? ask('/v1/swap-puzzle/count', { ...setup, board }, board) : start;
  if (now?.swaps == null || start?.swaps == null) return { text: now && 'No letter can win.' };
  const excess = swaps.length + now.swaps - start.swaps;
  const over = `${counted(excess, 'swap')} over the minimum.`;
  if (now.swaps > 0) {
    const text = excess ? `At best you will finish ${over}` : 'The minimum is within reach.';
    return { left: now.swaps, text };
  }
  const winner = now.solution?.letter;
  return {
    left: 0,
    winner,
    text: `${winner} wins, ${excess ? over : 'in the fewest swaps possible.'}`,
  };
}

/** @param {Setup} setup @param {Progress} progress @param {Reply | undefined} reply @returns {Mode} */
export function play(setup, progress, reply) {
  const { swaps, held } = progress;
  const { left, winner, text } = advice(setup, progress, reply);
  /** @param {Cell[][]} made */
  const setSwaps = (made) => Object.assign(progress, { swaps: made, held: undefined });
  return {
    swaps,
    marked: held ? [held] : [],
    winner,
    press(cell) {
      if ((symbolsOf(setup.board)[cell.y][cell.x] ?? WALL) === WALL) return;
      const isNext = held && Math.abs(held.x - cell.x) + Math.abs(held.y - cell.y) === 1;
      if (isNext) setSwaps([...swaps, [held, cell]]);
      else progress.held = sameCell(held, cell) ? undefined : cell;
    },
    hint: 'Pick a token, then a neighbour to swap it with. Gather one letter into the shape.',
    card: card(
      'Your try',
      figures(['Swaps made', swaps.length], ['Still needed', left ?? '–']),
      verdict(text ?? '…'),
      actions(
        button('Undo', () => setSwaps(swaps.slice(0, -1)), { disabled: !swaps.length }),
        button('Start over', () => setSwaps([]), { disabled: !swaps.length }),
      ),
    ),
  };
}

/** @param {Setup} _ @param {Progress} progress @param {Reply | undefined} reply @returns {Mode} */
export function solution(_, progress, reply) {
  const { letter, swaps = [] } = reply?.solution ?? {};
  const step = Math.min(progress.step, swaps.length);
  const next = swaps[step];
  const ending = letter ? `${letter} fills the shape.` : 'There is no solution to show.';
  return {
    swaps: swaps.slice(0, step),
    marked: next ?? [],
    winner: next ? undefined : letter,
    hint: 'The marked pair is swapped next.',
    card: card(
      'One solution',
      h('progress', { max: swaps.length || 1, value: step, 'aria-label': 'Swaps made' }),
      verdict(
        next ? `Swap ${step + 1} of ${swaps.length}: ${next.map(place).join(' with ')}.` : ending,
      ),
      actions(
        button('Back', () => (progress.step = step - 1), { disabled: step === 0 }),
        button('Next swap', () => (progress.step = step + 1), { primary: true, disabled: !next }),
      ),
    ),
  };
}

/** @param {Setup} setup @returns {Mode} */
export function edit(setup) {
  /** @type {[string, Child][]} */
  const brushes = [...'ABCDEF'].map((letter) => [letter, tile(letter)]);
  brushes.push(
    [BLANK, [swatch('cell floor'), 'Blank']],
    [WALL, [swatch('cell wall', icon('wall')), 'Wall']],
  );
  return {
    swaps: [],
    marked: [],
    press: (cell) => (setup.board = painted(setup.board, cell, brush)),
    tools: choice('palette', 'Tool', brushes, brush, (value) => (brush = value)),
    hint: 'Pick a letter, then click or drag on the board.',
    card: card(
      'Size and text',
      fields(gridEditor('/board', setup.board, (rows) => (setup.board = rows))),
    ),
  };
}
