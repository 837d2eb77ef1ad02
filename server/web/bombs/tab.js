import { h } from '../lib/dom.js';
import { counted, titled } from '../lib/format.js';
import { byCell, painted, sameCell, symbolsOf } from '../lib/grid.js';
import { problemAt } from '../lib/questions.js';
import { Board, isDrawable, piece } from '../ui/board.js';
import { card, foldedCard, legend, swatch } from '../ui/cards.js';
import { checkbox, choice, fields, numberField, selectField } from '../ui/controls.js';
import { gridEditor } from '../ui/grid-editor.js';
import { icon } from '../ui/icons.js';
import { trail } from '../ui/lines.js';
import { placement, plan } from './answers.js';
import { askBlasts, flames } from './blasts.js';
import { example, goals, isSetup, kinds } from './setup.js';

/** @import {Child} from '../lib/dom.js' */
/** @import {Cell} from '../lib/grid.js' */

const board = new Board('Board', '/grid');
let setup = example;
/** A symbol to paint, or `start`. */
let tool = 'start';

/** @param {Cell} cell */
function press(cell) {
  if (tool === 'start') setup.start = cell;
  else setup.grid = painted(setup.grid, cell, tool);
}

/** @param {import('./answers.js').Answer} answer */
function boardView({ bombs, heatmap, walk, escape, unreachable }) {
  const symbols = symbolsOf(setup.grid);
  const blasts = isDrawable(symbols) ? askBlasts(setup, bombs) : [];
  const [hasBomb, isBurnt, isUnreachable] = [
    bombs,
    blasts.flatMap(({ cells }) => cells),
    unreachable,
  ].map(byCell);
  const mostKills =
    heatmap?.flat().reduce((/** @type {number} */ most, kills) => Math.max(most, kills ?? 0), 1) ??
    1;
  const shelter = escape?.at(-1);

  /** @type {import('../ui/board.js').Scene['look']} */
  function look(cell, symbol) {
    const kind = kinds[symbol.toUpperCase()];
    const kills = heatmap?.[cell.y]?.[cell.x];
    const isStart = sameCell(cell, setup.start);
    const facts = [
      kind ?? `unknown symbol ${symbol}`,
      isStart && 'start',
      hasBomb(cell) && 'bomb',
      kills != null && counted(kills, 'kill'),
      isBurnt(cell) && 'in the blast',
      sameCell(cell, shelter) && 'shelter',
      isUnreachable(cell) && 'out of reach',
    ];
    return {
      label: facts.filter(Boolean).join(', '),
      class: [kind, kills != null && 'heat', isUnreachable(cell) && 'unreachable'],
      vars: { heat: (kills ?? 0) / mostKills },
      content: kills != null ? h('b', {}, kills) : kind ? icon(kind) : h('b', {}, symbol),
      isAtFault: isStart && !!problemAt('/start'),
    };
  }

  return board.view({
    symbols,
    look,
    press,
    paints: tool !== 'start',
    lines: [flames(blasts), trail('walk', walk), trail('escape', escape)],
    pieces: [
      setup.start && piece(setup.start, '', h('span.token.walker', {}, icon('unarmed'))),
      shelter && piece(shelter, '', h('span.token.shelter', {}, icon('shelter'))),
      bombs.map((bomb) => piece(bomb, '', h('span.token.bomb', {}, icon('bomb')))),
    ],
  });
}

function options() {
  /** @param {'radius' | 'fuse' | 'bombs'} key @param {string} placeholder */
  const number = (key, placeholder) =>
    numberField(titled(key), setup[key], (value) => (setup[key] = value), {
      pointer: `/${key}`,
      placeholder,
    });
  const firstFloor = () => {
    const symbols = symbolsOf(setup.grid);
    const y = symbols.findIndex((row) => row.includes('.'));
    return y < 0 ? { x: 0, y: 0 } : { x: symbols[y].indexOf('.'), y };
  };
  return card(
    'Options',
    fields(
      number('radius', 'No limit'),
      setup.question === 'placement'
        ? setup.start && number('fuse', 'None')
        : [
            number('bombs', 'Fewest'),
            selectField('Targets', goals, setup.goal ?? 'enemies', (goal) => (setup.goal = goal)),
          ],
    ),
    checkbox('Only cells within a walk of the start', !!setup.start, (isOn) => {
      setup.start = isOn ? firstFloor() : undefined;
    }),
  );
}

function view() {
  const answer = setup.question === 'plan' ? plan(setup) : placement(setup);
  /** @type {[string, Child][]} */
  const brushes = Object.entries(kinds).map(([symbol, kind]) => [
    symbol,
    [swatch(`cell ${kind}`, icon(kind)), titled(kind)],
  ]);
  return {
    modes: choice(
      'segments',
      'Question',
      [
        ['placement', 'One bomb'],
        ['plan', 'Several bombs'],
      ],
      setup.question,
      (question) => (setup.question = question),
    ),
    tools: choice(
      'palette',
      'Tool',
      [['start', [swatch('token walker', icon('unarmed')), 'Start']], ...brushes],
      tool,
      (value) => (tool = value),
    ),
    board: boardView(answer),
    caption: board.caption || 'Pick a tool, then click or drag on the board.',
    legend:
      setup.question === 'plan'
        ? legend(
            ['token bomb', 'Bomb', icon('bomb')],
            ['stroke blast', 'Blast'],
            ['cell enemy unreachable', 'Out of reach', icon('enemy')],
          )
        : legend(
            ['cell heat', 'Kills from this cell', '3'],
            ['stroke blast', 'Blast'],
            ['stroke walk', 'Walk'],
            ['stroke escape', 'Escape'],
            ['token shelter', 'Shelter', icon('shelter')],
          ),
    cards: [
      answer.card,
      options(),
      foldedCard(
        'Size and text',
        fields(gridEditor('/grid', setup.grid, (rows) => (setup.grid = rows))),
      ),
    ],
  };
}

/** @type {import('../main.js').Tab} */
export const bombs = {
  name: 'bombs',
  title: 'Where does the bomb go?',
  summary: 'The best cell, the walk there and the way out, or a whole plan with its proof.',
  example,
  isSetup,
  setup: () => setup,
  open: (opened) => (setup = opened),
  view,
};
