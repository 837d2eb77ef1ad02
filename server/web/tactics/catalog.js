// A level's catalog, and its units with all that they take from it.
import { keyIn, lookUp, without } from '../lib/names.js';

/** @import {Level, Unit} from './level.js' */
/** @typedef {'units' | 'weapons' | 'items'} Kind */

/** @param {Level} level @param {Kind} kind */
export const entriesOf = (level, kind) => Object.keys(level.catalog?.[kind] ?? {});

/** A name that is unknown, or leads in a circle, stays for the API to refuse.
 * @param {Record<string, any> | undefined} entries @param {any} given @returns {any} */
function withEntry(entries = {}, given, isNamed = false) {
  const own = typeof given === 'string' ? { like: given } : given;
  const key = own.like === undefined ? undefined : keyIn(entries, own.like);
  if (key === undefined) return own;
  const entry = withEntry(without(entries, String(key)), entries[key]);
  const base = own.weapon || own.weapons ? without(entry, 'weapon', 'weapons') : entry;
  const merged = ['stats', 'bonus']
    .filter((field) => base[field] && own[field])
    .map((field) => [field, { ...base[field], ...own[field] }]);
  const name = isNamed ? { name: key } : {};
  return { ...name, ...base, ...without(own, 'like'), ...Object.fromEntries(merged) };
}

/** @param {Level} level @param {Partial<Unit>} given @returns {Unit} */
export function wholeUnit({ catalog }, given) {
  const unit = { ...withEntry(catalog?.units, given) };
  /** @param {Kind} kind */
  const whole = (kind) => (/** @type {unknown} */ held) => withEntry(catalog?.[kind], held, true);
  if (unit.weapon) unit.weapon = whole('weapons')(unit.weapon);
  if (unit.weapons) unit.weapons = unit.weapons.map(whole('weapons'));
  if (unit.items) unit.items = unit.items.map(whole('items'));
  return unit;
}

/** The same level, to draw and not to edit. @param {Level} level @returns {Level} */
export const spelledOut = (level) => ({
  ...level,
  units: level.units.map((unit) => wholeUnit(level, unit)),
});

/** What a unit's entry gives it, as the catalog writes it.
 * @param {Level} level @param {Unit} unit @returns {Partial<Unit>} */
export const entryOf = ({ catalog }, { like }) =>
  lookUp(catalog?.units, like) ? withEntry(catalog.units, like) : {};
