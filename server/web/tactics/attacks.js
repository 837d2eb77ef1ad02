// The attacks open to a unit, with the chance that it dies of each, and the choice among them.
import { byCell, cellOf, sameCell, symbolAt } from '../lib/grid.js';
import { without } from '../lib/names.js';
import { ask } from '../lib/questions.js';
import { areFoes, geometryOf, position, unitWithId } from './level.js';

/** @import {Cell} from '../lib/grid.js' */
/** @import {Level, Unit} from './level.js' */
/** @import {Terrain} from './terrain.js' */
/**
 * @typedef {import('../lib/exchange.js').Schemas['CombatReply']} Fight
 * @typedef {NonNullable<import('../lib/questions.js').Answer<'/v1/tactics/threat-map'>['attacks']>[number]} Attack
 */

/** The API's limit. */
const LONGEST_RANGE = 32;
const MOST_COMPARED = 12;

/** Which cells are out of sight of one: those that a weapon of any range could not hit from it.
 * @param {Terrain} terrain @param {Cell} eye @returns {((cell: Cell) => boolean) | undefined} */
export function askHidden(terrain, eye) {
  if (!terrain.blocksSight) return () => false;
  const { rules, map, legend, otherwise } = terrain.level;
  const weapon = { type: 'bow', might: 0, hit: 0, min_range: 1, max_range: LONGEST_RANGE };
  const units = [{ id: 'eye', team: 'player', ...cellOf(eye), move: 0, initiative: 0, weapon }];
  const question = { rules, map, legend, otherwise, units, unit: 'eye' };
  const seen = ask('/v1/tactics/move-range', question, { unlisted: true, mayFail: true });
  if (!seen) return undefined;
  const [isSeen, { distance }] = [byCell(seen.attack_tiles), geometryOf(terrain.level)];
  return (cell) => !isSeen(cell) && !sameCell(cell, eye) && distance(cell, eye) <= LONGEST_RANGE;
}

/** A unit as `combat` takes it: with the terrain of a cell, and without its place in the level.
 * @param {Terrain} terrain @param {Unit} unit @param {Cell} cell */
export const fighter = (terrain, unit, cell = unit) => ({
  ...without(unit, 'x', 'y', 'team', 'goal'),
  terrain: terrain.nameOf(symbolAt(terrain.level.map, cell) ?? ''),
});

/** Every attack open to a unit, or only those on one foe.
 * @param {Level} level @param {Unit} unit @param {Unit} [foe] @returns {Attack[] | undefined} */
export const askAttacks = (level, unit, foe) =>
  ask('/v1/tactics/threat-map', {
    ...position(level),
    unit: unit.id,
    attacks: true,
    target: foe?.id,
  })?.attacks;

/** @param {Unit} unit @param {Attack} attack @returns {import('./actions.js').Action} */
export const actionFor = (unit, { x, y, target, aim, weapon }) => ({
  unit: unit.id,
  x,
  y,
  ...(aim ? { aim } : { target }),
  weapon,
});

/** Those with the least of the first fault, then of the second, and so on.
 * @template T @param {T[]} items @param {((item: T) => number)[]} faults */
const least = (items, ...faults) =>
  faults.reduce((left, fault) => {
    const lowest = Math.min(...left.map(fault));
    return left.filter((item) => fault(item) < lowest + 1e-9);
  }, items);

/** The attacks that the unit is likeliest to outlive, and of those the deadliest. @param {Attack[]} attacks */
export const safest = (attacks) =>
  least(
    attacks,
    (attack) => attack.death_probability,
    (attack) => -attack.kill_probability,
  );

/** The safest attack with its fight. Among equals, it is the one that trades HP best.
 * @param {Level} level @param {Unit} unit @param {Attack[]} attacks At least one.
 * @returns {{attack: Attack, fight?: Fight} | undefined} Nothing while the answer is on its way. */
export function askBest(level, unit, attacks) {
  const equals = safest(attacks).slice(0, MOST_COMPARED);
  const requests = equals.map((attack) => ({
    route: '/v1/tactics/combat',
    body: { ...position(level), action: actionFor(unit, attack) },
  }));
  const responses = ask('/v1/batch', { requests })?.responses;
  if (!responses) return undefined;
  /** @param {Fight} fight @returns {number} */
  const dealt = ({ victims, attacker }) =>
    victims?.reduce((sum, each) => {
      const isFoe = areFoes(level, unit, /** @type {Unit} */ (unitWithId(level, each.unit)));
      return sum + (isFoe ? 1 : -1) * dealt(each);
    }, 0) ??
    attacker?.expected_damage ??
    0;
  const fought = equals
    .map((attack, i) => ({ attack, fight: /** @type {Fight} */ (responses[i].body) }))
    .filter((_, i) => responses[i].status === 200);
  const [best] = least(
    fought,
    ({ fight }) => fight.defender?.expected_damage ?? 0,
    ({ fight }) => -dealt(fight),
  );
  return best ?? { attack: equals[0] };
}
