// Paint the map, and add, move and change units, teams and objectives.
import { h } from '../../lib/dom.js';
import { place, titled } from '../../lib/format.js';
import { cellOf, painted, sameCell, symbolAt } from '../../lib/grid.js';
import { freeName, sameName } from '../../lib/names.js';
import { ask } from '../../lib/questions.js';
import { fingerSwitch } from '../../ui/board.js';
import { swatch } from '../../ui/cards.js';
import { choice, selectField } from '../../ui/controls.js';
import { Form } from '../../ui/form.js';
import { icon } from '../../ui/icons.js';
import { entriesOf, spelledOut, wholeUnit } from '../catalog.js';
import { doc, select } from '../doc.js';
import { recruit } from '../examples.js';
import { askThrown } from '../initiative.js';
import { isAlive, isPresent, nameOf, position, teamsOf, unitAt } from '../level.js';
import { board } from '../map.js';
import { trial } from '../trial.js';
import { teamClass, unitToken } from '../tokens.js';
import { goalCards } from './goals.js';
import { guessesCard, looseThings, mendedCells, mendTool } from './guesses.js';
import { mapCards } from './map.js';
import { chosenTrigger, triggerCards } from './triggers.js';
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

const pages = { unit: unitCards, map: mapCards, goals: goalCards, triggers: triggerCards };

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

/** @param {Terrain} terrain @param {string} stem Of its id.
 * @param {{team: string} & Record<string, unknown>} fields @param {Cell} cell */
function addUnit(terrain, stem, { team, ...fields }, cell) {
  const { level } = terrain;
  if (selectAt(level, cell)) return;
  const id = freeName(
    stem,
    level.units.map((unit) => unit.id),
  );
  const unit = { id, team, ...cellOf(cell), ...structuredClone(fields) };
  if (!mayStand(terrain, unit, cell)) return;
  level.units.push(unit);
  selectAt(level, cell);
}

/** @param {Terrain} terrain @param {string} team @returns {Tool} */
const teamTool = (terrain, team) => ({
  id: `team ${team}`,
  label: [swatch(`token ${teamClass(terrain.level, team)}`, '+'), titled(team)],
  hint: 'Click a free tile to add a unit.',
  press: (cell) => addUnit(terrain, 'Recruit ', { team, ...recruit }, cell),
});

/** @param {Terrain} terrain @param {string} name @returns {Tool} */
const terrainTool = (terrain, name) => ({
  id: `terrain ${name}`,
  label: [terrain.swatch(name), titled(name)],
  hint: 'Click or drag to paint.',
  paints: true,
  press: (cell) => (terrain.level.map = painted(terrain.level.map, cell, terrain.symbolOf(name))),
});

/** A tool that puts cells in a list, or takes them out.
 * @param {string} id @param {Child} label @param {Cell[]} cells @param {object} [more] For each new one.
 * @returns {Tool} */
const markTool = (id, label, cells, more) => ({
  id,
  label,
  hint: 'Click a tile to mark it, or to take its mark away.',
  press(cell) {
    const at = cells.findIndex((other) => sameCell(other, cell));
    if (at < 0) cells.push({ ...cellOf(cell), ...more });
    else cells.splice(at, 1);
  },
});

/** @param {Level} level @returns {Tool[]} */
function markTools(level) {
  const { when, terrain } = chosenTrigger(level) ?? {};
  const flags = (level.objectives ?? []).map(
    ({ reach }, i) =>
      reach && markTool(`flag ${i}`, [swatch('badge', icon('flag')), `Objective ${i + 1}`], reach),
  );
  return [
    ...flags,
    when?.enters &&
      markTool(
        'trigger enters',
        [swatch('badge trigger', icon('trigger')), 'Trigger'],
        when.enters,
      ),
    terrain &&
      markTool('trigger terrain', [swatch('changing'), 'Changing tile'], terrain, {
        to: terrain.at(-1)?.to ?? 'plain',
      }),
  ].flatMap((tool) => tool ?? []);
}

/** The catalog's units, to add to the team that is chosen beside them.
 * @param {Terrain} terrain @param {string} team @returns {Tool[]} */
const entryTools = (terrain, team, { level } = terrain) =>
  entriesOf(level, 'units').map((like) => ({
    id: `entry ${like}`,
    label: [unitToken(level, wholeUnit(level, { id: like, team, like })), like],
    hint: `Click a free tile to add a ${like} to the team ${team}.`,
    press: (cell) => addUnit(terrain, `${like} `, { team, like }, cell),
  }));

/** @param {Terrain} terrain @returns {import('../doc.js').Screen} */
export function edit(terrain) {
  const { level } = terrain;
  const { view } = doc;
  view.selection.unit ??= 0;
  const whole = spelledOut(level);
  const unit = whole.units[view.selection.unit];
  const thrown = unit && isPresent(level, unit) ? askThrown(whole) : undefined;
  const range = thrown && ask('/v1/tactics/move-range', { ...position(thrown), unit: unit.id });
  const teams = teamsOf(level).map(({ name }) => name);
  const team = teams.find((name) => sameName(name, view.team ?? 'enemy')) ?? teams[0];
  const entries = entryTools(terrain, team);
  const tools = [
    moveTool(terrain),
    ...(view.things ? [mendTool] : []),
    ...teams.map((name) => teamTool(terrain, name)),
    ...terrain.names.map((name) => terrainTool(terrain, name)),
    ...markTools(level),
  ];
  const { id, hint, press, paints } =
    [...tools, ...entries].find((tool) => tool.id === view.tool) ?? tools[0];
  const isMending = id === mendTool.id;
  const page = /** @type {keyof pages} */ (view.page && view.page in pages ? view.page : 'unit');
  /** @param {string} tool */
  function pickTool(tool) {
    view.tool = tool;
    if (tool.startsWith('terrain ')) view.terrain = tool.slice('terrain '.length);
  }
  /** @param {string} name @param {Tool[]} offered */
  const palette = (name, offered) =>
    choice(
      'palette',
      name,
      offered.map((tool) => [tool.id, tool.label]),
      id,
      pickTool,
    );
  if (paints || !sameCell(refusal?.cell, board.pointed)) refusal = undefined;
  return {
    hint,
    warning: refusal?.text,
    below: level.units.length > 1 && h('div.trial', {}, trial(terrain).cards),
    tools: [
      palette('Tool', tools),
      entries.length > 0 &&
        h(
          'div.entries',
          {},
          selectField('Add to', teams, team, (name) => (view.team = name)),
          palette('Unit of the catalog', entries),
        ),
      paints && fingerSwitch(),
    ],
    // A range would hide the ground that is being painted.
    marks: {
      unit,
      range: paints || isMending || page === 'triggers' ? undefined : range,
      press,
      paints,
      things: looseThings(level),
      marked: isMending ? mendedCells(terrain) : undefined,
    },
    brief: unit && !paints ? `${nameOf(unit)} is selected. ${hint}` : hint,
    cards: [
      guessesCard(terrain),
      choice(
        'segments',
        'Part of the level',
        [
          ['unit', 'Unit'],
          ['map', 'Map'],
          ['goals', 'Teams and goals'],
          ['triggers', 'Triggers'],
        ],
        page,
        (name) => (view.page = name),
      ),
      pages[page](new Form(level, view, [], whole), terrain),
    ],
  };
}
