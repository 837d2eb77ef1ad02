// Many games, asked for in parts so that there is progress to show and a place to stop. The last two
// runs are kept in the browser, apart from the level's history.
import { lookUp } from '../../lib/names.js';
import { loadJson, store } from '../../lib/storage.js';
import { Task } from '../../lib/task.js';
import { sidesOf } from '../objectives.js';

/** @import {Cell} from '../../lib/grid.js' */
/** @import {Level} from '../level.js' */
/**
 * @typedef {object} Run Every number is a total over the games played.
 * @property {Level} question Without `games`.
 * @property {number} wanted
 * @property {number} games
 * @property {number[]} wins By side.
 * @property {number[]} objectives The games that each one ended.
 * @property {number} routs
 * @property {number} draws
 * @property {number} stalled
 * @property {{total: number, min: number, max: number}} [rounds] Of the games that were won.
 * @property {{survived: number, kills: number, dealt: number, taken: number}[]} units
 * @property {(Cell & {count: number})[]} deaths
 * @property {boolean} [isTooSlow] One game outlasts the time limit.
 */

const KEY = 'tilewise.1.simulations';
/** Parts grow until each takes about this long. */
const PART_MS = 250;

/** @type {{current?: Run, previous?: Run}} */
export const runs = loadJson(KEY) ?? {};
export const simulating = new Task();

/** @param {Level} question @param {number} wanted @returns {Run} */
const newRun = (question, wanted) => ({
  question: structuredClone(question),
  wanted,
  games: 0,
  wins: sidesOf(question).map(() => 0),
  objectives: (question.objectives ?? []).map(() => 0),
  routs: 0,
  draws: 0,
  stalled: 0,
  units: question.units.map(() => ({ survived: 0, kills: 0, dealt: 0, taken: 0 })),
  deaths: [],
});

/** @param {Run} run @param {import('../../lib/questions.js').Answer<'/v1/tactics/simulate'>} part */
function add(run, { games, wins, draws, endings, stalled, rounds, survival, units, deaths }) {
  run.games += games;
  run.draws += draws;
  run.routs += endings.rout;
  run.stalled += stalled;
  sidesOf(run.question).forEach((side, i) => (run.wins[i] += lookUp(wins, side) ?? 0));
  endings.objectives.forEach((count, i) => (run.objectives[i] += count));
  if (rounds) {
    run.rounds = {
      total: (run.rounds?.total ?? 0) + Math.round(rounds.mean * (games - draws)),
      min: Math.min(run.rounds?.min ?? Infinity, rounds.min),
      max: Math.max(run.rounds?.max ?? 0, rounds.max),
    };
  }
  run.question.units.forEach(({ id }, i) => {
    const [sums, total] = [
      run.units[i],
      (/** @type {number} */ mean = 0) => Math.round(mean * games),
    ];
    sums.survived += total(survival[id]);
    sums.kills += total(units[id]?.kills);
    sums.dealt += total(units[id]?.damage_dealt);
    sums.taken += total(units[id]?.damage_taken);
  });
  for (const { x, y, count } of deaths) {
    const known = run.deaths.find((cell) => cell.x === x && cell.y === y);
    if (known) known.count += count;
    else run.deaths.push({ x, y, count });
  }
}

/** @param {Run | undefined} run @param {Level} question */
export const isAbout = (run, question) =>
  JSON.stringify(run?.question) === JSON.stringify(question);

/** Goes on from the games that have been played of the same question.
 * @param {Level} question @param {number} wanted @param {number | undefined} timeLimit */
export function startRun(question, wanted, timeLimit) {
  const { current } = runs;
  const goesOn = current && isAbout(current, question) && current.games <= wanted;
  if (!goesOn && current?.games) runs.previous = current;
  const run = (runs.current = goesOn
    ? { ...current, wanted, isTooSlow: false }
    : newRun(question, wanted));
  simulating.start(async ({ call }) => {
    for (let size = 1; (run.games === 0 || run.games < wanted) && !run.isTooSlow;) {
      const start = performance.now();
      const part = await call('/v1/tactics/simulate', {
        ...run.question,
        games: Math.min(size, wanted - run.games),
        first_game: (run.question.first_game ?? 0) + run.games,
        time_limit_ms: timeLimit,
      });
      add(run, part);
      run.isTooSlow = part.games === 0;
      store(KEY, JSON.stringify(runs));
      if (performance.now() - start < PART_MS) size *= 2;
    }
  });
}

/** Wilson's 95% interval, as the API gives for one call. @param {number} wins @param {number} games */
export function interval(wins, games) {
  const z = 1.959964;
  const middle = (wins + z ** 2 / 2) / (games + z ** 2);
  const half = (z / (games + z ** 2)) * Math.sqrt((wins * (games - wins)) / games + z ** 2 / 4);
  return { low: wins === 0 ? 0 : middle - half, high: wins === games ? 1 : middle + half };
}
