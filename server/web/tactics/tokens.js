// How teams and units look. Teams differ in shape as well as colour.
import { h } from '../lib/dom.js';
import { counted, titled } from '../lib/format.js';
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
  const type = equipped(unit)?.type?.toLowerCase();
  if (!type || builtInWeaponTypes.includes(type)) return icon(type ?? 'unarmed');
  return h('span.initial', { 'data-letter': [...nameOf(unit)][0] });
}

/** @param {Level} level @param {Unit} unit */
export const unitToken = (level, unit) =>
  h('span.token', { class: teamClass(level, unit.team) }, emblem(unit));

/** @param {Level} level @param {Unit} unit */
export const nameTag = (level, unit) =>
  h('span.name', {}, unitToken(level, unit), h('span', {}, nameOf(unit)));

/** @param {{name: string, turns?: number | null}} status */
export const statusText = ({ name, turns }) =>
  turns ? `${name} for ${counted(turns, 'turn')}` : name;

/** @param {string} name @param {number | null} [turns] */
export const statusBadge = (name, turns) =>
  h('span.ailment', { 'data-text': titled(name).slice(0, 2) + (turns ?? '') });

/** @param {Weapon} weapon */
export const weaponName = ({ name, type }) => name ?? titled(type ?? 'weapon');

/** Two that would read the same are told apart by their numbers. @param {Unit} unit */
export function weaponNames(unit) {
  const weapons = weaponsOf(unit);
  const names = weapons.map(weaponName);
  return names.map((name, i) => {
    const namesakes = weapons.filter((_, j) => names[j] === name);
    if (namesakes.length === 1) return name;
    const facts = ['might', 'hit', 'crit', 'max_range', 'uses']
      .filter((key) => namesakes.some((other) => other[key] !== weapons[i][key]))
      .map((key) => `${key.replace('max_', '')} ${weapons[i][key] ?? '–'}`);
    return facts.length > 0 ? `${name} (${facts.slice(0, 2).join(', ')})` : `${name} ${i + 1}`;
  });
}
