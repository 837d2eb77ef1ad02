// An action as the API's plans and logs give it, in words and as marks on the board.
import { place } from '../lib/format.js';
import { sameCell } from '../lib/grid.js';
import { nameOf, sameId, unitWithId } from './level.js';
import { weaponNames } from './tokens.js';

/** @import {Cell} from '../lib/grid.js' */
/** @import {Id, Level, Unit} from './level.js' */
/** @import {Blow} from './map.js' */
/**
 * @typedef {{unit: Id, result: string, damage: number}} Strike
 * @typedef {Cell & {unit: Id, target: Id | null, weapon?: number | null, item?: number | null,
 *   path?: Cell[], odds?: import('./forecast.js').Odds | null}} Action
 */

/** @param {Level} level @param {Action} action */
export const partiesOf = (level, action) => ({
  unit: /** @type {Unit} */ (unitWithId(level, action.unit)),
  target: unitWithId(level, action.target),
});

/** @param {Level} level Before the action. @param {Action} action */
export function describeAction(level, action) {
  const { unit, target } = partiesOf(level, action);
  const name = nameOf(unit);
  if (!target)
    return `${name} ${sameCell(unit, action) ? 'waits at' : 'moves to'} ${place(action)}`;
  if (action.item != null) {
    const item = unit.items?.[action.item].name ?? 'an item';
    return `${name} uses ${item} on ${target === unit ? 'itself' : nameOf(target)} from ${place(action)}`;
  }
  const weapons = weaponNames(unit);
  const means = weapons.length > 1 ? ` with ${weapons[action.weapon ?? 0]}` : '';
  return `${name} attacks ${nameOf(target)} from ${place(action)}${means}`;
}

/** @param {Level} level @param {Strike[]} strikes */
export const describeStrikes = (level, strikes) =>
  strikes
    .map(({ unit, result, damage }) => {
      const deed =
        { miss: 'misses', hit: `hits for ${damage}` }[result] ?? `lands a critical for ${damage}`;
      return `${nameOf(/** @type {Unit} */ (unitWithId(level, unit)))} ${deed}`;
    })
    .join(', ');

/** @param {Action} action @param {Strike} strike @returns {Blow} */
export const blowOf = ({ unit, target }, { unit: striker, result, damage }) => ({
  unit: sameId(striker, unit) ? (target ?? unit) : unit,
  kind: result,
  text: { miss: 'Miss', hit: `−${damage}` }[result] ?? `Crit −${damage}`,
});

/** @param {Id} unit @param {number} change In HP. @returns {Blow} */
export const healing = (unit, change) =>
  change < 0
    ? { unit, kind: 'hit', text: `−${-change}` }
    : { unit, kind: 'heal', text: `+${change}` };

/** @param {Level} level Before the action. @param {Action} action */
export function arrowsOf(level, action) {
  const { unit, target } = partiesOf(level, action);
  const walk = { kind: 'walk', path: action.path ?? [{ x: unit.x, y: unit.y }, action] };
  if (!target || target === unit) return [walk];
  return [
    walk,
    {
      kind: action.item == null ? 'attack' : 'escape',
      path: [action, { x: target.x, y: target.y }],
    },
  ];
}

/** A weapon that attacks moves to the front of its unit's list. @param {Unit} unit @param {number} index */
export function equip({ weapons }, index) {
  weapons?.unshift(...weapons.splice(index, 1));
}
