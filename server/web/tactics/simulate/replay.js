// One game of a run, action by action.
import { titled } from '../../lib/format.js';
import { cellOf } from '../../lib/grid.js';
import { ask, noAnswer } from '../../lib/questions.js';
import { card, verdict } from '../../ui/cards.js';
import { actions, button, fields, numberField, stepper } from '../../ui/controls.js';
import {
  arrowsOf,
  blowOf,
  describeAction,
  describeStrikes,
  healing,
  partiesOf,
} from '../actions.js';
import { hpOf, isDue, maxHpOf, unitWithId } from '../level.js';

/** @import {Level} from '../level.js' */
/** @import {Run} from './runs.js' */
/** @typedef {NonNullable<import('../../lib/questions.js').Answer<'/v1/tactics/simulate'>['log']>} Log */

/** @type {{run: Run, game: number | undefined, step: number} | undefined} */
let watched;

/** @param {Run} run */
export const watch = (run) => (watched = { run, game: 1, step: 0 });

/** The board after the first actions of a game, and the last of them in words and marks.
 * @param {Level} start @param {Log} log @param {number} step */
function frame(start, log, step) {
  const level = structuredClone(start);
  for (const unit of level.units) unit.max_hp = maxHpOf(unit);
  let text = 'The game begins.';
  /** @type {import('../map.js').Marks} */
  let marks = {};
  const due = new Set(level.units.filter((unit) => isDue(level, unit)));
  log.actions.slice(0, step).forEach((action, i) => {
    level.round = action.round;
    const blows = [];
    for (const event of log.events.filter(({ before }) => before === i)) {
      const unit = unitWithId(level, event.unit);
      if (!unit) continue;
      if (event.kind === 'regains') blows.push(healing(unit.id, event.hp - hpOf(unit)));
      else due.delete(unit);
      unit.hp = event.hp;
    }
    // One whose cell is taken arrives late.
    for (const unit of due) unit.arrives = Math.max(unit.arrives ?? 0, action.round + 1);
    const { unit, target } = partiesOf(level, action);
    const strikes = describeStrikes(level, action.strikes);
    text = `Round ${action.round}: ${describeAction(level, action)}${strikes && `: ${strikes}`}.`;
    blows.push(...action.strikes.map((strike) => blowOf(action, strike)));
    if (target && action.item != null)
      blows.push(healing(target.id, (action.target_hp ?? 0) - hpOf(target)));
    marks = { unit, target, blows, arrows: arrowsOf(level, action) };
    Object.assign(unit, cellOf(action), { hp: action.unit_hp });
    if (target) target.hp = action.target_hp ?? target.hp;
  });
  return { level, text, marks };
}

/** @param {Run | undefined} run @param {number | undefined} timeLimit
 * @returns {import('../doc.js').Screen | undefined} */
export function replayScreen(run, timeLimit) {
  const progress = watched;
  if (!run || progress?.run !== run) return undefined;
  const game = Math.max(1, Math.round(progress.game ?? 1));
  const first_game = (run.question.first_game ?? 0) + game - 1;
  const question = { ...run.question, games: 1, first_game, log: true, time_limit_ms: timeLimit };
  const log = ask('/v1/tactics/simulate', question)?.log;
  const last = log?.actions.length ?? 0;
  const step = Math.min(progress.step, last);
  const { level, text, marks } = log
    ? frame(run.question, log, step)
    : { level: run.question, text: noAnswer(), marks: {} };
  const ending =
    log && step === last ? ` ${log.winner ? `${titled(log.winner)} wins` : 'It is a draw'}.` : '';
  return {
    level,
    marks,
    hint: 'The same seed gives the same game.',
    brief: text + ending,
    orders: stepper('Action of the game', step, last, (value) => (progress.step = value)),
    cards: card(
      'Replay',
      fields(
        numberField('Game', progress.game, (value) =>
          Object.assign(progress, { game: value, step: 0 }),
        ),
      ),
      verdict(text + ending),
      actions(button('Back to the report', () => (watched = undefined))),
    ),
  };
}
