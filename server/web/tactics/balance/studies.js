// What has been found out about one version of a level. The latest study and a pinned one are kept
// in the browser, apart from the level's history.
import { lookUp, sameName } from '../../lib/names.js';
import { loadJson, store } from '../../lib/storage.js';
import { spelledOut } from '../catalog.js';
import { mannedTeams, position, sideOf } from '../level.js';
import { sidesOf } from '../objectives.js';

/** @import {Id, Level} from '../level.js' */
/** @import {Report} from './sums.js' */
/**
 * @typedef {object} Run The games of one player.
 * @property {string} policy
 * @property {Report} [report]
 * @property {string} [outcomes] A letter for each game: Won, Lost or Drawn.
 *
 * @typedef {object} Study
 * @property {Level} question That of `tactics/simulate`, without `games`.
 * @property {Run[]} runs
 * @property {{policy: string, team: string, games: number, units: {id: Id, gained: number, lost: number}[]}} [absences]
 *   The games that change hands without each unit.
 */

const KEY = 'tilewise.2.balance';

export const players = ['novice', 'careful', 'search'];

/** @param {Level} level @returns {Level} */
export function questionOf(level) {
  const { policies, effort, seed, max_rounds, first_game } = level;
  return { ...position(level), policies, effort, seed, max_rounds, first_game };
}

/** The team that the players play. @param {Level} level */
export function judgedTeam(level) {
  const teams = mannedTeams(spelledOut(level));
  return teams.find((name) => sameName(name, 'player')) ?? teams[0];
}

/** @param {Level} level */
export const judgedSide = (level) => sideOf(level, judgedTeam(level));

/** @param {Level} question @param {string} policy @returns {Level} */
export function playedBy(question, policy) {
  const team = judgedTeam(question);
  const others = Object.entries(question.policies ?? {}).filter(([name]) => !sameName(name, team));
  return { ...question, policies: { ...Object.fromEntries(others), [team]: policy } };
}

/** Release 1.1 kept one run of any policy, as totals in the order of sides and units.
 * @param {any} run @returns {Study | undefined} */
function upgraded(run) {
  if (!run?.games) return undefined;
  const { question, games, draws, stalled, deaths, rounds } = run;
  /** @param {(totals: Record<string, number>) => unknown} value */
  const byUnit = (value) =>
    Object.fromEntries(
      question.units.map((/** @type {{id: Id}} */ { id }, /** @type {number} */ i) => [
        id,
        value(run.units[i]),
      ]),
    );
  /** @type {any} */
  const report = {
    games,
    draws,
    stalled,
    deaths,
    policies: question.policies,
    wins: Object.fromEntries(sidesOf(question).map((side, i) => [side, run.wins[i]])),
    endings: { objectives: run.objectives, rout: run.routs, draw: draws },
    rounds: rounds && { mean: rounds.total / (games - draws), min: rounds.min, max: rounds.max },
    survival: byUnit(({ survived }) => survived / games),
    units: byUnit(({ kills, dealt, taken }) => ({
      kills: kills / games,
      damage_dealt: dealt / games,
      damage_taken: taken / games,
    })),
  };
  return { question, runs: [{ policy: lookUp(question.policies, judgedTeam(question)), report }] };
}

const old = loadJson('tilewise.1.simulations');

/** @type {{latest?: Study, pinned?: Study}} */
export const studies = loadJson(KEY) ?? {
  latest: upgraded(old?.current),
  pinned: upgraded(old?.previous),
};

export const keepStudies = () => store(KEY, JSON.stringify(studies));

/** The latest study, if it is of this level and has all the players. @param {Level} level */
export function studyOf(level) {
  const { latest } = studies;
  const isAbout = JSON.stringify(latest?.question) === JSON.stringify(questionOf(level));
  return isAbout && latest?.runs.length === players.length ? latest : undefined;
}

/** @param {Level} level @returns {Study} */
export const beginStudy = (level) =>
  (studies.latest = studyOf(level) ?? {
    question: structuredClone(questionOf(level)),
    runs: players.map((policy) => ({ policy })),
  });

/** @param {Run} run */
export const gamesOf = (run) => run.report?.games ?? 0;
