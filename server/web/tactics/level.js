// A level is a whole request to the tactics routes, and may be wrong in any way that the API judges.
import {
  either,
  isCell,
  isGrid,
  isName,
  isNumber,
  isText,
  listOf,
  optional,
  record,
  valuesOf,
} from '../lib/checks.js';
import { geometries, square } from '../lib/geometry.js';
import { readGrid, sameCell } from '../lib/grid.js';
import { lookUp, sameName, without } from '../lib/names.js';

/** @import {Cell, Rows} from '../lib/grid.js' */
/**
 * @typedef {string | number} Id
 * @typedef {{type: string, name?: string, uses?: number} & Record<string, any>} Weapon
 * @typedef {{name?: string, heal: number, min_range?: number, max_range?: number, uses?: number}} Item
 * @typedef {Cell & {id: Id, team: string, hp?: number, max_hp?: number, weapon?: Weapon,
 *   weapons?: Weapon[], items?: Item[], arrives?: number} & Record<string, any>} Unit
 * @typedef {{side: string, defeat?: Id[], reach?: Cell[], by?: Id[], survive?: number}} Objective
 * @typedef {{rules: Record<string, any>, map: Rows, units: Unit[], round?: number,
 *   teams?: {name: string, side?: string}[], objectives?: Objective[]} & Record<string, any>} Level
 */

/** What a saved request asks about its level. */
// prettier-ignore
const QUESTION_KEYS = [
  'unit', 'to', 'top', 'policy', 'team', 'acted', 'targets', 'time_limit_ms',
  'effort', 'games', 'seed', 'max_rounds', 'policies', 'first_game', 'log',
];
const USUAL_TEAMS = [{ name: 'player' }, { name: 'enemy' }, { name: 'ally', side: 'player' }];

const names = optional(listOf(isName));
const isWeapon = record({ type: isText, tags: names, effective: names, cannot_target: names });

export const isRules = record({
  base: optional(isText),
  tags: optional(listOf(isText)),
  unit_types: optional(valuesOf(isText)),
  weapon_types: optional(valuesOf(record({ beats: names }))),
  terrain: optional(valuesOf(record({}))),
});

// prettier-ignore
const RULE_KEYS = [
  'base', 'terrain', 'formulas', 'define', 'triangle', 'unit_types', 'weapon_types', 'tags', 'stats',
  'statuses', 'turn_order', 'zone_of_control', 'pass_through', 'hit_roll', 'double_threshold',
];

/** Whether a file holds rules alone. Their `grid` is a name, where a bomb board's is cells.
 * @param {any} value */
export const isRuleSet = (value) =>
  isRules(value) &&
  !value.map &&
  (RULE_KEYS.some((key) => key in value) || !!lookUp(geometries, String(value.grid)));

export const isLevel = record({
  rules: optional(either(isText, isRules)),
  map: isGrid,
  legend: optional(valuesOf(isText)),
  otherwise: optional(isText),
  teams: optional(listOf(record({ name: isText, side: optional(isText) }))),
  objectives: optional(
    listOf(record({ side: isText, defeat: names, by: names, reach: optional(listOf(isCell)) })),
  ),
  units: optional(
    listOf(
      record({
        id: isName,
        team: isText,
        x: isNumber,
        y: isNumber,
        type: optional(isText),
        hp: optional(isNumber),
        max_hp: optional(isNumber),
        tags: names,
        weapon: optional(isWeapon),
        weapons: optional(listOf(isWeapon)),
        items: optional(listOf(record({}))),
      }),
    ),
  ),
});

/** @param {any} request @returns {Level} */
export function levelOf({ rules = {}, map, units = [], ...rest }) {
  return {
    rules: typeof rules === 'string' ? { base: rules } : rules,
    map: readGrid(map, Object.keys(rest.legend ?? {})),
    units,
    ...rest,
  };
}

/** How terrain is drawn is the page's own, and no part of a request. @param {Level} level */
export const requestOf = (level) => without(level, 'looks');

/** The part of a level that every map route takes. @param {Level} level */
export const position = (level) => without(requestOf(level), ...QUESTION_KEYS);

/** @param {Level} level @returns {import('../lib/geometry.js').Geometry} */
export const geometryOf = ({ rules }) => lookUp(geometries, String(rules.grid)) ?? square;

/** In the order of their phases. @param {Level} level */
export const teamsOf = ({ teams }) =>
  (teams ?? USUAL_TEAMS).map(({ name, side = name }) => ({ name, side }));

/** @param {Level} level @param {string} team */
export const sideOf = (level, team) =>
  teamsOf(level).find(({ name }) => sameName(name, team))?.side ?? team;

/** @param {Level} level @param {Unit} a @param {Unit} b */
export const areFoes = (level, a, b) => !sameName(sideOf(level, a.team), sideOf(level, b.team));

/** @param {Unit} unit */
export const nameOf = (unit) => String(unit.name ?? unit.id);
/** @param {Unit} unit */
export const hpOf = (unit) => unit.hp ?? unit.max_hp ?? 0;
/** @param {Unit} unit */
export const maxHpOf = (unit) => unit.max_hp ?? hpOf(unit);
/** @param {Unit} unit */
export const isAlive = (unit) => (unit.hp ?? unit.max_hp) !== 0;
/** @param {Level} level @param {Unit} unit */
export const isDue = (level, unit) => (unit.arrives ?? 1) > (level.round ?? 1);
/** Alive, and on the board. @param {Level} level @param {Unit} unit */
export const isPresent = (level, unit) => isAlive(unit) && !isDue(level, unit);

/** @param {Unit} unit */
export const weaponsOf = (unit) => unit.weapons ?? (unit.weapon ? [unit.weapon] : []);
/** @param {Unit} unit */
export const equipped = (unit) => weaponsOf(unit).find(({ uses }) => uses !== 0);

/** @param {Level} level @param {Cell} cell */
export const unitAt = (level, cell) =>
  level.units.find((unit) => isPresent(level, unit) && sameCell(unit, cell));

/** To the API, `1` and `"1"` are the same id. @param {Id | null} a @param {Id | null} b */
export const sameId = (a, b) => a !== null && String(a) === String(b);

/** @param {Level} level @param {Id | null} id */
export const unitWithId = ({ units }, id) => units.find((unit) => sameId(id, unit.id));

/** @param {Level} level @param {string} team */
export const membersOf = (level, team) =>
  level.units.filter((unit) => sameName(unit.team, team) && isPresent(level, unit));

/** The teams that have a unit. @param {Level} level */
export const mannedTeams = (level) =>
  teamsOf(level)
    .map(({ name }) => name)
    .filter((name) => level.units.some(({ team }) => sameName(team, name)));
