// Keeps a level in step with a name that is changed or removed, wherever the level uses it.
import { cellsOf, repainted } from '../lib/grid.js';
import { keyIn, put, sameName } from '../lib/names.js';
import { sameId } from './level.js';
import { builtInTypeOf } from './vocabulary.js';

/** @import {Id, Level} from './level.js' */

const TARGETS = ['effective', 'cannot_target'];

/** The fields that hold each kind of name: as their value, in a list, or as keys. */
const fieldsHolding = {
  unit: ['defeat', 'by', 'dead', 'hurt', 'meets', 'leave', 'arrive', 'units', 'acted', 'unit'],
  team: ['team', 'side', 'wanted_by', 'policies', 'effort'],
  side: ['side', 'wanted_by'],
  trigger: ['cancel'],
  terrain: ['terrain', 'to', 'otherwise', 'looks'],
  stat: ['stats', 'adds'],
  tag: ['tags', ...TARGETS],
  status: ['statuses', 'inflicts', 'grants', 'cures', 'cooldown', ...TARGETS],
  'unit type': ['unit_types', 'cost', 'defense', 'avoid', 'resistance', ...TARGETS],
  'weapon type': ['weapon_types', 'beats'],
};

/** Every object of a level, but for those whose keys the user makes up.
 * @param {any} value @returns {Record<string, any>[]} */
const objectsIn = (value) =>
  value instanceof Object
    ? [
        ...(Array.isArray(value) ? [] : [value]),
        ...Object.entries(value)
          .filter(([key]) => !['meta', 'map', 'legend', 'define'].includes(key))
          .flatMap(([, item]) => objectsIn(item)),
      ]
    : [];

/** Without a new name, the key is dropped. The others keep their order.
 * @param {object} owner @param {string} old @param {Id | undefined} name */
const rekeyed = (owner, old, name) =>
  Object.fromEntries(
    Object.entries(owner).flatMap(([key, value]) =>
      !sameName(key, old) ? [[key, value]] : name === undefined ? [] : [[name, value]],
    ),
  );

/** Without a new name, every use of the old one is removed.
 * @param {Level} level @param {keyof fieldsHolding} kind @param {Id} old @param {Id} [name] */
export function replaceName(level, kind, old, name) {
  /** @param {any} value */
  const isOld = (value) =>
    kind === 'unit'
      ? !(value instanceof Object) && sameId(value, old)
      : sameName(kind === 'status' ? (value?.name ?? value) : value, old);
  // From the leaves up, since an object is replaced by a copy.
  for (const owner of objectsIn(level).reverse()) {
    for (const key of fieldsHolding[kind]) {
      const value = owner[key];
      if (Array.isArray(value)) {
        owner[key] = value.flatMap((item) => (isOld(item) ? (name ?? []) : [item]));
      } else if (value instanceof Object) {
        if (kind !== 'unit' && keyIn(value, old)) owner[key] = rekeyed(value, String(old), name);
      } else if (value !== undefined && isOld(value)) put(owner, [key], name);
    }
  }
}

/** Its units become the built-in type behind it. @param {Level} level @param {string} type */
export function removeUnitType(level, type) {
  for (const unit of [...level.units, ...Object.values(level.catalog?.units ?? {})]) {
    if (sameName(unit.type, type)) unit.type = builtInTypeOf(level, type);
  }
  replaceName(level, 'unit type', type);
}

/** Formulas with a quoted name changed, and tables with it as a key.
 * @param {any} value @param {string} old @param {string} name @returns {any} */
function requoted(value, old, name) {
  if (typeof value === 'string')
    return value.replace(/(['"])(.*?)\1/g, (all, _, word) =>
      sameName(word, old) ? `'${name}'` : all,
    );
  if (!(value instanceof Object)) return value;
  const entries = Object.entries(rekeyed(value, old, name));
  return Object.fromEntries(entries.map(([key, item]) => [key, requoted(item, old, name)]));
}

/** @param {import('./terrain.js').Terrain} terrain @param {string} old @param {string} name */
export function renameTerrain({ level, nameOf }, old, name) {
  const { legend = {}, rules } = level;
  for (const symbol of new Set(cellsOf(level.map).map((cell) => cell.symbol))) {
    if (sameName(symbol, old) && nameOf(symbol) === old && !Object.hasOwn(legend, symbol))
      level.map = repainted(level.map, symbol, name);
  }
  for (const symbol in legend) if (sameName(legend[symbol], old)) legend[symbol] = name;
  for (const formulas of [rules.formulas, rules.define, ...Object.values(rules.statuses ?? {})]) {
    for (const key in formulas)
      if (!Array.isArray(formulas[key])) formulas[key] = requoted(formulas[key], old, name);
  }
  replaceName(level, 'terrain', old, name);
}
