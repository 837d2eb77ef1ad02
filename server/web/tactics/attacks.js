// The ways in which one unit can attack another, each with its exact fight.
import { byCell, cellOf, sameCell, symbolAt } from '../lib/grid.js';
import { without } from '../lib/names.js';
import { ask } from '../lib/questions.js';
import { geometryOf, weaponsOf } from './level.js';

/** @import {Cell} from '../lib/grid.js' */
/** @import {Level, Unit} from './level.js' */
/** @import {Terrain} from './terrain.js' */
/** @typedef {import('../lib/questions.js').Answer<'/v1/tactics/combat'>} Fight */
/** @typedef {{from: Cell, weapon: number, fight: Fight}} Attack */

/** The API's limits. */
const LONGEST_RANGE = 32;
const MOST_IN_A_BATCH = 1000;

/** Which cells are out of sight of one: those that a weapon of any range could not hit from it.
 * @param {Terrain} terrain @param {Cell} eye @returns {((cell: Cell) => boolean) | undefined} */
export function askHidden(terrain, eye) {
  if (!terrain.blocksSight) return () => false;
  const { rules, map, legend, otherwise } = terrain.level;
  const weapon = { type: 'bow', might: 0, hit: 0, min_range: 1, max_range: LONGEST_RANGE };
  const units = [{ id: 'eye', team: 'player', ...cellOf(eye), move: 0, weapon }];
  const question = { rules, map, legend, otherwise, units, unit: 'eye' };
  const seen = ask('/v1/tactics/move-range', question, { unlisted: true, mayFail: true });
  if (!seen) return undefined;
  const [isSeen, { distance }] = [byCell(seen.attack_tiles), geometryOf(terrain.level)];
  return (cell) => !isSeen(cell) && !sameCell(cell, eye) && distance(cell, eye) <= LONGEST_RANGE;
}

/** A unit as `combat` takes it: with the terrain of a cell, and without its place in the level.
 * @param {Terrain} terrain @param {Unit} unit @param {Cell} cell */
export const fighter = (terrain, unit, cell = unit) => ({
  ...without(unit, 'x', 'y', 'team'),
  terrain: terrain.nameOf(symbolAt(terrain.level.map, cell) ?? ''),
});

/** `combat` takes sight as clear, so a unit that cannot see its foe is told what it cannot target.
 * @param {Unit} unit @param {Unit} foe @returns {Unit} */
const blinded = (unit, foe) => ({
  ...without(unit, 'weapon'),
  weapons: weaponsOf(unit).map((weapon) =>
    weapon.arcs ? weapon : { ...weapon, cannot_target: [foe.type ?? 'infantry'] },
  ),
});

/** Every legal attack from these cells, or nothing while the answers are on their way.
 * @param {Terrain} terrain @param {Unit} unit @param {Unit} target @param {Cell[]} cells
 * @returns {Attack[] | undefined} */
export function askAttacks(terrain, unit, target, cells) {
  if (cells.length === 0) return [];
  const { level } = terrain;
  const isHidden = askHidden(terrain, target);
  if (!isHidden || !terrain.preset) return undefined;
  const tries = cells
    .flatMap((from) => weaponsOf(unit).map((held, weapon) => ({ from, weapon, held })))
    .filter(({ from, held }) => !held.stationary || sameCell(from, unit))
    .filter(({ from, held }) => held.arcs || !isHidden(from))
    .map(({ from, weapon }) => {
      const foe = isHidden(from) && weaponsOf(target).length ? blinded(target, unit) : target;
      const body = JSON.stringify({
        attacker: { ...fighter(terrain, unit, from), use: unit.weapons && weapon },
        defender: fighter(terrain, foe),
        distance: geometryOf(level).distance(from, target),
      });
      return { from: cellOf(from), weapon, body };
    });
  // Most cells give the same fight as some other.
  const bodies = [...new Set(tries.map(({ body }) => body))].slice(0, MOST_IN_A_BATCH);
  const requests = bodies.map((body) => ({
    route: '/v1/tactics/combat',
    body: { rules: level.rules, ...JSON.parse(body) },
  }));
  const responses = ask('/v1/batch', { requests })?.responses;
  return (
    responses &&
    tries.flatMap(({ from, weapon, body }) => {
      const response = responses[bodies.indexOf(body)];
      const fight = /** @type {Fight} */ (response?.body);
      return response?.status === 200 ? [{ from, weapon, fight }] : [];
    })
  );
}

/** The attack least likely to be its last, then that from the safest tile, then the deadliest.
 * @param {Attack[]} attacks @param {(cell: Cell) => number} danger @returns {Attack | undefined} */
export function safest(attacks, danger) {
  /** @param {Attack} attack */
  const faults = ({ from, fight }) => [
    fight.death_probability,
    danger(from),
    -fight.kill_probability,
    fight.defender?.expected_damage ?? 0,
    -fight.attacker.expected_damage,
  ];
  /** @param {Attack} a @param {Attack} b */
  const compare = (a, b) =>
    faults(a)
      .map((fault, i) => fault - faults(b)[i])
      .find((difference) => Math.abs(difference) > 1e-9) ?? 0;
  return attacks.toSorted(compare)[0];
}
