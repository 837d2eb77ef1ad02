// One game of a study, as `tactics/play` tells it, action by action.
import { titled } from '../../lib/format.js';
import { ask, noAnswer } from '../../lib/questions.js';
import { card, verdict } from '../../ui/cards.js';
import { actions, button, fields, numberField, stepper } from '../../ui/controls.js';
import { arrowsOf, partiesOf } from '../actions.js';
import { spelledOut } from '../catalog.js';
import { actionOf, beatsOf, describeBeat, show, stageOf } from '../events.js';
import { turnStrip } from '../initiative.js';
import { position } from '../level.js';
import { logView, roundAt } from '../log.js';

/** @import {Beat} from '../events.js' */
/** @import {Level} from '../level.js' */
/** @import {Run, Study} from './studies.js' */

/** Games count from 1 here. @type {{run: Run, game: number | undefined, step: number} | undefined} */
let watched;

/** The first game after this one that was not won. @param {Run} run */
export const nextLoss = ({ outcomes = '' }, game = 0) => {
  const index = outcomes.slice(game).search(/[LD]/);
  return index < 0 ? undefined : game + index + 1;
};

/** @param {Run} run @param {number | undefined} game */
export const watch = (run, game) => (watched = { run, game, step: 0 });

/** The board after the first steps of a game, with the last of them marked, and their log.
 * @param {Level} start @param {Beat[]} beats @param {number} step */
function frame(start, beats, step) {
  const level = stageOf(start);
  /** @type {import('../log.js').Entry[]} */
  const log = [];
  /** @type {import('../map.js').Marks} */
  let marks = {};
  let [told, heading, text] = [0, '', 'The game begins.'];
  for (const [i, beat] of beats.entries()) {
    const words = describeBeat(level, beat);
    if (words && ++told > step) break;
    const round = roundAt(level, beats, i);
    if (round !== heading) log.unshift({ text: (heading = round), isRound: true });
    const action = actionOf(beat);
    const marked = action && { ...partiesOf(level, action), arrows: arrowsOf(level, action) };
    const blows = beat.flatMap((event) => show(level, event));
    if (!words) continue;
    log.unshift({ unit: beat[0].unit, text: words });
    [marks, text] = [{ ...marked, blows }, `${round}: ${words}`];
  }
  return { level, log, marks, text };
}

/** It lasts only as long as the level is the one that was played.
 * @param {Study | undefined} study @param {number | undefined} time_limit_ms
 * @returns {import('../doc.js').Screen | undefined} */
export function replayScreen(study, time_limit_ms) {
  if (watched && !study?.runs.includes(watched.run)) watched = undefined;
  const progress = watched;
  if (!study || !progress) return undefined;
  const { question } = study;
  const { run } = progress;
  const { seed, effort, max_rounds, first_game = 0, round = 1 } = question;
  const game = Math.max(1, Math.round(progress.game ?? 1));
  const reply = ask('/v1/tactics/play', {
    ...position(question),
    policies: run.report?.policies,
    effort,
    seed,
    game: first_game + game - 1,
    last_round: max_rounds && round + max_rounds - 1,
    time_limit_ms,
  });
  const start = spelledOut(question);
  reply?.state.units.forEach(({ initiative }, i) => (start.units[i].initiative = initiative));
  const beats = beatsOf(reply?.events ?? []);
  const last = beats.filter(([{ kind }]) => kind !== 'phase').length;
  const step = Math.min(progress.step, last);
  const { level, log, marks, text } = frame(start, beats, step);
  const result = reply?.winner
    ? `${titled(reply.winner)} wins`
    : reply?.over
      ? 'It is a draw'
      : 'Time ran out here';
  const brief = !reply ? noAnswer() : step === last ? `${text} ${result}.` : text;
  const next = nextLoss(run, game);
  return {
    level,
    marks,
    hint: `Game ${game} of the ${run.policy} player.`,
    brief,
    below: logView(level, log),
    orders: stepper('Action of the game', step, last, (value) => (progress.step = value)),
    cards: card(
      'Replay',
      fields(numberField('Game', progress.game, (value) => watch(run, value))),
      verdict(brief),
      turnStrip(level, marks.unit),
      actions(
        button('Next lost game', () => watch(run, next), { disabled: !next }),
        button('Back to the report', () => (watched = undefined)),
      ),
    ),
  };
}
