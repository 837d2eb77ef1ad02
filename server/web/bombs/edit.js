// The tools and fields that change the board.
import { listed, place, titled } from '../lib/format.js';
import { cellOf, painted, sameCell, symbolAt } from '../lib/grid.js';
import { freeName, lookUp } from '../lib/names.js';
import { explainRows, pathOf, plainly, replacing } from '../ui/alerts.js';
import { fingerSwitch } from '../ui/board.js';
import { card, foldedCard, swatch } from '../ui/cards.js';
import { checkbox, choice, fields } from '../ui/controls.js';
import { Form } from '../ui/form.js';
import { gridEditor } from '../ui/grid-editor.js';
import { icon } from '../ui/icons.js';
import { doc } from './doc.js';
import { boardOf, cellsOfKind, goals, kindOf, kinds, readPasted, symbolOf } from './setup.js';

/** @import {Child} from '../lib/dom.js' */
/** @import {Cell, Rows} from '../lib/grid.js' */
/** @import {Fix} from '../ui/alerts.js' */
/** @import {Setup} from './setup.js' */

const NEW_BOMB = { timer: 4, radius: 2 };

/** A size line that disagreed with this grid. @type {{grid: Rows, fault?: string} | undefined} */
let pasted;

/** Puts one on a cell, or takes away the one that is there.
 * @param {Setup} setup @param {'bombs' | 'flames' | 'rivals'} key @param {Cell} cell */
function toggle(setup, key, cell) {
  const live = (setup.live ??= {});
  /** @type {Cell[]} */
  const list = (live[key] ??= []);
  const id = freeName(
    'Rival ',
    (live.rivals ?? []).map((rival) => rival.id),
  );
  const at = list.findIndex((other) => sameCell(other, cell));
  if (at >= 0) list.splice(at, 1);
  else
    list.push({
      ...cellOf(cell),
      ...{ bombs: NEW_BOMB, flames: { ticks: 2 }, rivals: { id } }[key],
    });
}

/** @param {Setup} setup */
export function tools(setup) {
  const { view } = doc;
  /** @type {[string, Child][]} */
  const options = [['start', [swatch('token walker', icon('unarmed')), 'Start']]];
  if (setup.question === 'live') {
    options.push(
      ['bombs', [swatch('token bomb', icon('bomb')), 'Bomb']],
      ['flames', [swatch('cell floor burning', icon('anima')), 'Flame']],
      ['rivals', [swatch('token team-1', icon('unarmed')), 'Rival']],
    );
  }
  for (const kind in kinds)
    options.push([kind, [swatch(`cell ${kind}`, icon(kind)), titled(kind)]]);
  const [tool] = options.find(([name]) => name === view.tool) ?? options[0];
  const paints = tool in kinds;
  return {
    palette: [
      choice('palette', 'Tool', options, tool, (value) => (view.tool = value)),
      paints && fingerSwitch(),
    ],
    paints,
    /** @param {Cell} cell */
    press(cell) {
      view.tick = 0;
      if (tool === 'start') setup.start = cell;
      else if (tool === 'bombs' || tool === 'flames' || tool === 'rivals')
        toggle(setup, tool, cell);
      else setup.grid = painted(setup.grid, cell, symbolOf(setup, tool));
    },
  };
}

/** @param {Setup} setup */
function optionsCard(setup) {
  const form = new Form(setup, doc.view);
  const isLive = setup.question === 'live';
  return card(
    'Options',
    fields(
      (!isLive || setup.start) && form.number('radius', { usual: 'No limit' }),
      setup.question === 'plan'
        ? [
            form.number('bombs', { usual: 'Fewest' }),
            form.select('goal', goals, { label: 'Targets' }),
          ]
        : setup.start && form.number('fuse', { usual: 'None' }),
    ),
    checkbox(
      isLive ? 'There is a player' : 'Only cells within a walk of the start',
      !!setup.start,
      (isOn) => {
        setup.start = isOn ? (cellsOfKind(setup, 'floor')[0] ?? { x: 0, y: 0 }) : undefined;
      },
    ),
  );
}

