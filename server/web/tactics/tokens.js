// How teams and units look. Teams differ in shape as well as colour.
import { h } from '../lib/dom.js';
import { titled } from '../lib/format.js';
import { sameName } from '../lib/names.js';
import { icon } from '../ui/icons.js';
import { equipped, nameOf, teamsOf, weaponsOf } from './level.js';
import { builtInWeaponTypes } from './vocabulary.js';

/** @import {Level, Unit, Weapon} from './level.js' */

const LOOKS = 8;
const usualTeams = ['player', 'enemy', 'ally'];

/** The usual teams keep their looks, and others take those that are left.
 * @param {Level} level @param {string} team */
export function teamClass(level, team) {
  const names = teamsOf(level).map(({ name }) => name.toLowerCase());
  const others = names.filter((name) => !usualTeams.includes(name));
  const slots = usualTeams.map((name) => (names.includes(name) ? name : others.shift()));
  const slot = [...slots, ...others].findIndex((name) => sameName(name, team));
  return `team-${(slot + LOOKS) % LOOKS}`;
}

/** Its weapon or, for a weapon type with no drawing, its initial. @param {Unit} unit */
function emblem(unit) {
  const type = equipped(unit)?.type.toLowerCase();
  if (!type || builtInWeaponTypes.includes(type)) return icon(type ?? 'unarmed');
  return h('span.initial', { 'data-letter': [...nameOf(unit)][0] });
}

/** @param {Level} level @param {Unit} unit */
export const unitToken = (level, unit) =>
  h('span.token', { class: teamClass(level, unit.team) }, emblem(unit));

/** @param {Level} level @param {Unit} unit */
export const nameTag = (level, unit) =>
  h('span.name', {}, unitToken(level, unit), h('span', {}, nameOf(unit)));

/** @param {Weapon} weapon */
export const weaponName = ({ name, type }) => name ?? titled(type);

/** Numbered where two would read the same. @param {Unit} unit */
export function weaponNames(unit) {
  const names = weaponsOf(unit).map(weaponName);
  return new Set(names).size < names.length ? names.map((name, i) => `${name} ${i + 1}`) : names;
}
