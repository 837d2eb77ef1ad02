// The count for a puzzle.
import { counted } from '../lib/format.js';
import { cellsOf, joined, symbolsOf, widthOf } from '../lib/grid.js';
import { ask, noAnswer } from '../lib/questions.js';
import { card, figures, longCount, note, table } from '../ui/cards.js';
import { actions, button } from '../ui/controls.js';
import { doc } from './doc.js';
import { BLANK, tile, WALL } from './tokens.js';

/** @import {Puzzle} from './doc.js' */

/** @param {Puzzle} puzzle */
export const askCount = (puzzle) => ask('/v1/swap-puzzle/count', { ...puzzle, count_all: true });

/** For a puzzle that the API has found to have no solution. @param {Puzzle} puzzle */
export function whyNoWay({ board, shape, rotations, letters }) {
  const [[width, height], [across, down]] = [board, shape].map((rows) => [
    widthOf(symbolsOf(rows)),
    rows.length,
  ]);
  const fits = across <= width && down <= height;
  if (!fits && !(rotations && down <= width && across <= height))
    return `The shape is ${across} wide and ${down} high, but the board is ${width} wide and ${height} high.`;
  const needed = cellsOf(shape).filter(({ symbol }) => symbol === 'X').length;
  const tokens = symbolsOf(board).flat();
  const competing = letters?.map(String) ?? tokens.filter((each) => ![WALL, BLANK].includes(each));
  const counts = [...new Set(competing)].map((letter) => tokens.filter((each) => each === letter));
  const most = Math.max(0, ...counts.map(({ length }) => length));
  return most < needed
    ? `The shape takes ${counted(needed, 'token')} of one letter, but no letter has more than ${most}.`
    : 'Walls keep every letter from filling the shape: they are in its way, or keep its tokens apart.';
}

/** Offers to make a square of a board that came on one line. @param {Puzzle} puzzle */
function folding({ board }) {
  const { setup } = doc.state;
  const [row] = symbolsOf(board);
  const tokens = row.flatMap((symbol) => [...symbol]);
  const side = Math.sqrt(tokens.length);
  if (board !== setup.board || board.length > 1 || side < 2 || side % 1) return null;
  const rows = Array.from({ length: side }, (_, y) => tokens.slice(y * side, (y + 1) * side));
  return actions(button(`Read it as ${side} rows`, () => (setup.board = joined(rows))));
}

/** @param {Puzzle} puzzle */
export function briefAnswer(puzzle) {
  const reply = askCount(puzzle);
  if (!reply) return noAnswer();
  return reply.swaps === null ? whyNoWay(puzzle) : `It takes ${counted(reply.swaps, 'swap')}.`;
}

/** @param {Puzzle} puzzle */
export function answerCard(puzzle) {
  const reply = askCount(puzzle);
  if (!reply)
    return card(
      'Answer',
      figures(['Fewest swaps', '…', 'good'], ['Strategies that short', '…']),
      note(noAnswer()),
    );
  /** @param {string | null} count */
  const shown = (count) => (count === null ? 'Not counted' : longCount(count));
  return card(
    'Answer',
    figures(
      ['Fewest swaps', reply.swaps ?? 'No way', 'good'],
      ['Strategies that short', shown(reply.count)],
    ),
    reply.swaps === null && [note(whyNoWay(puzzle)), folding(puzzle)],
    !!reply.goals &&
      note(
        reply.goals === 1
          ? 'They all reach the same end.'
          : `They reach ${counted(reply.goals, 'different end')}.`,
      ),
    table(
      'By letter',
      ['Letter', 'Swaps', 'Strategies'],
      reply.by_letter.map(({ letter, swaps, count }) => [
        tile(letter),
        swaps ?? 'No way',
        shown(count),
      ]),
    ),
    !reply.complete && note('Time or memory ran out while counting. The swaps are still exact.'),
  );
}
