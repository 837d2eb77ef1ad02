// Has the server play a battle on until the user has a move. Each step starts from the battle's data
// alone, and changes it all at once, so that a reload or a failed call can take it up anywhere.
import { readGrid } from '../../lib/grid.js';
import { sameName, withoutNulls } from '../../lib/names.js';
import { partiesOf } from '../actions.js';
import { doc } from '../doc.js';
import { actionOf, beatsOf, describeBeat, show, stageOf } from '../events.js';
import { nameOf, sameId, sideOf, teamsOf, weaponsOf } from '../level.js';
import { roundAt } from '../log.js';
import { replaceName } from '../references.js';
import { weaponName } from '../tokens.js';
import { awaitsPlayer } from './state.js';

/** @import {Steps} from '../../lib/task.js' */
/** @import {Beat} from '../events.js' */
/** @import {Level, Unit} from '../level.js' */
/** @import {Blow} from '../map.js' */
/** @import {Entry} from '../log.js' */
/** @import {Battle} from './state.js' */

/** Long enough to follow by eye. */
const MOVE_MS = 400;
const STRIKE_MS = 550;
/** The second half of a double click must not command the next unit. */
const DOUBLE_CLICK_MS = 400;
/** A stand-off among the others is drawn after so many rounds with no phase for the user. */
const UNWATCHED_ROUNDS = 30;

/** What the board shows while events that are already decided play out.
 * @type {WeakMap<Battle, {level: Level, unit?: Unit, target?: Unit, blows: Blow[], unseen: number}>} */
export const showing = new WeakMap();

/** A policy for a team also plays the side of that name, so the user's side must be named for no other.
 * @param {Battle} battle */
function setSideApart({ level, player }) {
  const side = sideOf(level, player);
  if (sameName(side, player) || !teamsOf(level).some(({ name }) => sameName(name, side))) return;
  level.teams = teamsOf(level);
  replaceName(level, 'side', side, `${side}_side`);
}

/** @param {Battle} battle @param {Steps} steps */
async function nextQuestion(battle, { call }) {
  const { level, waiting, order, finish, player, policy, seed } = battle;
  if (!waiting) return {};
  if (order) return { actions: [order] };
  if (finish === 'wait') return { actions: [{ end: true }] };
  if (finish === 'ai') {
    // A policy would go on into the user's next phase, if no other team acts in between.
    const { actions } = await call('/v1/tactics/ai-turn', { ...level, policy, seed });
    return { actions: [actions[0] ?? { end: true }] };
  }
  setSideApart(battle);
  const others = teamsOf(level).filter(({ name }) => !sameName(name, player));
  const planned = [
    ...level.units.map(({ arrives }) => arrives),
    ...(level.objectives ?? []).map(({ survive }) => survive),
  ];
  battle.lastRound ??=
    Math.max(level.round ?? 1, ...planned.map((round) => round ?? 0)) + UNWATCHED_ROUNDS;
  return {
    policies: Object.fromEntries(others.map(({ name }) => [name, policy])),
    last_round: battle.lastRound,
  };
}

/** The weapons that struck their last in a beat.
 * @param {Beat[]} beats @param {number} index @param {Level} after */
function breakages(beats, index, after) {
  return after.units.flatMap((unit) =>
    weaponsOf(unit).flatMap((held, i) => {
      /** @param {Beat} beat */
      const strikes = (beat) =>
        beat.some((event) => sameId(event.unit, unit.id) && event.weapon === i);
      const breaks = held.uses === 0 && beats.findLastIndex(strikes) === index;
      return breaks ? [` ${nameOf(unit)}’s ${weaponName(held)} breaks.`] : [];
    }),
  );
}

/** The entries of the log for each beat, and the last blows.
 * @param {Battle} battle @param {Beat[]} beats @param {Level} after */
function narrate(battle, beats, after) {
  const stage = stageOf(battle.level);
  let { blows } = battle;
  let heading = battle.log.find(({ isRound }) => isRound)?.text;
  const entries = beats.map((beat, i) => {
    /** @type {Entry[]} */
    const own = [];
    const round = roundAt(stage, beats, i);
    if (round !== heading) own.push({ text: (heading = round), isRound: true });
    const text = describeBeat(stage, beat) + breakages(beats, i, after).join('');
    if (text) own.push({ unit: beat[0].unit, text });
    const dealt = beat.flatMap((event) => show(stage, event));
    if (dealt.length > 0 || beat[0].path?.length > 1) blows = dealt;
    return own;
  });
  return { entries, blows };
}

/** @param {Battle} battle @param {Steps} steps @param {Level} before @param {Beat[]} beats
 * @param {Entry[][]} entries */
async function playOut(battle, steps, before, beats, entries) {
  const level = stageOf(before);
  let unseen = entries.flat().length;
  for (const [i, beat] of beats.entries()) {
    unseen -= entries[i].length;
    const action = actionOf(beat);
    const blows = /** @type {Blow[]} */ ([]);
    showing.set(battle, { level, ...(action && partiesOf(level, action)), blows, unseen });
    for (const event of beat) {
      const dealt = show(level, event);
      blows.push(...dealt);
      if (dealt.length > 0) await steps.pause(STRIKE_MS);
      else if (event.path?.length > 1) await steps.pause(MOVE_MS);
    }
  }
  showing.delete(battle);
}

/** @param {Battle} battle @param {Steps} steps */
async function step(battle, steps) {
  const question = await nextQuestion(battle, steps);
  const { level: before, seed } = battle;
  const reply = await steps.call('/v1/tactics/play', { ...before, ...question, seed });
  /** @type {Level} */
  const level = { ...before, ...withoutNulls(reply.state) };
  level.map = readGrid(level.map, Object.keys(level.legend ?? {}));
  const beats = beatsOf(reply.events);
  const { entries, blows } = narrate(battle, beats, level);
  Object.assign(battle, {
    level,
    blows,
    waiting: reply.waiting,
    winner: reply.over ? { side: reply.winner } : undefined,
    log: [...entries.flat().reverse(), ...battle.log],
    // A stored order outlasts the call that only finds out who is waiting.
    ...(battle.waiting && { order: undefined }),
  });
  if (reply.over || beats.some(([{ kind }]) => kind === 'phase')) battle.finish = undefined;
  if (reply.complete) battle.lastRound = undefined;
  doc.amend();
  await playOut(battle, steps, before, beats, entries);
}

/** @param {Battle} battle @param {Steps} steps */
export async function playOn(battle, steps) {
  const calm = new Promise((resolve) =>
    setTimeout(resolve, battle.isUnderWay ? DOUBLE_CLICK_MS : 0),
  );
  while (!battle.winner && !awaitsPlayer(battle)) await step(battle, steps);
  await calm;
}
