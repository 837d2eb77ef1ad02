// Plays a battle on until the user has a move. Each step starts from the battle's data alone, and
// changes it all at once, so that a reload or a failed call can take it up anywhere.
import { cellOf, sameCell } from '../../lib/grid.js';
import { blowOf, describeAction, describeStrikes, equip, healing, partiesOf } from '../actions.js';
import { doc } from '../doc.js';
import { hpOf, isAlive, maxHpOf, membersOf, nameOf, sameId, unitWithId } from '../level.js';
import { findWinner } from '../objectives.js';
import { weaponName } from '../tokens.js';
import { askRegaining, rollFight } from './referee.js';
import { awaitsPlayer, endPhase, readyUnits, record, teamInPlay, wear } from './state.js';

/** @import {Steps} from '../../lib/task.js' */
/** @import {Action} from '../actions.js' */
/** @import {Level, Unit} from '../level.js' */
/** @import {Blow} from '../map.js' */
/** @import {Battle} from './state.js' */

/** Long enough to follow by eye. */
const MOVE_MS = 400;
const STRIKE_MS = 550;

/** What the board shows while an action that is already decided plays out.
 * @type {WeakMap<Battle, {level: Level, unit: Unit, target?: Unit, blows: Blow[]}>} */
export const showing = new WeakMap();

/** @param {Battle} battle @param {Steps} steps */
async function regain(battle, steps) {
  const events = await askRegaining(steps, battle.level, teamInPlay(battle));
  const blows = events.map((event) => {
    const unit = /** @type {Unit} */ (unitWithId(battle.level, event.unit));
    const change = event.hp - hpOf(unit);
    unit.hp = event.hp;
    record(
      battle,
      unit,
      `${nameOf(unit)} ${change < 0 ? 'loses' : 'regains'} ${Math.abs(change)} HP.`,
    );
    return healing(unit.id, change);
  });
  battle.hasRegained = true;
  if (blows.length > 0) battle.blows = blows;
  doc.amend();
  if (blows.length > 0) await steps.pause(STRIKE_MS);
}

/** @param {Action} action @param {Unit} unit @param {Unit} friend */
function useItem(action, unit, friend) {
  const item = /** @type {import('../level.js').Item} */ (unit.items?.[action.item ?? 0]);
  const gain = Math.min(item.heal, maxHpOf(friend) - hpOf(friend));
  friend.hp = hpOf(friend) + gain;
  if (item.uses) item.uses--;
  return { blows: [healing(friend.id, gain)], losses: [-gain], text: `: +${gain} HP.` };
}

/** @param {Steps} steps @param {Level} level @param {Action} action @param {Unit} unit @param {Unit} target */
async function fight(steps, level, action, unit, target) {
  const { strikes, unitHp, targetHp, counterWeapon } = await rollFight(
    steps,
    level,
    action,
    unit,
    target,
  );
  [unit.hp, target.hp] = [unitHp, targetHp];
  const broken = [
    wear(level, unit, action.weapon ?? 0, strikes),
    wear(level, target, counterWeapon, strikes),
  ];
  equip(unit, action.weapon ?? 0);
  const news = [unit, target].map((each, i) => {
    if (!isAlive(each)) return ` ${nameOf(each)} falls.`;
    return broken[i] ? ` ${nameOf(each)}’s ${weaponName(broken[i])} breaks.` : '';
  });
  return {
    blows: strikes.map((strike) => blowOf(action, strike)),
    losses: strikes.map(({ result, damage }) => (result === 'miss' ? 0 : damage)),
    text: `: ${describeStrikes(level, strikes) || 'no strike'}.${news.join('')}`,
  };
}

/** @param {Battle} battle @param {Steps} steps @param {Action} action */
async function act(battle, steps, action) {
  const { level } = battle;
  const { unit, target } = partiesOf(level, action);
  const before = { ...level, units: structuredClone(level.units) };
  const { blows, losses, text } = !target
    ? { blows: [], losses: [], text: '.' }
    : action.item != null
      ? useItem(action, unit, target)
      : await fight(steps, level, action, unit, target);
  const moves = !sameCell(unit, action);
  Object.assign(unit, cellOf(action));
  battle.acted.push(unit.id);
  record(battle, unit, describeAction(before, action) + text);
  Object.assign(battle, { order: undefined, winner: findWinner(level, unit) });
  if (moves || target) battle.blows = blows;
  doc.amend();

  const scene = { level: before, ...partiesOf(before, action), blows: /** @type {Blow[]} */ ([]) };
  Object.assign(scene.unit, cellOf(action));
  showing.set(battle, scene);
  if (moves) await steps.pause(MOVE_MS);
  for (const [i, blow] of blows.entries()) {
    const struck = /** @type {Unit} */ (unitWithId(before, blow.unit));
    struck.hp = Math.max(0, hpOf(struck) - losses[i]);
    scene.blows.push(blow);
    await steps.pause(STRIKE_MS);
  }
  showing.delete(battle);
}

/** @param {Battle} battle @param {Steps} steps */
async function followPlan(battle, steps) {
  const { level, policy } = battle;
  const team = teamInPlay(battle);
  const acted = battle.acted.filter((id) =>
    membersOf(level, team).some((unit) => sameId(unit.id, id)),
  );
  const { actions } = await steps.call('/v1/tactics/ai-turn', { ...level, team, acted, policy });
  for (const action of actions) {
    await act(battle, steps, action);
    // The rest of the plan did not know how this fight would end.
    if (battle.winner || (action.target !== null && action.item == null)) return;
  }
  battle.acted.push(...readyUnits(battle).map(({ id }) => id));
}

/** @param {Battle} battle @param {Steps} steps */
export async function playOn(battle, steps) {
  while (!battle.winner && !awaitsPlayer(battle)) {
    const [next] = readyUnits(battle);
    if (!battle.hasRegained) await regain(battle, steps);
    else if (battle.order) await act(battle, steps, battle.order);
    else if (!next) endPhase(battle);
    else if (battle.finish === 'wait')
      await act(battle, steps, { unit: next.id, ...cellOf(next), target: null });
    else await followPlan(battle, steps);
    doc.amend();
  }
}
