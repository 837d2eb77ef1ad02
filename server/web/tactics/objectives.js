// What wins a level.
import { listed, place, titled } from '../lib/format.js';
import { byCell } from '../lib/grid.js';
import { distinct, sameName } from '../lib/names.js';
import { isAlive, nameOf, sameId, sideOf, teamsOf, unitWithId } from './level.js';

/** @import {Id, Level, Objective, Unit} from './level.js' */

const MOST_NAMED_CELLS = 2;

/** @param {Level} level */
export const sidesOf = (level) => distinct(teamsOf(level).map(({ side }) => side));

/** The sides with a living unit, on the board or yet to arrive. @param {Level} level */
export const livingSides = (level) =>
  distinct(level.units.filter(isAlive).map(({ team }) => sideOf(level, team)));

/** @param {Level} level @param {Objective} objective */
export function describeObjective(level, { side, defeat, reach = [], by, survive }) {
  /** @param {Id[]} ids */
  const names = (ids) =>
    ids
      .map((id) => unitWithId(level, id) ?? { id })
      .map((unit) => nameOf(/** @type {Unit} */ (unit)));
  if (defeat) return `${titled(side)} defeats ${listed(names(defeat))}`;
  if (survive !== undefined) return `${titled(side)} survives round ${survive}`;
  const cells = reach.length > MOST_NAMED_CELLS ? 'a flag' : reach.map(place).join(' or ');
  return `${by ? names(by).join(' or ') : titled(side)} reaches ${cells}`;
}

/** Who has won, after a unit's action or, without one, as the round ends.
 * @param {Level} level @param {Unit} [actor] @returns {{side: string, how: string} | undefined} */
export function findWinner(level, actor) {
  /** @param {Objective} objective */
  function isMet({ side, defeat, reach, by, survive }) {
    if (defeat)
      return !level.units.some((unit) => isAlive(unit) && defeat.some((id) => sameId(id, unit.id)));
    if (!actor) return survive === (level.round ?? 1);
    return (
      isAlive(actor) &&
      sameName(sideOf(level, actor.team), side) &&
      (!by || by.some((id) => sameId(id, actor.id))) &&
      !!byCell(reach)(actor)
    );
  }
  const met = level.objectives?.find(isMet);
  if (met) return { side: met.side, how: describeObjective(level, met) };
  const [side, other] = livingSides(level);
  return other === undefined ? { side, how: 'No foe is left' } : undefined;
}
