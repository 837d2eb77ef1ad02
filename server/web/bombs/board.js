// The board, with whatever a question marks on it.
import { h } from '../lib/dom.js';
import { counted } from '../lib/format.js';
import { byCell, sameCell, symbolsOf } from '../lib/grid.js';
import { currentProblem, problemAt } from '../lib/questions.js';
import { Board, piece } from '../ui/board.js';
import { icon } from '../ui/icons.js';
import { outline, trail } from '../ui/lines.js';
import { kindOf } from './setup.js';

/** @import {Cell, Rows} from '../lib/grid.js' */
/**
 * @typedef {object} Marks
 * @property {Rows} [grid] To draw in place of the document's.
 * @property {Cell} [start]
 * @property {(Cell & {timer?: number, isPlanned?: boolean})[]} [bombs]
 * @property {(Cell & {id: string | number})[]} [rivals]
 * @property {(number | null)[][]} [heatmap]
 * @property {Cell[]} [blast]
 * @property {import('../lib/dom.js').Child} [rays]
 * @property {Cell[]} [fire] What burns now.
 * @property {(Cell & {tick: number})[]} [doomed] What burns next on that tick.
 * @property {(Cell & {safe: boolean})[]} [steps]
 * @property {Cell[] | null} [walk]
 * @property {Cell[] | null} [escape]
 * @property {Cell[]} [unreachable]
 * @property {(cell: Cell) => void} [press]
 * @property {(dx: number, dy: number) => void} [steer]
 * @property {boolean} [paints]
 */

export const board = new Board('Board', '/grid');

/** The start, bomb, flame or rival that the API has refused. @param {import('./setup.js').Setup} setup */
function faultyCell({ start, live }) {
  const [, list, index] = currentProblem()?.pointer?.split('/') ?? [];
  if (list === 'bombs' || list === 'flames' || list === 'rivals')
    return live?.[list]?.[Number(index)];
  return problemAt('/start') && start;
}

/** @param {import('./setup.js').Setup} setup @param {Marks} marks */
export function boardView(setup, marks) {
  const { grid = setup.grid, start, bombs = [], rivals = [], steps = [], heatmap, escape } = marks;
  const [inBlast, burns, isUnreachable] = [marks.blast, marks.fire, marks.unreachable].map(byCell);
  const [bombAt, rivalAt, stepAt, doomAt] = [
    byCell(bombs),
    byCell(rivals),
    byCell(steps),
    byCell(marks.doomed),
  ];
  const mostKills = (heatmap ?? [])
    .flat()
    .reduce((/** @type {number} */ most, kills) => Math.max(most, kills ?? 0), 1);
  const shelter = escape?.at(-1);
  const faulty = faultyCell(setup);

  /** @type {import('../ui/board.js').Scene['look']} */
  function look(cell, symbol) {
    const kind = kindOf(setup, symbol);
    const kills = heatmap?.[cell.y]?.[cell.x];
    const [bomb, step, doom] = [bombAt(cell), stepAt(cell), doomAt(cell)?.tick];
    const facts = [
      kind ?? `unknown symbol ${symbol}`,
      sameCell(cell, start) && 'start',
      rivalAt(cell)?.id,
      bomb &&
        (bomb.isPlanned
          ? 'best drop'
          : bomb.timer
            ? `bomb, ${counted(bomb.timer, 'tick')} left`
            : 'bomb'),
      kills != null && counted(kills, 'kill'),
      inBlast(cell) && 'in the blast',
      burns(cell) && 'burning',
      doom && `burns on tick ${doom}`,
      step && (step.safe ? 'a safe move' : 'a fatal move'),
      sameCell(cell, shelter) && 'shelter',
      isUnreachable(cell) && 'out of reach',
    ];
    const number = kills ?? (kind === 'floor' ? doom : undefined);
    return {
      label: facts.filter(Boolean).join(', '),
      class: [
        kind,
        kills != null && 'heat',
        burns(cell) ? 'burning' : doom && 'doomed',
        isUnreachable(cell) && 'unreachable',
      ],
      vars: { heat: (kills ?? 0) / mostKills },
      content: burns(cell)
        ? icon('anima')
        : number != null
          ? h('b', {}, number)
          : kind
            ? icon(kind)
            : h('b', {}, symbol),
      isAtFault: sameCell(cell, faulty),
    };
  }

  /** @param {string} kind @param {string} drawing */
  const token = (kind, drawing) => h('span.token', { class: kind }, icon(drawing));
  return board.view({
    symbols: symbolsOf(grid),
    look,
    press: marks.press,
    steer: marks.steer,
    paints: marks.paints,
    lines: [
      marks.rays,
      trail('walk', marks.walk),
      trail('escape', escape),
      outline(
        'fatal',
        steps.filter(({ safe }) => !safe),
      ),
      outline(
        'safe',
        steps.filter(({ safe }) => safe),
      ),
    ],
    pieces: [
      start && piece(start, 'player', token('walker', 'unarmed')),
      shelter && piece(shelter, '', token('shelter', 'shelter')),
      rivals.map((rival) => piece(rival, 'player', token('team-1', 'unarmed'))),
      bombs.map((bomb) =>
        piece(bomb, bomb.isPlanned && 'due', [
          token('bomb', 'bomb'),
          bomb.timer && h('span.health', {}, bomb.timer),
        ]),
      ),
    ],
  });
}
