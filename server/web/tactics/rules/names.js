// A game's own unit types, weapon types, tags and stats.
import { h } from '../../lib/dom.js';
import { titled } from '../../lib/format.js';
import { lookUp } from '../../lib/names.js';
import { note, part } from '../../ui/cards.js';
import { fields } from '../../ui/controls.js';
import { removeUnitType, replaceName } from '../references.js';
import {
  builtInUnitTypes,
  builtInWeaponTypes,
  declared,
  isMagicalByDefault,
  tagsOf,
  unitTypesOf,
  weaponTypesOf,
} from '../vocabulary.js';

/** @import {Form} from '../../ui/form.js' */
/** @import {Level} from '../level.js' */

/** What each built-in weapon type beats. */
const triangles = {
  sword: ['axe'],
  axe: ['lance'],
  lance: ['sword'],
  anima: ['light'],
  light: ['dark'],
  dark: ['anima'],
};

/** @param {Form} all @param {Level} level */
const unitTypes = (all, level) =>
  part(
    'Unit types',
    declared(level, 'unit_types').map((name) =>
      all
        .in(name)
        .row(
          name,
          fields(all.select(name, builtInUnitTypes, { label: `${titled(name)} counts as` })),
          () => removeUnitType(level, name),
        ),
    ),
    all.adder(
      'unit type',
      [...unitTypesOf(level), ...tagsOf(level)],
      (name) => (all.in(name).value = 'infantry'),
    ),
  );

/** @param {Form} form @param {Level} level @param {string} name */
const weaponType = (form, level, name) =>
  form.row(
    name,
    h(
      'div.folded',
      { role: 'group', 'aria-label': name },
      fields(
        h('b', {}, titled(name)),
        form.number('min_range'),
        form.number('max_range'),
        form.flag('magical', { usual: isMagicalByDefault(name) }),
      ),
      form.several('beats', weaponTypesOf(level), { usual: lookUp(triangles, name) }),
    ),
    builtInWeaponTypes.includes(name.toLowerCase())
      ? undefined
      : () => replaceName(level, 'weapon type', name),
  );

/** @param {Form} all @param {Level} level */
function weaponTypes(all, level) {
  const own = declared(level, 'weapon_types');
  return part(
    'Weapon types',
    note('Add the name of a built-in type to change that type.'),
    own.map((name) => weaponType(all.in(name), level, name)),
    all.adder('weapon type', own, (name) => (all.in(name).value = {})),
  );
}

/** @param {Form} all @param {Level} level */
const tags = (all, level) =>
  part(
    'Tags',
    h(
      'div.chips',
      {},
      tagsOf(level).map((name, i) =>
        all.in(i).row(name, h('code', {}, name), () => replaceName(level, 'tag', name)),
      ),
    ),
    all.fault(),
    all.adder(
      'tag',
      [...unitTypesOf(level), ...tagsOf(level)],
      (name) => (all.value = [...tagsOf(level), name]),
    ),
  );

/** @param {Form} all @param {Level} level */
function stats(all, level) {
  const own = declared(level, 'stats');
  return part(
    'Own stats',
    own.map((name) =>
      all
        .in(name)
        .row(
          name,
          fields(all.number(name, { label: `${titled(name)}, if not set`, whenEmpty: 0 })),
          () => replaceName(level, 'stat', name),
        ),
    ),
    all.adder('stat', own, (name) => (all.in(name).value = 0)),
  );
}

/** @param {Form} form @param {import('../terrain.js').Terrain} terrain */
export const names = (form, { level }) => [
  unitTypes(form.in('unit_types'), level),
  weaponTypes(form.in('weapon_types'), level),
  tags(form.in('tags'), level),
  stats(form.in('stats'), level),
];
