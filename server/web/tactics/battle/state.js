// A battle in play, as plain data that is saved at every step, and the rules that need no solver.
import { cellOf } from '../../lib/grid.js';
import { sameName } from '../../lib/names.js';
import {
  areFoes,
  geometryOf,
  hpOf,
  isAlive,
  isPresent,
  mannedTeams,
  maxHpOf,
  membersOf,
  nameOf,
  position,
  sameId,
  teamsOf,
  unitAt,
  weaponsOf,
} from '../level.js';
import { findWinner } from '../objectives.js';
import { isMagical } from '../vocabulary.js';

/** @import {Cell} from '../../lib/grid.js' */
/** @import {Action, Strike} from '../actions.js' */
/** @import {Id, Level, Unit} from '../level.js' */
/**
 * @typedef {object} Battle
 * @property {Level} level As it stands now.
 * @property {string} began The level as it was, as JSON.
 * @property {string} player The team that the user plays.
 * @property {string} policy That of the other teams.
 * @property {number} phase The index of the team whose phase it is.
 * @property {boolean} hasRegained Whether the phase has had its start.
 * @property {Id[]} acted
 * @property {Action} [order] The user's, until it has been carried out.
 * @property {'wait' | 'ai'} [finish] How the user's other units end this phase.
 * @property {boolean} [isUnderWay] Whether the user has given an order.
 * @property {{side?: string, how: string}} [winner]
 * @property {{unit: Id, text: string}[]} log Newest first.
 * @property {import('../map.js').Blow[]} blows Those of the last action.
 */

const MOST_LOGGED = 100;

/** @param {Level} setup @param {Partial<Battle>} [last] The battle whose settings it keeps. @returns {Battle} */
export function newBattle(setup, { player = 'player', policy = 'search' } = {}) {
  const level = structuredClone(position(setup));
  for (const unit of level.units) Object.assign(unit, { hp: hpOf(unit), max_hp: maxHpOf(unit) });
  const teams = mannedTeams(level);
  const battle = {
    level,
    began: JSON.stringify(position(setup)),
    player: teams.find((name) => sameName(name, player)) ?? teams[0],
    policy,
    phase: 0,
    hasRegained: false,
    acted: [],
    log: [],
    blows: [],
  };
  beginRound(battle, level.round ?? 1);
  return battle;
}

/** @param {Battle} battle */
export const teamInPlay = ({ level, phase }) => teamsOf(level)[phase].name;

/** @param {Battle} battle */
export const isPlayersPhase = (battle) => sameName(teamInPlay(battle), battle.player);

/** The units that have yet to act in this phase. @param {Battle} battle */
export const readyUnits = (battle) =>
  membersOf(battle.level, teamInPlay(battle)).filter(
    (unit) => !battle.acted.some((id) => sameId(id, unit.id)),
  );

/** Even with no unit left, the user's phase waits for them: a stand-off would never end.
 * @param {Battle} battle */
export const awaitsPlayer = (battle) =>
  isPlayersPhase(battle) &&
  battle.hasRegained &&
  !(battle.winner || battle.order || battle.finish) &&
  (readyUnits(battle).length > 0 || battle.acted.length === 0);

/** @param {Battle} battle @param {Unit} unit @param {string} text */
export function record(battle, unit, text) {
  battle.log = [{ unit: unit.id, text }, ...battle.log].slice(0, MOST_LOGGED);
}

/** Those who are due appear in their order. One whose cell is taken waits another round.
 * @param {Battle} battle @param {number} round */
function beginRound(battle, round) {
  const { level } = battle;
  const due = level.units.filter(
    (unit) => isAlive(unit) && unit.arrives === round && round > (level.round ?? 1),
  );
  for (const unit of due) unit.arrives = round + 1;
  level.round = round;
  for (const unit of due) {
    if (unitAt(level, unit)) continue;
    unit.arrives = round;
    record(battle, unit, `${nameOf(unit)} arrives.`);
  }
}

/** @param {Battle} battle */
export function endPhase(battle) {
  const { level } = battle;
  const phase = (battle.phase + 1) % teamsOf(level).length;
  if (phase === 0) battle.winner = findWinner(level);
  if (battle.winner) return;
  if (phase === 0) beginRound(battle, (level.round ?? 1) + 1);
  Object.assign(battle, { phase, hasRegained: false, acted: [], finish: undefined });
}

/** A strike that lands costs a use, and so does a magical one that misses.
 * @param {Level} level @param {Unit} unit @param {number} index @param {Strike[]} strikes */
export function wear(level, unit, index, strikes) {
  const weapon = weaponsOf(unit)[index];
  if (!weapon?.uses) return undefined;
  const costly = strikes.filter(
    ({ unit: id, result }) =>
      sameId(id, unit.id) && (result !== 'miss' || isMagical(level, weapon.type)),
  );
  weapon.uses = Math.max(0, weapon.uses - costly.length);
  return weapon.uses === 0 ? weapon : undefined;
}

/** What a unit could do with its items from a cell.
 * @param {Level} level @param {Unit} unit @param {Cell} cell @returns {Action[]} */
export function itemActions(level, unit, cell) {
  const hurt = level.units.filter(
    (other) =>
      isPresent(level, other) && !areFoes(level, unit, other) && hpOf(other) < maxHpOf(other),
  );
  return (unit.items ?? []).flatMap(({ uses, min_range = 0, max_range = min_range }, item) =>
    hurt
      .filter((friend) => {
        const distance = friend === unit ? 0 : geometryOf(level).distance(cell, friend);
        return uses !== 0 && min_range <= distance && distance <= max_range;
      })
      .map((friend) => ({ unit: unit.id, ...cellOf(cell), target: friend.id, item })),
  );
}
