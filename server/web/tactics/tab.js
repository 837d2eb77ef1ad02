import { h } from '../lib/dom.js';
import { titled } from '../lib/format.js';
import { legend } from '../ui/cards.js';
import { choice } from '../ui/controls.js';
import { battle, endBattle } from './battle.js';
import { edit } from './edit.js';
import { explore } from './explore.js';
import { board, mapView } from './map.js';
import { select } from './selection.js';
import { areFoes, example, isAlive, isSetup, presets, teams } from './setup.js';
import { simulate, stopSimulation } from './simulate.js';
import { askTerrain } from './terrain.js';

/** @import {Child} from '../lib/dom.js' */
/** @import {Selection} from './selection.js' */
/** @import {Setup} from './setup.js' */
/**
 * @callback Mode
 * @param {Setup} setup @param {Selection} selection
 * @returns {{marks: import('./map.js').Marks, hint: string, cards: Child, tools?: Child, setup?: Setup}}
 *   With a `setup`, that is drawn instead.
 */

/** @type {Record<string, Mode>} */
const modes = { explore, edit, battle, simulate };
let mode = 'explore';
let setup = example;
/** @type {Selection} */
const selection = {};

/** @param {string} name */
function enter(name) {
  mode = name;
  stopSimulation();
  select(selection, selection.unit);
}

function mapLegend() {
  /** @type {Parameters<typeof legend>} */
  const items = teams.map((team) => [`token team-${team}`, titled(team)]);
  if (mode === 'edit') items.push(['cell plain safe', 'Move range']);
  else
    items.push(['cell plain safe', 'Safe to stop'], ['cell plain risky', 'Chance of death', '%']);
  items.push(['cell plain hit', 'Attack range']);
  return legend(...(mode === 'simulate' ? items.slice(0, teams.length) : items));
}

function view() {
  const { unit } = selection;
  if (!unit || !setup.units.includes(unit) || (mode !== 'edit' && !isAlive(unit))) {
    select(selection, setup.units.find(isAlive) ?? setup.units[0]);
  }
  const { marks, hint, cards, tools, setup: shown = setup } = modes[mode](setup, selection);
  return {
    modes: [
      choice(
        'segments',
        'Mode',
        Object.keys(modes).map((name) => [name, titled(name)]),
        mode,
        enter,
      ),
      h(
        'div.rules',
        {},
        h('span', { 'aria-hidden': true }, 'Rules'),
        choice(
          'segments',
          'Rules',
          presets.map((name) => [name, name]),
          setup.rules,
          (name) => (setup.rules = name),
        ),
      ),
    ],
    tools,
    board: mapView(shown, askTerrain(setup), marks),
    caption: board.caption || hint,
    legend: mapLegend(),
    cards,
  };
}

/** @type {import('../main.js').Tab} */
export const tactics = {
  name: 'tactics',
  title: 'If I stop there, do I die?',
  summary: 'Exact odds for every tile and every fight, and an AI that gives its reasons.',
  example,
  isSetup,
  setup: () => setup,
  open(opened) {
    // Through JSON, so that no two units share a weapon.
    setup = JSON.parse(JSON.stringify(opened));
    endBattle();
    stopSimulation();
    const unit = setup.units.find(isAlive);
    select(selection, unit);
    selection.target = setup.units.find((other) => unit && isAlive(other) && areFoes(unit, other));
  },
  view,
};
