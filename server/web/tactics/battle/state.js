// A battle in play, as plain data that is saved at every step.
import { sameName, without } from '../../lib/names.js';
import { spelledOut } from '../catalog.js';
import { isAmong, mannedTeams, membersOf, position, teamsOf } from '../level.js';

/** @import {Action} from '../actions.js' */
/** @import {Id, Level} from '../level.js' */
/**
 * @typedef {object} Battle
 * @property {Level} level The position, as `tactics/play` last gave it.
 * @property {string} began The level as it was, as JSON.
 * @property {string} player The team that the user plays.
 * @property {string} policy That of the other teams.
 * @property {number} seed
 * @property {Id[]} [waiting] Absent until the server has seen the position.
 * @property {Action} [order] The user's, until it has been carried out.
 * @property {'wait' | 'ai'} [finish] How the user's other units end this phase.
 * @property {number} [lastRound] Where the others' play will stop, if it has not come back to the user.
 * @property {boolean} [isUnderWay] Whether the user has given an order.
 * @property {{side?: string | null}} [winner] Once it is over. A draw has no side.
 * @property {import('../log.js').Entry[]} log Newest first.
 * @property {import('../map.js').Blow[]} blows Those of the last action.
 */

const newSeed = () => Math.floor(Math.random() * 2 ** 31);

/** @param {Level} level */
export const beginning = (level) => JSON.stringify(position(level));

/** @param {Level} setup @param {Partial<Battle>} [last] The battle whose settings it keeps. @returns {Battle} */
export function newBattle(setup, { player = 'player', policy = 'search' } = {}) {
  const teams = mannedTeams(spelledOut(setup));
  return {
    level: structuredClone(position(spelledOut(setup))),
    began: beginning(setup),
    player: teams.find((name) => sameName(name, player)) ?? teams[0],
    policy,
    seed: newSeed(),
    log: [],
    blows: [],
  };
}

/** A battle that release 1.1 stored has the phase beside its level, and no seed.
 * @param {Battle & {phase: number, hasRegained: boolean, acted: Id[]}} stored @returns {Battle} */
export function upgraded(stored) {
  const { level, phase, hasRegained, acted } = stored;
  // A phase that has yet to begin is the end of the one before, or the start of the round.
  const team = teamsOf(level)[hasRegained ? phase : phase - 1]?.name;
  const done =
    team && membersOf(level, team).filter((unit) => !hasRegained || isAmong(acted, unit));
  return {
    ...without(stored, 'phase', 'acted', 'hasRegained'),
    level: done ? { ...level, team, acted: done.map(({ id }) => id) } : level,
    seed: newSeed(),
  };
}

/** @param {Battle} battle */
const isPlayersPhase = ({ level, player }) => sameName(level.team, player);

/** The units that may act now. @param {Battle} battle */
export const readyUnits = ({ level, waiting }) =>
  level.units.filter((unit) => isAmong(waiting, unit));

/** @param {Battle} battle */
export const awaitsPlayer = (battle) =>
  !!battle.waiting && isPlayersPhase(battle) && !(battle.winner || battle.order || battle.finish);
