// A unit's weapons and items.
import { listed } from '../../lib/format.js';
import { problemAt } from '../../lib/questions.js';
import { foldedPart, note, part } from '../../ui/cards.js';
import { actions, button, fields, selectField } from '../../ui/controls.js';
import { entriesOf, entryOf } from '../catalog.js';
import { doc } from '../doc.js';
import { recruit } from '../examples.js';
import { weaponsOf } from '../level.js';
import { weaponNames } from '../tokens.js';
import { declared, tagsOf, unitTypesOf, weaponTypesOf } from '../vocabulary.js';

/** @import {Form} from '../../ui/form.js' */
/** @import {Level, Unit, Weapon} from '../level.js' */

const NO_WEAPON = 'no weapon';
const weaponStats = ['might', 'hit', 'crit', 'weight', 'min_range', 'max_range'];
const traits = ['brave', 'reaver', 'drain', 'arcs', 'stationary'];
// prettier-ignore
const rareKeys = [
  'name', 'uses', 'dice', 'effective', 'cannot_target', 'tags', 'stats', 'area', 'inflicts', 'cooldown',
];
const NO_AREA = 'one target';

/** The equipped weapon stays so, if it is among them. @param {Unit} unit @param {Weapon[]} weapons */
function arm(unit, weapons) {
  const index = weapons.indexOf(weaponsOf(unit)[unit.equipped]);
  unit.equipped = index > 0 ? index : undefined;
  delete unit.weapon;
  delete unit.weapons;
  // With no list at all, it would carry the weapons of its entry.
  if (weapons.length > 1 || (unit.like && weapons.length === 0)) unit.weapons = weapons;
  else if (weapons.length === 1) unit.weapon = weapons[0];
}

/** A unit's only weapon can be set to none, and comes back as it was.
 * @param {Level} level @param {Unit} unit @param {Weapon | undefined} weapon @param {Form} [form] That of its type. */
function typeField(level, unit, weapon, form) {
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
  return selectField('Weapon', names, form?.inForce ?? NO_WEAPON, set, { pointer: form?.pointer });
}

/** @param {Form} form That of the area. */
function areaFields(form) {
  const set = (/** @type {string} */ shape) =>
    (form.value = shape === NO_AREA ? undefined : { size: 1, ...form.inForce, shape });
  return [
    fields(
      selectField('Area', [NO_AREA, 'burst', 'line', 'cone'], form.inForce?.shape ?? NO_AREA, set),
      form.value && form.number('size', { whenEmpty: 1 }),
    ),
    form.value && form.flag('friends', { label: 'It strikes friends too' }),
  ];
}

/** @param {Level} level @param {Form} form That of a weapon or an item. */
function cooldownField(level, form) {
  const statuses = declared(level, 'statuses');
  return (statuses.length > 0 || form.value.cooldown) && fields(form.maybe('cooldown', statuses));
}

/** @param {Level} level @param {Form} form */
function rareFields(level, form) {
  const statuses = declared(level, 'statuses');
  const targets = [...unitTypesOf(level), ...tagsOf(level), ...statuses];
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
    areaFields(form.in('area')),
    form.several('inflicts', statuses),
    cooldownField(level, form),
    form.several('effective', targets, { label: 'Effective against' }),
    form.several('cannot_target', targets),
    form.several('tags', tagsOf(level)),
    fields(form.in('meta').json('Your own data, as JSON')),
  );
}

/** Which entry a weapon or an item starts from. One that is only a name has no fields of its own yet.
 * @param {Level} level @param {Form} form @param {import('../catalog.js').Kind} kind */
function entryFields(level, form, kind) {
  const [names, held] = [entriesOf(level, kind), form.value];
  const label = 'From the catalog';
  if (typeof held !== 'string')
    return (held.like || names.length > 0) && fields(form.maybe('like', names, { label }));
  return [
    fields(
      selectField(label, names, held, (name) => (form.value = name), { pointer: form.pointer }),
    ),
    actions(button('Change its numbers', () => (form.value = { like: held }))),
  ];
}

/** What a unit carries only because its entry does. @param {string} title @param {string[]} names
 * @param {() => void} copy */
const inheritedPart = (title, names, copy) =>
  part(
    title,
    note(`${listed(names)}, from the catalog.`),
    actions(button(`Change its ${title.toLowerCase()}`, copy)),
  );

/** @param {Level} level @param {Form} unitForm */
export function weaponFields(level, unitForm) {
  /** @type {Unit} */
  const unit = unitForm.value;
  const weapons = weaponsOf(unit);
  const inherited = weaponNames(unitForm.inForce);
  if (weapons.length < inherited.length) {
    const copy = () =>
      arm(unit, structuredClone(weaponsOf(/** @type {Unit} */ (entryOf(level, unit)))));
    return inheritedPart('Weapons', inherited, copy);
  }
  if (weapons.length === 0) return part('Weapon', fields(typeField(level, unit, undefined)));
  const parts = weapons.map((weapon, i) => {
    const form = unit.weapons ? unitForm.in('weapons', i) : unitForm.in('weapon');
    const others = weapons.toSpliced(i, 1);
    return part(
      weapons.length > 1 ? `Weapon ${i + 1}` : 'Weapon',
      entryFields(level, form, 'weapons'),
      typeof weapon !== 'string' && [
        fields(
          typeField(level, unit, weapon, form.in('type')),
          weaponStats.map((key) => form.number(key)),
        ),
        rareFields(level, form),
      ],
      others.length > 0 &&
        actions(
          i !== (unit.equipped ?? 0) && button('Equip', () => (unit.equipped = i || undefined)),
          button('Remove weapon', () => arm(unit, others)),
        ),
    );
  });
  return [
    parts,
    actions(button('Add a weapon', () => arm(unit, [...weapons, { ...recruit.weapon }]))),
  ];
}

/** @param {Level} level @param {Form} unitForm */
export function itemFields(level, unitForm) {
  /** @type {Unit} */
  const unit = unitForm.value;
  const { items = [] } = unit;
  const inherited = /** @type {Unit} */ (unitForm.inForce).items ?? [];
  if (items.length < inherited.length) {
    const copy = () => (unit.items = structuredClone(entryOf(level, unit).items));
    return inheritedPart(
      'Items',
      inherited.map(({ name = 'An item' }) => name),
      copy,
    );
  }
  const parts = items.map((item, i) => {
    const form = unitForm.in('items', i);
    return part(
      `Item ${i + 1}`,
      entryFields(level, form, 'items'),
      typeof item !== 'string' && [
        fields(
          form.text('name', { label: 'Called' }),
          form.number('heal', { label: 'Heals' }),
          form.number('uses', { usual: '∞' }),
          form.number('min_range', { usual: 0 }),
          form.number('max_range'),
        ),
        ['grants', 'cures'].map((key) => form.several(key, declared(level, 'statuses'))),
        cooldownField(level, form),
        foldedPart(
          'More about the item',
          false,
          fields(form.in('meta').json('Your own data, as JSON')),
        ),
      ],
      actions(button('Remove item', () => form.remove())),
    );
  });
  const add = () => (unit.items = [...items, { name: 'Potion', heal: 10, uses: 3 }]);
  return [parts, actions(button('Add an item', add))];
}
