// The count for a puzzle.
import { counted } from '../lib/format.js';
import { ask, noAnswer } from '../lib/questions.js';
import { card, figures, longCount, note, table } from '../ui/cards.js';
import { tile } from './tokens.js';

/** @import {Puzzle} from './doc.js' */

/** @param {Puzzle} puzzle */
export const askCount = (puzzle) => ask('/v1/swap-puzzle/count', { ...puzzle, count_all: true });

/** @param {Puzzle} puzzle */
export function briefAnswer(puzzle) {
  const reply = askCount(puzzle);
  if (!reply) return noAnswer();
  return reply.swaps === null
    ? 'No letter can fill the shape.'
    : `It takes ${counted(reply.swaps, 'swap')}.`;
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
