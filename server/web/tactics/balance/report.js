// A study's results: the players side by side, each with the pinned version's figure beneath.
import { h } from '../../lib/dom.js';
import { counted, grouped, percent, rounded, signed, titled } from '../../lib/format.js';
import { lookUp, sameName } from '../../lib/names.js';
import { bar, card, note, table } from '../../ui/cards.js';
import { spelledOut } from '../catalog.js';
import { mannedTeams, sideOf, unitWithId } from '../level.js';
import { describeObjective } from '../objectives.js';
import { playerTitles } from '../policies.js';
import { nameTag } from '../tokens.js';
import { judgedSide, judgedTeam } from './studies.js';
import { difference, interval } from './sums.js';

/** @import {Child} from '../../lib/dom.js' */
/** @import {Level} from '../level.js' */
/** @import {Run, Study} from './studies.js' */
/** @import {Report} from './sums.js' */
/** @typedef {(report: Report, level: Level) => [label: string, value: string, detail?: string][]} Rows */

/** @param {Report} report @param {number | undefined} count */
const rate = ({ games }, count) => (count === undefined ? '–' : percent(count / games, 1));

/** @param {Report} report @param {Level} level */
export const winRate = (report, level) => rate(report, lookUp(report.wins, judgedSide(level)));

/** @param {Study | undefined} study @param {string} policy */
const runOf = (study, policy) => study?.runs.find((run) => run.policy === policy && run.report);

/** @param {{rate: number, low: number, high: number}} change */
function points({ rate, low, high }) {
  const [size, from, to] = [rate, low, high].map((share) => signed(Math.round(share * 100)));
  const isClear = low > 0 || high < 0;
  return [h(isClear ? 'b' : 'span', {}, size), ' ', h('small', {}, `${from} to ${to}`)];
}

/** Over the games that both have played. @param {Run} run @param {Run | undefined} pinned */
function change({ outcomes = '' }, pinned) {
  const before = pinned?.outcomes ?? '';
  const games = Math.min(outcomes.length, before.length);
  /** @param {string} a @param {string} b */
  const wonOnlyIn = (a, b) =>
    [...a.slice(0, games)].filter((letter, i) => letter === 'W' && b[i] !== 'W').length;
  const changes = { gained: wonOnlyIn(outcomes, before), lost: wonOnlyIn(before, outcomes) };
  return games > 0 ? points(difference(changes, games)) : '–';
}

/** A row that only the pinned version has is kept too.
 * @param {Rows} rowsOf @param {Study} study @param {Study | undefined} pinned */
function compared(rowsOf, study, pinned) {
  const columns = study.runs.map(({ policy }) =>
    [study, pinned].map((each) => {
      const report = runOf(each, policy)?.report;
      return (
        each &&
        report &&
        new Map(rowsOf(report, each.question).map(([label, ...rest]) => [label, rest]))
      );
    }),
  );
  const labels = new Set(columns.flat().flatMap((rows) => [...(rows?.keys() ?? [])]));
  return [...labels].map((label) => [
    label,
    ...columns.map(([now, then]) => {
      const [[value = '–', detail] = [], [old = '–'] = []] = [now?.get(label), then?.get(label)];
      return [
        value,
        detail && [' ', h('small', {}, detail)],
        then && old !== value && [' ', h('small.was', {}, `was ${old}`)],
      ];
    }),
  ]);
}

/** @param {Study} study */
const headings = ({ runs }) =>
  runs.map(({ policy }) => [titled(policy), ' ', h('small', {}, lookUp(playerTitles, policy))]);

/** @type {Rows} */
function results(report, level) {
  const team = judgedTeam(level);
  const { low, high } = interval(lookUp(report.wins, judgedSide(level)), report.games);
  /** @type {number[] | undefined} */
  const losses = lookUp(report.losses, team);
  const lost = losses?.reduce((sum, games, dead) => sum + games * dead, 0);
  return [
    ['Wins', winRate(report, level), `${percent(low)} to ${percent(high)}`],
    ['Wins with no unit lost', rate(report, lookUp(report.clean_wins, team))],
    ['Units lost, on average', lost === undefined ? '–' : rounded(lost / report.games)],
    ['Games', grouped(report.games)],
  ];
}

/** @param {Study} study @param {Study | undefined} pinned */
export function playersTable(study, pinned) {
  /** @type {Child[][]} */
  const rows = compared(results, study, pinned);
  if (pinned) {
    const changes = study.runs.map((run) => change(run, runOf(pinned, run.policy)));
    rows.splice(1, 0, ['Points against the pinned version', ...changes]);
  }
  const title = `${titled(judgedTeam(study.question))}, played by`;
  return h('div.players', {}, table('Players', [title, ...headings(study)], rows));
}

