// The names that a level's rules know, and the preset that they build on.
import { distinct, lookUp } from '../lib/names.js';
import { ask } from '../lib/questions.js';

/** @import {Level} from './level.js' */

export const presets = ['classic', 'gba'];
export const builtInUnitTypes = ['infantry', 'cavalry', 'flying', 'armored'];
// prettier-ignore
export const builtInStats = [
  'move', 'strength', 'magic', 'skill', 'speed', 'luck', 'defense', 'resistance', 'constitution',
];
export const bonuses = ['hit', 'avoid', 'damage', 'defense', 'crit', 'dodge'];
const magicalTypes = ['magic', 'anima', 'light', 'dark'];
export const builtInWeaponTypes = ['sword', 'lance', 'axe', 'bow', ...magicalTypes];

/** @param {string} name @returns {Record<string, any> | undefined} */
export const askPreset = (name) =>
  presets.includes(name) ? ask(`/v1/rules/${name}`, undefined, { unlisted: true }) : undefined;

/** @param {Level} level */
export const baseOf = ({ rules }) => String(rules.base ?? 'classic').toLowerCase();

/** @param {Level} level @param {'unit_types' | 'weapon_types' | 'stats' | 'terrain' | 'statuses'} key */
export const declared = ({ rules }, key) => Object.keys(rules[key] ?? {});

/** @param {Level} level */
export const unitTypesOf = (level) =>
  distinct([...builtInUnitTypes, ...declared(level, 'unit_types')]);

/** @param {Level} level */
export const weaponTypesOf = (level) =>
  distinct([...builtInWeaponTypes, ...declared(level, 'weapon_types')]);

/** @param {Level} level @returns {string[]} */
export const tagsOf = ({ rules }) => rules.tags ?? [];

/** The built-in type behind a unit type. @param {Level} level @param {string} type */
export const builtInTypeOf = ({ rules }, type) =>
  String(lookUp(rules.unit_types, type) ?? type).toLowerCase();

/** @param {string} type */
export const isMagicalByDefault = (type) => magicalTypes.includes(type.toLowerCase());
