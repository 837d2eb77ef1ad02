// Paint the map, and add, move and change units, teams and objectives.
import { h } from '../../lib/dom.js';
import { titled } from '../../lib/format.js';
import { cellOf, painted, sameCell } from '../../lib/grid.js';
import { freeName } from '../../lib/names.js';
import { ask } from '../../lib/questions.js';
import { fingerSwitch } from '../../ui/board.js';
import { card, swatch } from '../../ui/cards.js';
import { actions, button, choice } from '../../ui/controls.js';
import { Form } from '../../ui/form.js';
import { icon } from '../../ui/icons.js';
import { doc, select } from '../doc.js';
import { recruit } from '../examples.js';
import { isAlive, isPresent, nameOf, position, teamsOf, unitAt } from '../level.js';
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

/** @param {Level} level @returns {Tool} */
const moveTool = (level) => ({
  id: 'move',
  label: [swatch('', icon('pointer')), 'Move'],
  hint: 'Click a unit to edit it, then a free tile to move it.',
  press(cell) {
    const unit = level.units[doc.view.selection.unit ?? -1];
    if (!selectAt(level, cell) && unit) Object.assign(unit, cellOf(cell));
  },
});

/** @param {Level} level @param {string} team @returns {Tool} */
const teamTool = (level, team) => ({
  id: `team ${team}`,
  label: [swatch(`token ${teamClass(level, team)}`, '+'), titled(team)],
  hint: 'Click a free tile to add a unit.',
  press(cell) {
    if (selectAt(level, cell)) return;
    const id = freeName(
      'Recruit ',
      level.units.map((unit) => unit.id),
    );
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
      notes.map((text) => h('li', {}, text)),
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
    moveTool(level),
    ...teamsOf(level).map(({ name }) => teamTool(level, name)),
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
  return {
    hint,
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
