// The two questions about bombs, each as marks for the board and cards for the side.
import { counted, grouped, place } from '../lib/format.js';
import { ask } from '../lib/questions.js';
import { card, figures, note, table, verdict } from '../ui/cards.js';

/** @import {Cell} from '../lib/grid.js' */
/** @import {Setup} from './setup.js' */
/**
 * @typedef {object} Answer
 * @property {Cell[]} bombs
 * @property {(number | null)[][]} [heatmap]
 * @property {Cell[] | null} [walk]
 * @property {Cell[] | null} [escape]
 * @property {Cell[]} [unreachable]
 * @property {import('../lib/dom.js').Child} card
 */

const LISTED_PLACEMENTS = 5;

/** @param {Setup} setup @returns {Answer} */
export function placement({ grid, start, radius, fuse }) {
  const question = {
    grid,
    start,
    radius,
    fuse: start && fuse,
    top: LISTED_PLACEMENTS,
    heatmap: true,
  };
  const reply = ask('/v1/bomb/placement', question);
  if (!reply?.best) {
    return {
      bombs: [],
      card: card('Best cell', verdict(reply ? 'No cell can take a bomb.' : 'No answer yet.')),
    };
  }
  const { best, candidates, placements, heatmap } = reply;
  return {
    bombs: [best],
    heatmap,
    walk: best.path,
    escape: best.escape,
    card: card(
      'Best cell',
      figures(['Kills', best.kills, 'hot'], ['Blocks', best.blocks], ['Steps', best.steps ?? '–']),
      verdict(
        `${place(best)} is the best of ${counted(candidates, 'candidate')}.`,
        best.escape && ` Shelter is ${counted(best.escape.length - 1, 'step')} away.`,
      ),
      table(
        'Best placements',
        ['Cell', 'Kills', 'Blocks', 'Steps'],
        placements.map((cell) => [place(cell), cell.kills, cell.blocks, cell.steps ?? '–']),
      ),
    ),
  };
}

/** @param {Setup} setup @returns {Answer} */
export function plan({ grid, start, radius, bombs, goal }) {
  const reply = ask('/v1/bomb/plan', { grid, start, radius, bombs, goal }, bombs);
  if (!reply) return { bombs: [], card: card('Plan', verdict('No answer yet.')) };
  const proof =
    bombs == null
      ? `it takes at least ${counted(reply.bound, 'bomb')} to hit every target in reach.`
      : `${counted(bombs, 'bomb')} can hit no more than ${grouped(reply.bound)}.`;
  return {
    bombs: reply.bombs,
    unreachable: reply.unreachable,
    card: card(
      'Plan',
      figures(
        ['Destroyed', reply.destroyed, 'hot'],
        ['Bombs', reply.bombs.length],
        ['Out of reach', reply.unreachable.length],
      ),
      verdict(reply.optimal ? 'Proven best: ' : 'Time ran out, but this is proven: ', proof),
      note(
        'All the bombs go off at once.',
        bombs != null && ' Empty the Bombs field to find the fewest that hit everything.',
      ),
    ),
  };
}
