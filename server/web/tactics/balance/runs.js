// Many games, asked for in parts so that there is progress to show and a place to stop.
import { sameName } from '../../lib/names.js';
import { Task } from '../../lib/task.js';
import { gamesOf, judgedSide, keepStudies, playedBy } from './studies.js';
import { added } from './sums.js';

/** @import {Job} from '../../lib/task.js' */
/** @import {Level} from '../level.js' */
/** @import {Study} from './studies.js' */
/** @typedef {'games' | 'absences' | 'tuning'} Errand */

/** Parts grow until each takes about this long. */
const PART_MS = 250;

/** One errand at a time, since each takes all the cores that the server has. */
export const working = new Task();
/** @type {{errand?: Errand, question?: Level}} The last that was started, and what about. */
export const work = {};

/** @param {Errand} errand @param {Level} question @param {Job} job */
export function startErrand(errand, question, job) {
  Object.assign(work, { errand, question });
  working.start(job);
}

/** @param {Errand} errand */
export const isUnderWay = (errand) => working.isRunning && work.errand === errand;

/** Sizes the parts of one series of games, and times them. */
class Pace {
  size = 1;
  spent = 0;

  /** @template T @param {Level} question @param {number} played @param {number} wanted
   * @param {(part: Level) => Promise<T>} send */
  async next(question, played, wanted, send) {
    const start = performance.now();
    const games = Math.min(this.size, wanted - played);
    const reply = await send({
      ...question,
      games,
      first_game: (question.first_game ?? 0) + played,
    });
    const taken = performance.now() - start;
    this.spent += taken;
    if (taken < PART_MS) this.size *= 2;
    return reply;
  }
}

/** Goes on from the games that have been played. The players share the time evenly, so that a slow
 * one holds up no other.
 * @param {Study} study @param {number} wanted @param {number | undefined} time_limit_ms */
export function playGames({ question, runs }, wanted, time_limit_ms) {
  const side = judgedSide(question);
  const series = runs.map((run) => ({ run, pace: new Pace() }));
  const next = () =>
    series
      .filter(({ run }) => !run.report || gamesOf(run) < wanted)
      .sort((a, b) => a.pace.spent - b.pace.spent)[0];
  startErrand('games', question, async ({ call }) => {
    while (next()) {
      const { run, pace } = next();
      const asked = { ...playedBy(question, run.policy), each_game: true, time_limit_ms };
      const { results = [], ...part } = await pace.next(asked, gamesOf(run), wanted, (body) =>
        call('/v1/tactics/simulate', body),
      );
      const letters = results.map(({ winner }) =>
        !winner ? 'D' : sameName(winner, side) ? 'W' : 'L',
      );
      Object.assign(run, {
        report: added(run.report, part),
        outcomes: (run.outcomes ?? '') + letters.join(''),
      });
      keepStudies();
    }
  });
}

/** @param {Study} study @param {string} policy @param {string} team */
export const absenceQuestion = ({ question }, policy, team) => ({
  ...playedBy(question, policy),
  side: judgedSide(question),
  without_each: team,
});

/** Plays the level without each unit of a team in turn.
 * @param {Study} study @param {string} policy @param {string} team @param {number} wanted */
export function playAbsences(study, policy, team, wanted) {
  const goesOn = study.absences?.policy === policy && study.absences.team === team;
  const tally = (study.absences = (goesOn && study.absences) || {
    policy,
    team,
    games: 0,
    units: [],
  });
  const pace = new Pace();
  startErrand('absences', study.question, async ({ call }) => {
    while (tally.games === 0 || tally.games < wanted) {
      const { base, variants } = await pace.next(
        absenceQuestion(study, policy, team),
        tally.games,
        wanted,
        (body) => call('/v1/tactics/compare', body),
      );
      tally.games += base.games;
      tally.units = variants.map(({ name, difference, changed }, i) => {
        const { gained = 0, lost = 0 } = tally.units[i] ?? {};
        const net = Math.round(difference.rate * base.games);
        return { id: name, gained: gained + (changed + net) / 2, lost: lost + (changed - net) / 2 };
      });
      keepStudies();
    }
  });
}
