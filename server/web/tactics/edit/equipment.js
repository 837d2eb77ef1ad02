// A unit's weapons and items.
import { problemAt } from '../../lib/questions.js';
import { foldedPart, part } from '../../ui/cards.js';
import { actions, button, fields, selectField } from '../../ui/controls.js';
import { doc } from '../doc.js';
import { recruit } from '../examples.js';
import { weaponsOf } from '../level.js';
import { declared, tagsOf, unitTypesOf, weaponTypesOf } from '../vocabulary.js';

/** @import {Form} from '../../ui/form.js' */
/** @import {Level, Unit, Weapon} from '../level.js' */

const NO_WEAPON = 'no weapon';
const weaponStats = ['might', 'hit', 'crit', 'weight', 'min_range', 'max_range'];
const traits = ['brave', 'reaver', 'drain', 'arcs', 'stationary'];
const rareKeys = ['name', 'uses', 'dice', 'effective', 'cannot_target', 'tags', 'stats'];

/** @param {Unit} unit @param {Weapon[]} weapons */
function arm(unit, weapons) {
  delete unit.weapon;
  delete unit.weapons;
  if (weapons.length > 1) unit.weapons = weapons;
  else if (weapons.length === 1) unit.weapon = weapons[0];
}

/** A unit's only weapon can be set to none, and comes back as it was.
 * @param {Level} level @param {Unit} unit @param {Weapon | undefined} weapon @param {string} [pointer] */
function typeField(level, unit, weapon, pointer) {
  const { view } = doc;
  const key = `unit ${unit.id}`;
  /** @param {string} type */
  function set(type) {
    if (type === NO_WEAPON) {
      if (weapon) view.shelved = { ...view.shelved, [key]: weapon };
      arm(unit, []);
    } else if (weapon) weapon.type = type;
    else arm(unit, [{ ...structuredClone(view.shelved?.[key] ?? recruit.weapon), type }]);
  }
  const names = [...(weaponsOf(unit).length > 1 ? [] : [NO_WEAPON]), ...weaponTypesOf(level)];
  return selectField('Weapon', names, weapon?.type ?? NO_WEAPON, set, { pointer });
}

/** @param {Level} level @param {Form} form */
function rareFields(level, form) {
  const targets = [...unitTypesOf(level), ...tagsOf(level)];
  return foldedPart(
    'More about the weapon',
    rareKeys.some((key) => problemAt(form.in(key).pointer)),
    fields(
      form.text('name', { label: 'Called' }),
      form.number('uses', { usual: '∞' }),
      form.text('dice', { usual: level.rules.dice }),
      declared(level, 'stats').map((key) =>
        form.in('stats').number(key, { usual: level.rules.stats[key] }),
      ),
    ),
    actions(traits.map((key) => form.flag(key))),
    form.several('effective', targets, { label: 'Effective against' }),
    form.several('cannot_target', targets),
    form.several('tags', tagsOf(level)),
  );
}

/** @param {Level} level @param {Form} unitForm */
export function weaponFields(level, unitForm) {
  /** @type {Unit} */
  const unit = unitForm.value;
  const weapons = weaponsOf(unit);
  if (weapons.length === 0) return part('Weapon', fields(typeField(level, unit, undefined)));
  const parts = weapons.map((weapon, i) => {
    const form = unit.weapons ? unitForm.in('weapons', i) : unitForm.in('weapon');
    const others = weapons.toSpliced(i, 1);
    return part(
      weapons.length > 1 ? `Weapon ${i + 1}` : 'Weapon',
      fields(
        typeField(level, unit, weapon, form.in('type').pointer),
        weaponStats.map((key) => form.number(key)),
      ),
      rareFields(level, form),
      others.length > 0 &&
        actions(
          i > 0 && button('Equip', () => arm(unit, [weapon, ...others])),
          button('Remove weapon', () => arm(unit, others)),
        ),
    );
  });
  return [
    parts,
    actions(button('Add a weapon', () => arm(unit, [...weapons, { ...recruit.weapon }]))),
  ];
}

/** @param {Form} unitForm */
export function itemFields(unitForm) {
  /** @type {Unit} */
  const unit = unitForm.value;
  const { items = [] } = unit;
  const parts = items.map((_, i) => {
    const form = unitForm.in('items', i);
    return part(
      `Item ${i + 1}`,
      fields(
        form.text('name', { label: 'Called' }),
        form.number('heal', { label: 'Heals' }),
        form.number('uses', { usual: '∞' }),
        form.number('min_range', { usual: 0 }),
        form.number('max_range'),
      ),
      actions(button('Remove item', () => form.remove())),
    );
  });
  const add = () => (unit.items = [...items, { name: 'Potion', heal: 10, uses: 3 }]);
  return [parts, actions(button('Add an item', add))];
}
