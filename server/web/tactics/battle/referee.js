// The server rolls each fight and works out each formula, so the page needs to know neither. It is
// asked to simulate one round of a level in which nothing else can happen.
import { cellOf } from '../../lib/grid.js';
import { freeName, without } from '../../lib/names.js';
import { hpOf, membersOf, sameId, weaponsOf } from '../level.js';

/** @import {Steps} from '../../lib/task.js' */
/** @import {Action} from '../actions.js' */
/** @import {Level, Unit} from '../level.js' */

const ONE_ROUND = {
  games: 1,
  max_rounds: 1,
  log: true,
  policies: { player: 'classic', enemy: 'classic' },
};

/** @param {Level} level @param {object[]} units */
const staged = (level, units) => ({ ...without(level, 'teams', 'objectives', 'round'), units });

/** @param {Unit} unit @param {string} team @param {string} behavior */
const cast = (unit, team, behavior) => ({ ...without(unit, 'arrives', 'wakes'), team, behavior });

/** The attacker holds its cell with one weapon and one foe, and `classic` always attacks if it can.
 * @param {Steps} steps @param {Level} level @param {Action} action @param {Unit} unit @param {Unit} target */
export async function rollFight({ call }, level, action, unit, target) {
  const weapon = weaponsOf(unit)[action.weapon ?? 0];
  const attacker = {
    ...without(cast(unit, 'player', 'hold'), 'weapons'),
    ...cellOf(action),
    weapon,
  };
  const duel = staged(level, [attacker, cast(target, 'enemy', 'idle')]);
  duel.rules = { ...level.rules, formulas: { ...level.rules.formulas, regain: 0 } };

  let counterWeapon = 0;
  if (weaponsOf(target).length > 1) {
    const { best } = await call('/v1/tactics/ai-action', { ...duel, unit: unit.id });
    counterWeapon = best.combat?.defender?.weapon ?? 0;
  }
  const seed = Math.floor(Math.random() * 2 ** 32);
  const { log } = await call('/v1/tactics/simulate', { ...duel, ...ONE_ROUND, seed });
  const fight = log?.actions.find((logged) => sameId(logged.unit, unit.id));
  return {
    strikes: fight?.strikes ?? [],
    unitHp: fight?.unit_hp ?? hpOf(unit),
    targetHp: fight?.target_hp ?? hpOf(target),
    counterWeapon,
  };
}

/** The HP of each unit of a team that gains or loses some as its phase begins.
 * @param {Steps} steps @param {Level} level @param {string} team */
export async function askRegaining({ call }, level, team) {
  const { formulas, terrain = {} } = level.rules;
  if (formulas?.regain === undefined && !Object.values(terrain).some(({ heal }) => heal)) return [];
  const members = membersOf(level, team);
  if (members.length === 0) return [];
  // A foe who is yet to arrive keeps the game from being over before it begins.
  const id = freeName(
    'foe',
    members.map((unit) => unit.id),
  );
  const latecomer = { id, team: 'enemy', ...cellOf(members[0]), move: 0, hp: 1, arrives: 2 };
  const units = [...members.map((unit) => cast(unit, 'player', 'idle')), latecomer];
  const { log } = await call('/v1/tactics/simulate', { ...staged(level, units), ...ONE_ROUND });
  return (log?.events ?? []).filter(({ kind }) => kind === 'regains');
}
