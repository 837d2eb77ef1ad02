// The two questions about a board at rest: where one bomb goes, and where several do.
import { counted, grouped, place } from '../lib/format.js';
import { ask, noAnswer } from '../lib/questions.js';
import { card, figures, legend, note, table, verdict } from '../ui/cards.js';
import { actions, button } from '../ui/controls.js';
import { icon } from '../ui/icons.js';
import { askBlasts } from './blasts.js';
import { cellsOfKind, requestOf } from './setup.js';

/** @import {Screen} from './doc.js' */
/** @import {Setup} from './setup.js' */

const LISTED_PLACEMENTS = 5;

/** @param {Setup} setup */
const whyNoCell = ({ start, fuse }) =>
  start && fuse !== undefined
    ? `No cell has shelter within ${counted(fuse, 'step')} of its bomb, so the fuse rules them all out.`
    : 'The board has no floor to put a bomb on.';

/** @param {Setup} setup @param {'enemy' | 'block'} kind */
function whyNoHit(setup, kind) {
  if (cellsOfKind(setup, kind).length === 0) return `There is no ${kind} on the board.`;
  const cell = setup.start ? 'cell within a walk of the start' : 'floor cell';
  return `No ${kind} is in reach of a bomb on any ${cell}.`;
}

/** @param {Setup} setup @returns {Screen} */
export function placement(setup) {
  const { start, fuse } = setup;
  const reply = ask('/v1/bomb/placement', {
    ...requestOf(setup),
    top: LISTED_PLACEMENTS,
    heatmap: true,
  });
  const best = reply?.best;
  const bombs = best ? [best] : [];
  const hasFuse = start && fuse !== undefined;
  let brief = reply ? whyNoCell(setup) : noAnswer();
  if (best?.kills === 0 && best.blocks === 0) {
    brief = hasFuse
      ? 'No bomb that can be escaped in time hits anything.'
      : whyNoHit(setup, 'enemy');
  } else if (best) {
    brief = `${place(best)} is the best of ${counted(reply.candidates, 'candidate')}, with ${counted(best.kills, 'kill')}.`;
  }
  const lack = reply ? '–' : '…';
  return {
    marks: {
      start,
      bombs,
      heatmap: reply?.heatmap,
      walk: best?.path,
      escape: best?.escape,
      ...askBlasts(setup, bombs),
    },
    brief,
    legend: legend(
      ['cell heat', 'Kills from this cell', '3'],
      ['stroke blast', 'Blast'],
      ['stroke walk', 'Walk'],
      ['stroke escape', 'Escape'],
      ['token shelter', 'Shelter', icon('shelter')],
    ),
    cards: card(
      'Best cell',
      figures(
        ['Kills', best?.kills ?? lack, 'hot'],
        ['Blocks', best?.blocks ?? lack],
        ['Steps', best?.steps ?? lack],
      ),
      verdict(
        brief,
        best?.escape && ` Shelter is ${counted(best.escape.length - 1, 'step')} away.`,
      ),
      reply && hasFuse && !best?.kills && actions(button('Drop the fuse', () => delete setup.fuse)),
      best &&
        table(
          'Best placements',
          ['Cell', 'Kills', 'Blocks', 'Steps'],
          reply.placements.map((cell) => [place(cell), cell.kills, cell.blocks, cell.steps ?? '–']),
        ),
    ),
  };
}

/** @param {Setup} setup @param {import('../lib/questions.js').Answer<'/v1/bomb/plan'>} reply */
function judgement(setup, { destroyed, bound, optimal }) {
  if (destroyed === 0 && optimal)
    return whyNoHit(setup, setup.goal?.toLowerCase() === 'blocks' ? 'block' : 'enemy');
  const proof =
    setup.bombs === undefined
      ? `it takes at least ${counted(bound, 'bomb')} to hit every target in reach.`
      : `${counted(setup.bombs, 'bomb')} can hit no more than ${grouped(bound)}.`;
  return (optimal ? 'Proven best: ' : 'Time ran out, but this is proven: ') + proof;
}

/** @param {Setup} setup @returns {Screen} */
export function plan(setup) {
  const { start, fuse } = setup;
  const reply = ask('/v1/bomb/plan', requestOf(setup));
  const { bombs = [], unreachable, destroyed } = reply ?? {};
  const brief = reply ? judgement(setup, reply) : noAnswer();
  return {
    marks: { start, bombs, unreachable, ...askBlasts(setup, bombs) },
    brief,
    legend: legend(
      ['token bomb', 'Bomb', icon('bomb')],
      ['stroke blast', 'Blast'],
      ['cell enemy unreachable', 'Out of reach', icon('enemy')],
    ),
    cards: card(
      'Plan',
      figures(
        ['Destroyed', destroyed ?? '…', 'hot'],
        ['Bombs', reply ? bombs.length : '…'],
        ['Out of reach', unreachable?.length ?? '…'],
      ),
      verdict(brief),
      note(
        'All the bombs go off at once.',
        start &&
          fuse !== undefined &&
          ` The fuse of ${fuse} plays no part here: a plan checks no escape.`,
        setup.bombs !== undefined &&
          ' Empty the Bombs field to find the fewest that hit everything.',
      ),
    ),
  };
}