/** Puts a new board in place of the old, whose settings and pieces mean nothing on it.
 * @param {string} text */
export function paste(text) {
  const { setup, game } = doc.state;
  const { question, goal, live } = setup;
  const { grid, start, fault } = readPasted(setup, text);
  const lost = Object.entries({
    start: !start && setup.start,
    radius: setup.radius !== undefined,
    fuse: setup.fuse !== undefined,
    'number of bombs': setup.bombs !== undefined,
    bombs: live?.bombs?.length,
    flames: live?.flames?.length,
    rivals: live?.rivals?.length,
    game,
  }).flatMap(([name, isLost]) => (isLost ? [name] : []));
  const without = lost.length > 0 ? `, without its ${listed(lost)}` : '';
  doc.replace(`Pasted a board in place of yours${without}. ${fault ?? ''}`.trim(), () => {
    doc.state = { setup: { ...boardOf(setup), grid, start, question, goal } };
  });
}

/** @param {Setup} setup */
function textCard(setup) {
  const set = (/** @type {Rows} */ rows) => (setup.grid = rows);
  /** @param {string} text @param {boolean} isPasted */
  function read(text, isPasted) {
    if (isPasted) return paste(text);
    const { grid, start } = (pasted = readPasted(setup, text));
    Object.assign(setup, { grid }, start && { start });
  }
  const grid = {
    pointer: '/grid',
    rows: setup.grid,
    set,
    view: doc.view,
    filler: symbolOf(setup, 'floor'),
  };
  return foldedCard(
    'Size and text',
    fields(gridEditor(grid, read, pasted?.grid === setup.grid ? pasted.fault : undefined)),
  );
}

/** @param {Setup} setup */
export const editCards = (setup) => [optionsCard(setup), textCard(setup)];

/** @param {Setup} setup @param {Cell} cell @param {string} name */
function misplaced(setup, cell, name) {
  const symbol = symbolAt(setup.grid, cell);
  const kind = symbol === undefined ? undefined : kindOf(setup, symbol);
  if (kind === 'floor') return undefined;
  return `The ${name} at ${place(cell)} is ${kind ? `on ${kind === 'enemy' ? 'an' : 'a'} ${kind}` : 'off the board'}.`;
}

/** @param {import('../lib/exchange.js').Problem} problem @returns {import('../ui/alerts.js').Explanation | undefined} */
export function explain(problem) {
  const { setup } = doc.state;
  const { cell } = problem;
  const [key, index] = pathOf(problem);
  if (key === 'grid' && cell) {
    /** @param {string} kind @returns {Fix} */
    const making = (kind) => [
      `Make it ${kind}`,
      () => (setup.grid = replacing(setup.grid, cell, symbolOf(setup, kind))),
    ];
    return {
      text: `“${symbolAt(setup.grid, cell)}” at ${place(cell)} is not floor, an enemy, a block or a wall.`,
      fixes: Object.keys(kinds).map(making),
    };
  }
  if (key === 'grid')
    return explainRows(setup.grid, symbolOf(setup, 'floor'), (rows) => (setup.grid = rows));
  if (key === 'start' && setup.start) {
    const [floor] = cellsOfKind(setup, 'floor');
    return {
      text: misplaced(setup, setup.start, 'start') ?? plainly(problem),
      fixes: [
        ['Move it to the floor', () => (setup.start = floor)],
        ['Do without a start', () => delete setup.start],
      ],
    };
  }
  const list = lookUp(setup.live, key);
  const name = key.slice(0, -1);
  if (!Array.isArray(list) || !list[Number(index)]) return undefined;
  const item = list[Number(index)];
  return {
    text: misplaced(setup, item, name) ?? `The ${name} at ${place(item)}: ${plainly(problem)}`,
    fixes: [[`Remove the ${name}`, () => list.splice(Number(index), 1)]],
  };
}
