// An action as the API takes and gives it, in words and as marks on the board.
import { place } from '../lib/format.js';
import { cellOf, sameCell } from '../lib/grid.js';
import { nameOf, unitWithId } from './level.js';
import { weaponNames } from './tokens.js';

/** @import {Cell} from '../lib/grid.js' */
/** @import {Id, Level, Unit} from './level.js' */
/**
 * @typedef {Cell & {unit: Id, target?: Id | null, aim?: Cell | null, weapon?: number | null,
 *   item?: number | null, path?: Cell[], odds?: import('./forecast.js').Odds | null}} Action
 */

/** @param {Level} level @param {Action} action */
export const partiesOf = (level, action) => ({
  unit: /** @type {Unit} */ (unitWithId(level, action.unit)),
  target: unitWithId(level, action.target),
});

/** The weapon, if the unit has a choice. @param {Unit} unit @param {number | null} [weapon] */
export function withWeapon(unit, weapon) {
  const names = weaponNames(unit);
  return names.length > 1 && weapon != null ? ` with ${names[weapon]}` : '';
}

/** @param {Level} level Before the action. @param {Action} action */
export function describeAction(level, action) {
  const { unit, target } = partiesOf(level, action);
  const [name, from] = [nameOf(unit), `from ${place(action)}`];
  if (action.aim)
    return `${name} aims at ${place(action.aim)} ${from}${withWeapon(unit, action.weapon)}`;
  if (!target)
    return `${name} ${sameCell(unit, action) ? 'waits at' : 'moves to'} ${place(action)}`;
  if (action.item != null) {
    const item = unit.items?.[action.item].name ?? 'an item';
    return `${name} uses ${item} on ${target === unit ? 'itself' : nameOf(target)} ${from}`;
  }
  return `${name} attacks ${nameOf(target)} ${from}${withWeapon(unit, action.weapon)}`;
}

/** @param {Level} level Before the action. @param {Action} action */
export function arrowsOf(level, action) {
  const { unit, target } = partiesOf(level, action);
  const walk = { kind: 'walk', path: action.path ?? [cellOf(unit), action] };
  const end = action.aim ?? target;
  if (!end || end === unit) return [walk];
  return [walk, { kind: action.item == null ? 'attack' : 'escape', path: [action, cellOf(end)] }];
}
