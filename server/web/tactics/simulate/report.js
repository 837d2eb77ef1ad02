// A run's results, with those of the run before it beside them.
import { h } from '../../lib/dom.js';
import { counted, percent, rounded, titled } from '../../lib/format.js';
import { sameName } from '../../lib/names.js';
import { bar, card, note, table } from '../../ui/cards.js';
import { sameId, sideOf } from '../level.js';
import { describeObjective, sidesOf } from '../objectives.js';
import { nameTag } from '../tokens.js';
import { interval } from './runs.js';

/** @import {Child} from '../../lib/dom.js' */
/** @import {Run} from './runs.js' */

export const DEFAULT_ROUNDS = 30;

/** @param {Run} run @param {number} count */
export const rate = ({ games }, count) => percent(count / games, 1);

/** A table with a column for the last run, if there was one. Rows are matched by their first cell.
 * @param {string} name @param {string[]} headings @param {(run: Run) => [string, ...Child[]][]} rowsOf
 * @param {Run} run @param {Run | undefined} last */
function compared(name, headings, rowsOf, run, last) {
  if (!last) return table(name, headings, rowsOf(run));
  const before = new Map(rowsOf(last).map(([label, value]) => [label, value]));
  const rows = rowsOf(run).map((row) => [...row, h('span.note', {}, before.get(row[0]) ?? '–')]);
  return table(name, [...headings, 'Last run'], rows);
}

/** @param {Run} run @param {Run | undefined} last */
export const winRates = (run, last) =>
  compared(
    'Win rates',
    ['Side', 'Wins', '95% interval'],
    (each) =>
      sidesOf(each.question).map((side, i) => {
        const { low, high } = interval(each.wins[i], each.games);
        return [
          titled(side),
          h('b', {}, rate(each, each.wins[i])),
          `${percent(low)} to ${percent(high)}`,
        ];
      }),
    run,
    last,
  );

/** @param {Run} run */
function explainDraws({ question, draws, stalled }) {
  const limit = counted(question.max_rounds ?? DEFAULT_ROUNDS, 'round');
  return note(
    `A game is drawn when nobody has won after ${limit}. `,
    stalled > 0 &&
      `In ${counted(stalled, 'draw')}, no strike took HP in the last five rounds: the sides cannot reach or hurt each other, or each waits for the other. `,
    draws > stalled &&
      `In ${counted(draws - stalled, 'draw')} they were still fighting, so more rounds may decide it.`,
  );
}

/** @param {Run} run @returns {[string, Child][]} */
function endings(run) {
  const { question, objectives, routs, draws, games, rounds } = run;
  /** @type {[string, Child][]} */
  const rows = (question.objectives ?? []).map((objective, i) => [
    describeObjective(question, objective),
    rate(run, objectives[i]),
  ]);
  rows.push(['One side is left', rate(run, routs)], ['Draw', rate(run, draws)]);
  if (rounds) {
    rows.push(
      ['Rounds to a win, on average', rounded(rounds.total / (games - draws))],
      ['Shortest and longest', `${rounds.min} and ${rounds.max}`],
    );
  }
  return rows;
}

/** @param {Run} run @param {Run | undefined} last */
export const endingsCard = (run, last) =>
  card(
    'How games end',
    compared('Endings', ['Ending', 'Games'], endings, run, last),
    run.draws > 0 && explainDraws(run),
  );

/** @param {Run} run @param {Run | undefined} last */
export function unitsCard(run, last) {
  const { question: level, units, games } = run;
  const sides = level.units.map(({ team }) => sideOf(level, team));
  const dealtBy = (/** @type {string} */ side) =>
    units.reduce((sum, { dealt }, i) => sum + (sameName(sides[i], side) ? dealt : 0), 0);
  const survival = level.units.map((unit, i) => {
    const before = last?.units[last.question.units.findIndex(({ id }) => sameId(id, unit.id))];
    return [
      nameTag(level, unit),
      bar(
        units[i].survived / games,
        rate(run, units[i].survived),
        sameName(sides[i], sides[0]) ? 'good' : 'bad',
      ),
      ...(last ? [h('span.note', {}, before ? rate(last, before.survived) : '–')] : []),
    ];
  });
  const shares = level.units.map((unit, i) => {
    const { kills, dealt, taken } = units[i];
    const means = [kills, dealt, taken].map((total) => rounded(total / games));
    return [nameTag(level, unit), ...means, percent(dealt && dealt / dealtBy(sides[i]))];
  });
  return card(
    'Units',
    table('Survival', ['Unit', 'Survives', ...(last ? ['Last run'] : [])], survival),
    table('Shares', ['In a game', 'Kills', 'Dealt', 'Taken', 'Share'], shares),
    note('A unit’s share is of all the damage that its side deals.'),
  );
}
