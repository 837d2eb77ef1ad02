// Paint the map, and add, move and change units.
import { titled } from '../lib/format.js';
import { painted } from '../lib/grid.js';
import { ask } from '../lib/questions.js';
import { card, foldedCard, note, swatch } from '../ui/cards.js';
import { choice, fields } from '../ui/controls.js';
import { gridEditor } from '../ui/grid-editor.js';
import { icon } from '../ui/icons.js';
import { select, unitAt } from './selection.js';
import { recruit, teams } from './setup.js';
import { askTerrain, terrainSymbols } from './terrain.js';
import { unitForm } from './unit-form.js';

/** @import {Child} from '../lib/dom.js' */
/** @import {Cell} from '../lib/grid.js' */
/** @import {Setup, Unit} from './setup.js' */

/** `move`, a team to add a unit to, or a terrain to paint. */
let tool = 'move';

/** @param {Setup} setup @param {Unit['team']} team @param {Cell} cell */
function addUnit({ units }, team, cell) {
  let number = 1;
  while (units.some(({ id }) => id === `Recruit ${number}`)) number++;
  const unit = { id: `Recruit ${number}`, team, ...cell, ...structuredClone(recruit) };
  units.push(unit);
  return unit;
}

/** @param {Setup} setup */
function palette(setup) {
  /** @type {[string, Child][]} */
  const tools = [['move', [swatch('', icon('pointer')), 'Move']]];
  for (const team of teams) tools.push([team, [swatch(`token team-${team}`, '+'), titled(team)]]);
  for (const name of Object.keys(askTerrain(setup))) {
    if (name in terrainSymbols)
      tools.push([name, [swatch(`cell ${name}`, icon(name)), titled(name)]]);
  }
  return choice('palette', 'Tool', tools, tool, (value) => (tool = value));
}

/** @type {import('./tab.js').Mode} */
export function edit(setup, selection) {
  const { unit } = selection;
  const range = unit && ask('/v1/tactics/move-range', { ...setup, unit: unit.id });
  const paints = tool in terrainSymbols;

  /** @param {Cell} cell */
  function press(cell) {
    const other = unitAt(setup, cell);
    const team = teams.find((name) => name === tool);
    if (paints) setup.map = painted(setup.map, cell, terrainSymbols[tool][0]);
    else if (other) select(selection, other);
    else if (team) select(selection, addUnit(setup, team, cell));
    else if (unit) Object.assign(unit, cell);
  }

  return {
    hint: paints
      ? 'Click or drag to paint.'
      : tool === 'move'
        ? 'Click a unit to edit it, then a free tile to move it.'
        : 'Click a free tile to add a unit.',
    tools: palette(setup),
    marks: { unit, range, press, paints },
    cards: [
      card(
        'Unit',
        unit
          ? unitForm(setup, selection, unit)
          : note('Pick a team and click a tile to add a unit.'),
      ),
      foldedCard(
        'Size and text',
        fields(gridEditor('/map', setup.map, (rows) => (setup.map = rows))),
      ),
    ],
  };
}
