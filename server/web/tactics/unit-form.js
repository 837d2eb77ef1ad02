import { h } from '../lib/dom.js';
import { titled } from '../lib/format.js';
import {
  actions,
  button,
  checkbox,
  field,
  fields,
  numberField,
  selectField,
  textField,
} from '../ui/controls.js';
import { select } from './selection.js';
import { recruit, teams } from './setup.js';

/** @import {Edit} from '../ui/controls.js' */
/** @import {Selection} from './selection.js' */
/** @import {Setup, Unit} from './setup.js' */

const unitTypes = /** @type {const} */ (['infantry', 'cavalry', 'flying', 'armored']);
const weaponTypes = /** @type {const} */ ([
  'none',
  'sword',
  'lance',
  'axe',
  'bow',
  'magic',
  'anima',
  'light',
  'dark',
]);
const unitStats = [
  'hp',
  'max_hp',
  'move',
  'strength',
  'magic',
  'skill',
  'speed',
  'luck',
  'defense',
  'resistance',
  'constitution',
];
const weaponStats = ['might', 'hit', 'crit', 'weight', 'min_range', 'max_range'];
const weaponTraits = /** @type {const} */ (['brave', 'reaver', 'drain']);

/** @param {Record<string, any>} owner @param {string[]} keys @param {string} pointer */
const numberFields = (owner, keys, pointer) =>
  keys.map((key) =>
    numberField(titled(key).replace(/hp$/i, 'HP'), owner[key], (value) => (owner[key] = value), {
      pointer: `${pointer}/${key}`,
      placeholder: '–',
    }),
  );

/** @param {Unit} unit @param {string} pointer */
function weaponFields(unit, pointer) {
  const { weapon } = unit;
  return [
    fields(
      selectField('Weapon', weaponTypes, weapon?.type ?? 'none', (type) => {
        unit.weapon = type === 'none' ? undefined : { ...(weapon ?? recruit.weapon), type };
      }),
      weapon && numberFields(weapon, weaponStats, pointer),
    ),
    weapon &&
      actions(
        weaponTraits.map((key) =>
          checkbox(titled(key), weapon[key], (isOn) => (weapon[key] = isOn || undefined)),
        ),
      ),
  ];
}

/** @param {Setup} setup @param {Selection} selection @param {Unit} unit */
export function unitForm({ units }, selection, unit) {
  const index = units.indexOf(unit);
  const pointer = `/units/${index}`;
  // The list also reaches a unit that is dead or off the map.
  const onchange = (/** @type {Edit} */ { target }) =>
    select(selection, units[Number(target.value)]);
  return [
    fields(
      field(
        'Selected',
        'select',
        { value: index, onchange },
        {},
        units.map(({ id }, i) => h('option', { value: i }, id)),
      ),
      textField('Name', unit.id, (id) => (unit.id = id), { pointer: `${pointer}/id` }),
    ),
    fields(
      selectField('Team', teams, unit.team, (team) => (unit.team = team)),
      selectField('Type', unitTypes, unit.type ?? 'infantry', (type) => (unit.type = type)),
    ),
    h(
      'div.stats',
      {},
      fields(numberFields(unit, unitStats, pointer)),
      weaponFields(unit, `${pointer}/weapon`),
    ),
    actions(button('Remove unit', () => units.splice(index, 1))),
  ];
}
