import { titled } from '../lib/format.js';
import { distinct, sameName } from '../lib/names.js';
import { legend } from '../ui/cards.js';
import { choice } from '../ui/controls.js';
import { icon } from '../ui/icons.js';
import { balance } from './balance/screen.js';
import { battle } from './battle/screen.js';
import { spelledOut } from './catalog.js';
import { doc } from './doc.js';
import { edit } from './edit/screen.js';
import { blank, example } from './examples.js';
import { explore } from './explore.js';
import { explain, isSound } from './faults.js';
import { gallery } from './gallery.js';
import { isDue, isLevel, requestOf, statusesOf, teamsOf } from './level.js';
import { board, mapView } from './map.js';
import { readMapText } from './map-text.js';
import { rules } from './rules/screen.js';
import { Terrain } from './terrain.js';
import { statusBadge, teamClass } from './tokens.js';

/** @typedef {Parameters<typeof legend>[number]} Entry */

/** @type {Record<string, (terrain: Terrain) => import('./doc.js').Screen>} */
const modes = { explore, edit, rules, battle, balance };

/** Explains only what is on the board. @param {Terrain} terrain @param {import('./map.js').Marks} marks */
function mapLegend(terrain, { unit, stand, deaths, arrows, area, things }) {
  const { level, blocksSight } = terrain;
  const { units, objectives = [], triggers = [] } = level;
  const behaves = (/** @type {string} */ name) =>
    units.some(({ behavior }) => sameName(behavior, name));
  const hasRange = unit && !arrows;
  /** @type {[unknown, ...Entry][]} */
  const marks = [
    [hasRange, 'cell plain safe', stand ? 'Safe to stop' : 'Move range'],
    [stand, 'cell plain risky', 'Chance of death', '%'],
    [hasRange, 'cell plain hit', 'Attack range'],
    [stand && blocksSight, 'cell plain hidden', 'Out of sight'],
    [deaths, 'cell plain risky', 'Deaths here'],
    [behaves('guard'), 'badge', 'Guards', icon('guard')],
    [behaves('hold'), 'badge', 'Holds', icon('hold')],
    [behaves('idle'), 'badge', 'Idle', icon('idle')],
    [units.some((each) => isDue(level, each)), 'badge', 'Arrives in that round', 'R'],
    [units.some(({ reserve }) => reserve), 'badge', 'In reserve', 'R?'],
    [things?.length, 'badge', 'An object that was left out', '?'],
    [area, 'cell plain covered', 'Area of the attack'],
    [
      triggers.some(({ when }) => when?.enters),
      'badge trigger',
      'Sets off a trigger',
      icon('trigger'),
    ],
    [triggers.some((trigger) => trigger.terrain), 'changing', 'A trigger changes it'],
    [objectives.some(({ defeat }) => defeat), 'badge crown', 'Its fall decides', icon('crown')],
    [objectives.some(({ reach }) => reach), 'badge', 'Tile to reach', icon('flag')],
  ];
  return legend(
    ...teamsOf(level)
      .filter(({ name }) => units.some(({ team }) => sameName(team, name)))
      .map(({ name }) => /** @type {Entry} */ ([`token ${teamClass(level, name)}`, titled(name)])),
    ...marks.flatMap(([isShown, ...entry]) => (isShown ? [entry] : [])),
    ...distinct(units.flatMap((each) => statusesOf(level, each)).map(({ name }) => name)).map(
      (name) => /** @type {Entry} */ (['', titled(name), statusBadge(name)]),
    ),
    ...terrain.ownInUse.map((name) => {
      const { class: look, content, vars } = terrain.look(name);
      return /** @type {Entry} */ ([`cell ${look}`, titled(name), content, vars]);
    }),
  );
}

function view() {
  const { state, view } = doc;
  // Release 1.1 stored this mode by another name.
  if (view.mode === 'simulate') view.mode = 'balance';
  // A battle is played on a copy, whatever has become of the level.
  if (view.mode !== 'battle') isSound(state.setup);
  const terrain = new Terrain(state.setup);
  const { level, marks, stage, hint, warning, ...parts } = modes[view.mode](terrain);
  const shown = new Terrain({ ...spelledOut(level ?? state.setup), looks: state.setup.looks });
  return {
    ...parts,
    modes: choice(
      'segments',
      'Mode',
      Object.keys(modes).map((name) => [name, titled(name)]),
      view.mode,
      (mode) => (view.mode = mode),
    ),
    board: stage ?? mapView(shown.level, shown, marks),
    caption: warning ?? ((!stage && board.caption) || hint),
    legend: !stage && mapLegend(shown, marks),
  };
}

/** @param {string} text */
function paste(text) {
  const { setup } = doc.state;
  const map = readMapText(new Terrain(setup), text);
  doc.replace('Pasted a map in place of yours.', () => (setup.map = map));
}

/** @type {import('../tab.js').Tab} */
export const tactics = {
  name: 'tactics',
  title: 'If I stop there, do I die?',
  summary: 'Exact odds for every tile and every fight, under your own rules.',
  doc,
  example,
  blank,
  gallery,
  accepts: isLevel,
  linked: () => doc.state.setup,
  request: () => requestOf(doc.state.setup),
  paste,
  explain,
  view,
};
