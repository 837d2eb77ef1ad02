// The events of `tactics/play`, in words and on a copy of the board. They say all that changes, so
// nothing is worked out here.
import { listed, place } from '../lib/format.js';
import { cellOf, painted } from '../lib/grid.js';
import { sameName } from '../lib/names.js';
import { describeAction, withWeapon } from './actions.js';
import { hpOf, isAmong, isDue, maxHpOf, nameOf, sameId, statusesOf, unitWithId } from './level.js';
import { Terrain } from './terrain.js';
import { statusText } from './tokens.js';

/** @import {Action} from './actions.js' */
/** @import {Id, Level, Unit} from './level.js' */
/** @import {Blow} from './map.js' */
/**
 * @typedef {{kind: string} & Record<string, any>} Event
 * @typedef {Event[]} Beat An action with all that came of it, or one event outside any action.
 */

/** A status that is lost belongs to an action only if an item cured it.
 * @param {Beat} beat @param {Event} event */
const belongsTo = (beat, { kind }) =>
  kind === 'loses'
    ? beat.some((event) => event.kind === 'heals')
    : beat[0].kind === 'moves' && ['strikes', 'heals', 'gains', 'dies'].includes(kind);

/** @param {Event[]} events @returns {Beat[]} */
export function beatsOf(events) {
  /** @type {Beat[]} */
  const beats = [];
  for (const event of events) {
    const last = beats.at(-1);
    if (last && belongsTo(last, event)) last.push(event);
    else beats.push([event]);
  }
  return beats;
}

/** A copy of a position, to show events on. @param {Level} level @returns {Level} */
export const stageOf = (level) => ({
  ...level,
  units: level.units.map((unit) => ({ ...unit, hp: hpOf(unit), max_hp: maxHpOf(unit) })),
});

/** @param {Level} level @param {Id} id */
const nameIn = (level, id) => nameOf(/** @type {Unit} */ (unitWithId(level, id)));

/** The action that a beat tells of, if it tells of one. @param {Beat} beat @returns {Action | undefined} */
export function actionOf([{ kind, unit, path }, ...results]) {
  if (kind !== 'moves') return undefined;
  const own = results.find((event) => event.target !== undefined && sameId(event.unit, unit));
  const counter = results.find((event) => event.kind === 'strikes');
  const { target = counter?.unit, weapon, item } = own ?? /** @type {Partial<Event>} */ ({});
  return { unit, ...cellOf(path.at(-1)), path, target, weapon, item };
}

/** @param {Level} level @param {Event} event @param {boolean} namesTarget */
function describeStrike(level, { unit, target, result, damage, drained }, namesTarget) {
  const whom = namesTarget ? ` ${nameIn(level, target)}` : '';
  const deeds = { miss: `misses${whom}`, hit: `hits${whom} for ${damage}` };
  const deed =
    deeds[/** @type {keyof deeds} */ (result)] ??
    `lands a critical${whom && ` on${whom}`} for ${damage}`;
  return `${nameIn(level, unit)} ${deed}${drained ? ` and drains ${drained}` : ''}`;
}

/** @param {Level} level @param {Event} event */
function describeEvent(level, { kind, unit, target, amount, status, turns, trigger }) {
  if (kind === 'fires') return `Trigger: ${trigger}.`;
  const name = nameIn(level, kind === 'heals' ? target : unit);
  const change = `${amount < 0 ? 'loses' : 'regains'} ${Math.abs(amount)} HP`;
  /** @type {Record<string, string>} */
  const deeds = {
    heals: change,
    regains: change,
    gains: `is ${statusText({ name: status, turns })}`,
    loses: `is no longer ${status}`,
    dies: 'falls',
  };
  return `${name} ${deeds[kind] ?? kind}.`;
}

