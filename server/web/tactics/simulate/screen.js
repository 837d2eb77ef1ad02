// Who wins this level, how often, and how?
import { h } from '../../lib/dom.js';
import { counted, grouped, titled } from '../../lib/format.js';
import { lookUp, put } from '../../lib/names.js';
import { ask, mention } from '../../lib/questions.js';
import { card, note, verdict } from '../../ui/cards.js';
import { actions, button, fields, selectField } from '../../ui/controls.js';
import { Form } from '../../ui/form.js';
import { doc } from '../doc.js';
import { isSound } from '../faults.js';
import { mannedTeams, position, sideOf } from '../level.js';
import { policies } from '../policies.js';
import { livingSides, sidesOf } from '../objectives.js';
import { replayScreen, watch } from './replay.js';
import { DEFAULT_ROUNDS, endingsCard, rate, unitsCard, winRates } from './report.js';
import { isAbout, runs, simulating, startRun } from './runs.js';

/** @import {Level} from '../level.js' */
/** @import {Run} from './runs.js' */

const DEFAULT_GAMES = 100;

/** The API's `classic` default stalls on many maps, so the page asks for `greedy` unless told otherwise.
 * @param {Level} level @param {string} team @returns {string} */
const policyOf = (level, team) =>
  lookUp(level.policies, team) ?? lookUp(level.policies, sideOf(level, team)) ?? 'greedy';

/** @param {Level} level @returns {Level} */
function questionOf(level) {
  const { seed, max_rounds, effort, first_game } = level;
  const byTeam = Object.fromEntries(
    mannedTeams(level).map((team) => [team, policyOf(level, team)]),
  );
  return { ...position(level), policies: byTeam, effort, seed, max_rounds, first_game };
}

/** @param {Run} run */
function status({ games, wanted, isTooSlow }) {
  if (games > 0 && games >= wanted) return `Played ${counted(games, 'game')}.`;
  const share = `${grouped(games)} of ${counted(wanted, 'game')}`;
  if (simulating.isRunning) return `Playing: ${share}…`;
  return `Stopped at ${share}${isTooSlow ? ': one game outlasts the time limit' : ''}.`;
}

/** @param {Level} level */
function optionsCard(level) {
  const form = new Form(level, doc.view);
  return card(
    'Simulation',
    fields(
      mannedTeams(level).map((team) =>
        selectField(`${titled(team)} AI`, policies, policyOf(level, team), (name) =>
          put(level, ['policies', team], name),
        ),
      ),
    ),
    fields(
      form.number('games', { usual: DEFAULT_GAMES }),
      form.number('max_rounds', { label: 'Rounds', usual: DEFAULT_ROUNDS }),
      form.number('seed', { usual: 0 }),
    ),
    livingSides(level).length < 2 && note('A game takes units on two sides. Add them under Edit.'),
  );
}

/** @param {Run} run @param {boolean} isCurrent */
function resultCards(run, isCurrent) {
  const last = runs.previous;
  return [
    card(
      'Results',
      h('progress', { max: run.wanted, value: run.games, 'aria-label': 'Games played' }),
      h('p.verdict', { role: 'status', 'aria-busy': simulating.isRunning }, status(run)),
      !isCurrent &&
        verdict(h('b', {}, 'These are from before the last change. Run again to compare.')),
      run.games > 0 && [winRates(run, last), actions(button('Replay a game', () => watch(run)))],
    ),
    run.games > 0 && [endingsCard(run, last), unitsCard(run, last)],
  ];
}

/** @param {import('../terrain.js').Terrain} terrain @returns {import('../doc.js').Screen} */
export function simulate({ level }) {
  const timeLimit = ask('/v1/limits', undefined, { unlisted: true })?.time_limit_ms;
  const run = runs.current;
  const replay = replayScreen(run, timeLimit);
  if (replay) return replay;

  const question = questionOf(level);
  const wanted = level.games ?? DEFAULT_GAMES;
  const isCurrent = isAbout(run, question);
  // What was refused of an earlier level says nothing of this one.
  if (simulating.isRunning || (isCurrent && run?.wanted === wanted)) mention(simulating);
  const goesOn = isCurrent && !!run?.games && run.games < wanted;
  const disabled = !isSound(level) || livingSides(level).length < 2;
  const wins =
    run?.games && isCurrent
      ? sidesOf(level).map((side, i) => `${titled(side)} ${rate(run, run.wins[i])}`)
      : [];
  return {
    hint: 'The AI plays every side. The same seed gives the same games.',
    marks: { deaths: isCurrent && run?.games ? run.deaths : undefined },
    brief: run && isCurrent ? `${status(run)} ${wins.join(', ')}` : 'Run to see who wins.',
    orders: actions(
      simulating.isRunning
        ? button('Cancel', () => simulating.cancel())
        : button(goesOn ? 'Continue' : 'Run', () => startRun(question, wanted, timeLimit), {
            primary: true,
            disabled,
          }),
    ),
    cards: [optionsCard(level), run && resultCards(run, isCurrent)],
  };
}
