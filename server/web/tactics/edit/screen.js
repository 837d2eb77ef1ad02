// Paint the map, and add, move and change units, teams and objectives.
import { h } from '../../lib/dom.js';
import { place, titled } from '../../lib/format.js';
import { cellOf, painted, sameCell, symbolAt } from '../../lib/grid.js';
import { freeName } from '../../lib/names.js';
import { reworded } from '../../lib/problems.js';
import { ask } from '../../lib/questions.js';
import { fingerSwitch } from '../../ui/board.js';
import { card, swatch } from '../../ui/cards.js';
import { actions, button, choice } from '../../ui/controls.js';
import { Form } from '../../ui/form.js';
import { icon } from '../../ui/icons.js';
import { doc, select } from '../doc.js';
import { recruit } from '../examples.js';
import { isAlive, isPresent, nameOf, position, teamsOf, unitAt } from '../level.js';
import { board } from '../map.js';
import { trial } from '../trial.js';
import { teamClass } from '../tokens.js';
import { goalCards } from './goals.js';
import { mapCards } from './map.js';
import { unitCards } from './unit.js';

/** @import {Child} from '../../lib/dom.js' */
/** @import {Cell} from '../../lib/grid.js' */
/** @import {Level} from '../level.js' */
/** @import {Terrain} from '../terrain.js' */
/**
 * @typedef {object} Tool
 * @property {string} id
 * @property {Child} label
 * @property {string} hint
 * @property {(cell: Cell) => void} press
 * @property {boolean} [paints]
 */

const pages = { unit: unitCards, map: mapCards, goals: goalCards };

/** Selects the unit on a cell, or one that is due there. @param {Level} level @param {Cell} cell */
function selectAt(level, cell) {
  const unit =
    unitAt(level, cell) ?? level.units.find((each) => isAlive(each) && sameCell(each, cell));
  if (unit) {
    select(doc.view.selection, level.units.indexOf(unit));
    doc.view.page = 'unit';
  }
  return !!unit;
}

/** The last cell that could not take a unit. @type {{cell: Cell, text: string} | undefined} */
let refusal;

/** @param {Terrain} terrain @param {{id: unknown, type?: string}} unit @param {Cell} cell */
function mayStand(terrain, unit, cell) {
  if (terrain.admits(unit, cell)) return true;
  const ground = terrain.nameOf(symbolAt(terrain.level.map, cell) ?? '');
  refusal = { cell, text: `${unit.id} cannot stand on ${ground}, at ${place(cell)}.` };
  return false;
}

/** @param {Terrain} terrain @returns {Tool} */
const moveTool = (terrain, { level } = terrain) => ({
  id: 'move',
  label: [swatch('', icon('pointer')), 'Move'],
  hint: 'Click a unit to edit it, then a free tile to move it.',
  press(cell) {
    const unit = level.units[doc.view.selection.unit ?? -1];
    if (!selectAt(level, cell) && unit && mayStand(terrain, unit, cell))
      Object.assign(unit, cellOf(cell));
  },
});

/** @param {Terrain} terrain @param {string} team @returns {Tool} */
const teamTool = (terrain, team, { level } = terrain) => ({
  id: `team ${team}`,
  label: [swatch(`token ${teamClass(level, team)}`, '+'), titled(team)],
  hint: 'Click a free tile to add a unit.',
  press(cell) {
    if (selectAt(level, cell)) return;
    const id = freeName(
      'Recruit ',
      level.units.map((unit) => unit.id),
    );
    if (!mayStand(terrain, { id }, cell)) return;
    level.units.push({ id, team, ...cellOf(cell), ...structuredClone(recruit) });
    selectAt(level, cell);
  },
});

/** @param {Terrain} terrain @param {string} name @returns {Tool} */
const terrainTool = (terrain, name) => ({
  id: `terrain ${name}`,
  label: [terrain.swatch(name), titled(name)],
  hint: 'Click or drag to paint.',
  paints: true,
  press: (cell) => (terrain.level.map = painted(terrain.level.map, cell, terrain.symbolOf(name))),
});

/** @param {Cell[]} cells @param {number} index That of the objective. @returns {Tool} */
const flagTool = (cells, index) => ({
  id: `flag ${index}`,
  label: [swatch('badge', icon('flag')), `Objective ${index + 1}`],
  hint: 'Click a tile to set a flag, or to take it away.',
  press(cell) {
    const at = cells.findIndex((other) => sameCell(other, cell));
    if (at < 0) cells.push(cellOf(cell));
    else cells.splice(at, 1);
  },
});

/** @param {string[]} notes */
const notesCard = (notes) =>
  card(
    'Guessed from the file',
    h(
      'ul.notes',
      { tabindex: 0, 'aria-label': 'Notes' },
      notes.map((text) => h('li', {}, reworded(text))),
    ),
    actions(button('Hide the notes', () => delete doc.view.notes)),
  );

/** @param {Terrain} terrain @returns {import('../doc.js').Screen} */
export function edit(terrain) {
  const { level } = terrain;
  const { view } = doc;
  view.selection.unit ??= 0;
  const unit = level.units[view.selection.unit];
  const range =
    unit && isPresent(level, unit)
      ? ask('/v1/tactics/move-range', { ...position(level), unit: unit.id })
      : undefined;
  const tools = [
    moveTool(terrain),
    ...teamsOf(level).map(({ name }) => teamTool(terrain, name)),
    ...terrain.names.map((name) => terrainTool(terrain, name)),
    ...(level.objectives ?? []).flatMap(({ reach }, i) => (reach ? [flagTool(reach, i)] : [])),
  ];
  const { id, hint, press, paints } = tools.find((tool) => tool.id === view.tool) ?? tools[0];
  const page = /** @type {keyof pages} */ (view.page && view.page in pages ? view.page : 'unit');
  /** @param {string} tool */
  function pickTool(tool) {
    view.tool = tool;
    if (tool.startsWith('terrain ')) view.terrain = tool.slice('terrain '.length);
  }
  if (paints || !sameCell(refusal?.cell, board.pointed)) refusal = undefined;
  return {
    hint,
    warning: refusal?.text,
    below: level.units.length > 1 && h('div.trial', {}, trial(terrain).cards),
    tools: [
      choice(
        'palette',
        'Tool',
        tools.map((tool) => [tool.id, tool.label]),
        id,
        pickTool,
      ),
      paints && fingerSwitch(),
    ],
    // A range would hide the ground that is being painted.
    marks: { unit, range: paints ? undefined : range, press, paints },
    brief: unit && !paints ? `${nameOf(unit)} is selected. ${hint}` : hint,
    cards: [
      !!view.notes?.length && notesCard(view.notes),
      choice(
        'segments',
        'Part of the level',
        [
          ['unit', 'Unit'],
          ['map', 'Map and terrain'],
          ['goals', 'Teams and goals'],
        ],
        page,
        (name) => (view.page = name),
      ),
      pages[page](new Form(level, view), terrain),
    ],
  };
}
