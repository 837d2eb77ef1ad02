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
 * @typedef {{name?: string, min_range?: number, max_range?: number, uses?: number}
 *   & Record<string, any>} Item
 * @typedef {Cell & {id: Id, team: string, hp?: number, max_hp?: number, weapon?: Weapon,
 *   weapons?: Weapon[], items?: Item[], arrives?: number} & Record<string, any>} Unit
 * @typedef {{side: string, defeat?: Id[], reach?: Cell[], by?: Id[], survive?: number}} Objective
 * @typedef {{name: string, when?: {enters?: Cell[]} & Record<string, any>,
 *   terrain?: (Cell & {to: string})[]} & Record<string, any>} Trigger
 * @typedef {{rules: Record<string, any>, map: Rows, units: Unit[], round?: number, acted?: Id[],
 *   teams?: {name: string, side?: string}[], objectives?: Objective[], triggers?: Trigger[]}
 *   & Record<string, any>} Level
 */

/** What a saved request asks about its level. */
// prettier-ignore
const QUESTION_KEYS = [
  'unit', 'to', 'top', 'policy', 'targets', 'time_limit_ms', 'attacks', 'target', 'action',
  'effort', 'games', 'seed', 'max_rounds', 'policies', 'first_game', 'log', 'each_game',
  'actions', 'game', 'last_round', 'side', 'variants', 'without_each', 'knob', 'tolerance',
];
const USUAL_TEAMS = [{ name: 'player' }, { name: 'enemy' }, { name: 'ally', side: 'player' }];

const names = optional(listOf(isName));
const cells = optional(listOf(isCell));
const isWeapon = either(
  isText,
  record({
    type: optional(isText),
    tags: names,
    effective: names,
    cannot_target: names,
    inflicts: names,
  }),
);
const isTrigger = record({
  name: isText,
  when: optional(record({ enters: cells, dead: names, hurt: names, by: names, meets: names })),
  terrain: cells,
  leave: names,
  arrive: names,
  cancel: names,
  change: optional(listOf(record({ units: names }))),
});

export const isRules = record({
  base: optional(isText),
  tags: optional(listOf(isText)),
  unit_types: optional(valuesOf(isText)),
  weapon_types: optional(valuesOf(record({ beats: names }))),
  terrain: optional(valuesOf(record({}))),
  statuses: optional(valuesOf(record({ stops: names }))),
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

const isItem = either(isText, record({ grants: names, cures: names }));
const unitFields = {
  like: optional(isText),
  team: optional(isText),
  type: optional(isText),
  hp: optional(isNumber),
  max_hp: optional(isNumber),
  tags: names,
  weapon: optional(isWeapon),
  weapons: optional(listOf(isWeapon)),
  items: optional(listOf(isItem)),
  statuses: optional(listOf(either(isText, record({ name: isText })))),
  goal: optional(isCell),
};

export const isCatalog = optional(
  record({
    units: optional(valuesOf(record(unitFields))),
    weapons: optional(valuesOf(isWeapon)),
    items: optional(valuesOf(isItem)),
  }),
);

export const isLevel = record({
  catalog: isCatalog,
  rules: optional(either(isText, isRules)),
  map: isGrid,
  legend: optional(valuesOf(isText)),
  otherwise: optional(isText),
  teams: optional(listOf(record({ name: isText, side: optional(isText) }))),
  objectives: optional(listOf(record({ side: isText, defeat: names, by: names, reach: cells }))),
  triggers: optional(listOf(isTrigger)),
  acted: names,
  units: optional(listOf(record({ ...unitFields, id: isName, x: isNumber, y: isNumber }))),
});

/** @param {string | Level['rules']} rules @returns {Level['rules']} */
export const rulesOf = (rules) => (typeof rules === 'string' ? { base: rules } : rules);

/** @param {any} request @returns {Level} */
export function levelOf({ rules = {}, map, units = [], ...rest }) {
  return {
    rules: rulesOf(rules),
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
/** Yet to arrive, or in reserve. @param {Level} level @param {Unit} unit */
export const isAway = (level, unit) => !!unit.reserve || isDue(level, unit);
/** Alive, and on the board. @param {Level} level @param {Unit} unit */
export const isPresent = (level, unit) => isAlive(unit) && !isAway(level, unit);

/** @param {Level} level @param {Unit} unit @returns {{name: string, turns?: number | null}[]} */
export const statusesOf = ({ rules }, { statuses = [] }) =>
  statuses.map((/** @type {any} */ status) => {
    const { name = status, turns = lookUp(rules.statuses, name, 'turns') } = Object(status);
    return { name, turns };
  });

/** @param {Unit} unit */
export const weaponsOf = (unit) => unit.weapons ?? (unit.weapon ? [unit.weapon] : []);
/** @param {Unit} unit */
export const equipped = (unit) =>
  [weaponsOf(unit)[unit.equipped ?? 0], ...weaponsOf(unit)].find((held) => held && held.uses !== 0);

/** @param {Level} level @param {Cell} cell */
export const unitAt = (level, cell) =>
  level.units.find((unit) => isPresent(level, unit) && sameCell(unit, cell));

/** To the API, `1` and `"1"` are the same id. @param {Id | null} [a] @param {Id | null} [b] */
export const sameId = (a, b) => a != null && String(a) === String(b);

/** @param {Id[] | undefined} ids @param {Unit} unit */
export const isAmong = (ids, unit) => !!ids?.some((id) => sameId(id, unit.id));

/** @param {Level} level @param {Id | null | undefined} id */
export const unitWithId = ({ units }, id) => units.find((unit) => sameId(id, unit.id));

/** @param {Level} level @param {string} team */
export const membersOf = (level, team) =>
  level.units.filter((unit) => sameName(unit.team, team) && isPresent(level, unit));

/** The teams that have a unit. @param {Level} level */
export const mannedTeams = (level) =>
  teamsOf(level)
    .map(({ name }) => name)
    .filter((name) => level.units.some(({ team }) => sameName(team, name)));

/** Makes a battle in progress one that has not begun. @param {Level} level */
export function beginAnew(level) {
  delete level.team;
  delete level.acted;
}