/** @type {Rows} */
function endings(report, level) {
  const { endings, draws, rounds, wins, triggers = {} } = report;
  const rivals = Object.keys(wins).filter((side) => !sameName(side, judgedSide(level)));
  const rows = [
    ...rivals.map((side) => [`${titled(side)} wins`, rate(report, wins[side])]),
    ['Draw', rate(report, draws)],
    ...(level.objectives ?? []).map((goal, i) => [
      describeObjective(level, goal),
      rate(report, endings.objectives[i]),
    ]),
    ['One side is left', rate(report, endings.rout)],
    [
      'Rounds to a win',
      rounds ? rounded(rounds.mean) : '–',
      rounds && `${rounds.min} to ${rounds.max}`,
    ],
    ...Object.entries(triggers).map(([name, share]) => [
      `Trigger ${name} fires`,
      percent(share, 1),
    ]),
  ];
  return /** @type {ReturnType<Rows>} */ (rows);
}

/** @type {Rows} */
const losses = (report, level) =>
  /** @type {number[]} */ (lookUp(report.losses, judgedTeam(level)) ?? []).map((games, dead) => [
    dead ? counted(dead, 'unit') : 'No unit',
    rate(report, games),
  ]);

/** @param {Study} study */
function explainDraws({ runs }) {
  const [draws, stalled] = /** @type {const} */ (['draws', 'stalled']).map((key) =>
    runs.reduce((sum, { report }) => sum + (report?.[key] ?? 0), 0),
  );
  return (
    draws > 0 &&
    note(
      'A game is drawn when the rounds run out. ',
      stalled > 0 &&
        `In ${counted(stalled, 'draw')}, no strike took HP in the last five rounds: the sides cannot reach or hurt each other, or each waits for the other. `,
      draws > stalled &&
        `In ${counted(draws - stalled, 'draw')} they were still fighting, so more rounds may decide it.`,
    )
  );
}

/** @param {Study} study @param {string} policy @param {Study | undefined} pinned */
function unitsCard({ question, runs }, policy, pinned) {
  const level = spelledOut(question);
  const report = runs.find((run) => run.policy === policy)?.report;
  if (!report) return null;
  const before = runOf(pinned, policy)?.report;
  const rows = level.units.map((unit) => {
    const { kills = 0, damage_dealt = 0, damage_taken = 0 } = lookUp(report.units, unit.id) ?? {};
    const [share = 0, old] = [report, before].map((each) => lookUp(each?.survival, unit.id));
    const tone = sameName(sideOf(level, unit.team), judgedSide(level)) ? 'good' : 'bad';
    return [
      nameTag(level, unit),
      [
        bar(share, percent(share, 1), tone),
        old !== undefined && old !== share && h('small.was', {}, `was ${percent(old, 1)}`),
      ],
      ...[kills, damage_dealt, damage_taken].map(rounded),
    ];
  });
  const others = mannedTeams(level)
    .filter((team) => team !== judgedTeam(level))
    .map((team) => ` ${titled(team)} plays ${lookUp(report.policies, team)}.`);
  return card(
    'Units',
    note(`In a game of the ${policy} player, on average.`, others),
    table('Units', ['Unit', 'Survives', 'Kills', 'Dealt', 'Taken'], rows),
  );
}

/** @param {Study} study */
export function absencesTable({ question, absences }) {
  if (!absences?.games) return null;
  const level = spelledOut(question);
  const { games, units, policy } = absences;
  const rows = units
    .map((tally) => ({ unit: unitWithId(level, tally.id), change: difference(tally, games) }))
    .sort((a, b) => Math.abs(b.change.rate) - Math.abs(a.change.rate))
    .map(({ unit, change }) => [unit && nameTag(level, unit), points(change)]);
  return [
    table('Absences', ['Without', 'Points of win rate'], rows),
    note(
      `Over ${counted(games, 'game')} of the ${policy} player. A unit that an objective or a trigger names is not tried.`,
    ),
  ];
}

/** @param {Study} study @param {string} policy The one to go into. @param {Study | undefined} pinned
 * @param {Child} [more] */
export const details = (study, policy, pinned, more) =>
  h(
    'div.report',
    {},
    card(
      'How games end',
      table(
        'Endings',
        ['Ending', ...study.runs.map((run) => titled(run.policy))],
        compared(endings, study, pinned),
      ),
      explainDraws(study),
      table(
        'Losses',
        [
          `${titled(judgedTeam(study.question))} loses`,
          ...study.runs.map((run) => titled(run.policy)),
        ],
        compared(losses, study, pinned),
      ),
    ),
    unitsCard(study, policy, pinned),
    more,
  );