/** @param {Level} level Before the beat. @param {Beat} beat @returns {string} Empty for a new phase. */
export function describeBeat(level, beat) {
  const action = actionOf(beat);
  if (!action) return beat[0].kind === 'phase' ? '' : describeEvent(level, beat[0]);
  const strikes = beat.filter(({ kind }) => kind === 'strikes');
  const victims = strikes
    .filter(({ unit }) => sameId(unit, action.unit))
    .map(({ target }) => target);
  const names = [...new Set(victims)].map((id) => nameIn(level, id));
  const unit = /** @type {Unit} */ (unitWithId(level, action.unit));
  const deed =
    names.length > 1
      ? `${nameOf(unit)} attacks ${listed(names)} from ${place(action)}${withWeapon(unit, action.weapon)}`
      : describeAction(level, action);
  const blows = strikes.map((strike) => describeStrike(level, strike, names.length > 1));
  const results = beat.slice(1).filter(({ kind, amount }) => kind !== 'strikes' && amount !== 0);
  return [
    `${deed}${blows.length > 0 ? `: ${blows.join(', ')}` : ''}.`,
    ...results.map((event) => describeEvent(level, event)),
  ].join(' ');
}

/** @param {Level} level @param {Event} event */
function showPhase(level, { round, team }) {
  for (const unit of level.units) {
    // Only an event brings a unit on, and none tells how a status counts down.
    if (isDue(level, unit)) unit.arrives = Math.max(unit.arrives ?? 0, round + 1);
    unit.statuses = statusesOf(level, unit).map(({ name }) => ({ name, turns: null }));
  }
  Object.assign(level, { round, team, acted: [] });
}

/** What a trigger's own event does not repeat is read from the trigger.
 * @param {Level} level @param {string} name */
function showTrigger(level, name) {
  const fired = level.triggers?.find((trigger) => sameName(trigger.name, name));
  level.triggers = level.triggers?.filter((trigger) => trigger !== fired);
  for (const cell of fired?.terrain ?? [])
    level.map = painted(level.map, cell, new Terrain(level).symbolOf(cell.to));
  for (const { units, ...changes } of fired?.change ?? []) {
    for (const unit of level.units) if (isAmong(units, unit)) Object.assign(unit, changes);
  }
}

/** @param {Unit} unit @param {number} change @returns {Blow} */
function changeHp(unit, change) {
  unit.hp = hpOf(unit) + change;
  const [kind, sign] = change < 0 ? ['hit', '−'] : ['heal', '+'];
  return { unit: unit.id, kind, text: sign + Math.abs(change) };
}

/** Changes a stage as an event says. @param {Level} level @param {Event} event @returns {Blow[]} */
export function show(level, event) {
  const { kind, result, damage, drained, amount, status, turns } = event;
  const [unit, target] = /** @type {Unit[]} */ (
    [event.unit, event.target].map((id) => unitWithId(level, id))
  );
  if (kind === 'strikes') {
    target.hp = hpOf(target) - damage;
    const text = result === 'miss' ? 'Miss' : `${result === 'hit' ? '' : 'Crit '}−${damage}`;
    return [{ unit: target.id, kind: result, text }, ...(drained ? [changeHp(unit, drained)] : [])];
  }
  if (kind === 'heals' || kind === 'regains')
    return amount ? [changeHp(target ?? unit, amount)] : [];
  if (kind === 'gains' || kind === 'loses') {
    unit.statuses = statusesOf(level, unit).filter(({ name }) => !sameName(name, status));
    if (kind === 'gains') unit.statuses.push({ name: status, turns });
  } else if (kind === 'moves') Object.assign(unit, cellOf(event.path.at(-1)));
  else if (kind === 'arrives') Object.assign(unit, { reserve: false, arrives: undefined });
  else if (kind === 'leaves') unit.reserve = true;
  else if (kind === 'wakes') unit.behavior = 'free';
  else if (kind === 'phase') showPhase(level, event);
  else if (kind === 'fires') showTrigger(level, event.trigger);
  return [];
}
