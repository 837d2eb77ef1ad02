// What wins a level.
import { listed, place, titled } from '../lib/format.js';
import { distinct } from '../lib/names.js';
import { isAlive, nameOf, sideOf, teamsOf, unitWithId } from './level.js';

/** @import {Id, Level, Objective, Unit} from './level.js' */

const MOST_NAMED_CELLS = 2;

/** @param {Level} level */
export const sidesOf = (level) => distinct(teamsOf(level).map(({ side }) => side));

/** The sides with a living unit, on the board or not. @param {Level} level */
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
