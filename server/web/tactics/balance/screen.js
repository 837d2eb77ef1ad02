// Who wins this level, how often and how, and what would change that?
import { savePage } from '../../files/save.js';
import { h } from '../../lib/dom.js';
import { counted, grouped, titled } from '../../lib/format.js';
import { sameName } from '../../lib/names.js';
import { ask, mention, mentionSum } from '../../lib/questions.js';
import { card, note, verdict } from '../../ui/cards.js';
import { actions, button, choice, fields, selectField } from '../../ui/controls.js';
import { Form } from '../../ui/form.js';
import { spelledOut } from '../catalog.js';
import { doc } from '../doc.js';
import { isSound } from '../faults.js';
import { mannedTeams } from '../level.js';
import { mapView } from '../map.js';
import { livingSides } from '../objectives.js';
import { policies, policyNote } from '../policies.js';
import { Terrain } from '../terrain.js';
import { describeChanges } from './changes.js';
import { nextLoss, replayScreen, watch } from './replay.js';
import { absencesTable, details, playersTable, winRate } from './report.js';
import { isUnderWay, playAbsences, playGames, work, working } from './runs.js';
import {
  beginStudy,
  gamesOf,
  judgedTeam,
  keepStudies,
  playedBy,
  players,
  questionOf,
  studies,
  studyOf,
} from './studies.js';
import { tuneCard } from './tune.js';

/** @import {Level} from '../level.js' */
/** @import {Run, Study} from './studies.js' */

const USUAL_GAMES = 100;
const ABOUT_PLAYERS = 'The players are models, and were not measured against people.';

/** @param {Study} study @param {number} wanted */
const progressOf = ({ runs }, wanted) => ({
  value: runs.reduce((sum, run) => sum + Math.min(gamesOf(run), wanted), 0),
  max: wanted * runs.length,
});

/** @param {Study} study @param {number} wanted */
function status(study, wanted) {
  const { value, max } = progressOf(study, wanted);
  if (value > 0 && value >= max)
    return `Played ${counted(
      study.runs.reduce((sum, run) => sum + gamesOf(run), 0),
      'game',
    )}.`;
  const share = `${grouped(value)} of ${counted(max, 'game')}`;
  return isUnderWay('games') ? `Playing: ${share}…` : `Stopped at ${share}.`;
}

/** @param {Level} level @param {Study | undefined} study @param {number} wanted */
function gamesCard(level, study, wanted) {
  const form = new Form(level, doc.view);
  const whole = spelledOut(level);
  const others = mannedTeams(whole).filter((team) => team !== judgedTeam(level));
  return card(
    'Games',
    study && [
      h('progress', { ...progressOf(study, wanted), 'aria-label': 'Games played' }),
      h('p.verdict', { role: 'status', 'aria-busy': isUnderWay('games') }, status(study, wanted)),
    ],
    fields(
      form.number('games', { label: 'Games each', usual: USUAL_GAMES }),
      form.number('max_rounds', { label: 'Rounds', usual: 'Usual' }),
      form.number('seed', { usual: 0 }),
    ),
    fields(
      others.map((team) =>
        form
          .in('policies')
          .maybe(team, policies, { label: `${titled(team)} plays`, usual: 'as usual' }),
      ),
    ),
    livingSides(whole).length < 2 && note('A game takes units on two sides. Add them under Edit.'),
  );
}

/** @param {Study} study @param {Run} run @param {Study | undefined} pinned */
function download(study, { policy, report }, pinned) {
  const level = { ...spelledOut(study.question), looks: doc.state.setup.looks };
  savePage('balance.html', 'Balance report', [
    note(
      ABOUT_PLAYERS,
      pinned && ` “Was” is the pinned version. ${describeChanges(pinned.question, study.question)}`,
    ),
    card('Players', playersTable(study, pinned)),
    card(
      `Where units die, with the ${policy} player`,
      h('div.ground', {}, mapView(level, new Terrain(level), { deaths: report?.deaths })),
    ),
    details(
      study,
      policy,
      pinned,
      study.absences && card('Which units matter', absencesTable(study)),
    ),
  ]);
}

/** @param {Study} study @param {Run} run @param {boolean} isCurrent */
function closerCard(study, run, isCurrent) {
  const loss = nextLoss(run);
  const disabled = !isCurrent || !run.report;
  return card(
    'A closer look',
    choice(
      'segments',
      'Player',
      study.runs.map(({ policy }) => [policy, titled(policy)]),
      run.policy,
      (policy) => (doc.view.player = policy),
    ),
    policyNote(run.policy),
    actions(
      button('Replay a lost game', () => watch(run, loss), { disabled: disabled || !loss }),
      button('Replay game 1', () => watch(run, 1), { disabled }),
    ),
  );
}

/** @param {Level} level @param {Study | undefined} latest */
function versionsCard(level, latest) {
  const { pinned } = studies;
  /** @param {Study | undefined} study */
  function pin(study) {
    studies.pinned = structuredClone(study);
    keepStudies();
  }
  /** @param {Study} study */
  const goBack = ({ question }) =>
    doc.replace('Opened the pinned version in place of your level.', () => {
      doc.state.setup = { ...structuredClone(question), games: level.games, looks: level.looks };
    });
  const rates = pinned?.runs.flatMap(({ policy, report }) =>
    report ? `${policy} ${winRate(report, pinned.question)} of ${grouped(report.games)}` : [],
  );
  return card(
    'Pinned version',
    pinned
      ? [
          verdict(describeChanges(pinned.question, questionOf(level))),
          note(`Its wins: ${rates?.join(', ')}.`),
        ]
      : note('Pin a report, change the level and run again, to compare them on the same dice.'),
    actions(
      button('Pin this report', () => pin(latest), { disabled: !latest }),
      pinned && [
        button('Go back to it', () => goBack(pinned)),
        button('Unpin', () => pin(undefined)),
      ],
    ),
  );
}

/** @param {Level} level @param {string} policy @param {number} wanted @param {boolean} disabled */
function absencesCard(level, policy, wanted, disabled) {
  const { view } = doc;
  const study = studyOf(level);
  const teams = mannedTeams(spelledOut(level));
  const team = teams.find((name) => sameName(name, view.absent)) ?? judgedTeam(level);
  const start = () => playAbsences(beginStudy(level), policy, team, wanted);
  return card(
    'Which units matter',
    h(
      'div.row',
      {},
      selectField('Play without each unit of', teams, team, (name) => (view.absent = name)),
      isUnderWay('absences')
        ? button('Stop', () => working.cancel())
        : button('Find out', start, { disabled }),
    ),
    isUnderWay('absences') &&
      h('progress', {
        max: wanted,
        value: study?.absences?.games,
        'aria-label': 'Games without each unit',
      }),
    study && absencesTable(study),
  );
}

/** @param {Terrain} terrain @returns {import('../doc.js').Screen} */
export function balance({ level }) {
  const timeLimit = ask('/v1/limits', undefined, { unlisted: true })?.time_limit_ms;
  const study = studyOf(level);
  const replay = replayScreen(study, timeLimit);
  if (replay) return replay;

  const wanted = level.games ?? USUAL_GAMES;
  const hasSides = livingSides(spelledOut(level)).length > 1;
  const disabled = !isSound(level) || !hasSides;
  const latest = studies.latest?.runs.some(gamesOf) ? studies.latest : undefined;
  const pinned =
    JSON.stringify(studies.pinned?.question) === JSON.stringify(latest?.question)
      ? undefined
      : studies.pinned;
  const policy = doc.view.player ?? 'careful';
  const run = latest && (latest.runs.find((each) => each.policy === policy) ?? latest.runs[0]);
  // What was refused of an earlier level says nothing of this one.
  if (working.isRunning || JSON.stringify(work.question) === JSON.stringify(questionOf(level)))
    mention(working, { unlisted: work.errand !== 'tuning' });
  if (latest && run?.report)
    mentionSum(
      '/v1/tactics/simulate',
      { ...playedBy(latest.question, run.policy), games: run.report.games },
      run.report,
    );

  const isBegun = !!study?.runs.some(gamesOf);
  const isDone = isBegun && study?.runs.every((each) => gamesOf(each) >= wanted);
  const rates = study?.runs.flatMap((each) =>
    each.report ? `${titled(each.policy)} ${winRate(each.report, level)}` : [],
  );
  return {
    hint: `${ABOUT_PLAYERS} The same seed gives the same games.`,
    marks: { deaths: study && run?.report?.deaths },
    brief:
      study && isBegun
        ? `${status(study, wanted)} ${rates?.join(', ')}`
        : `Run to see how ${players.join(', ')} fare.`,
    tools: latest && [
      !study &&
        verdict(
          h('b', {}, 'This report is of an earlier version. '),
          describeChanges(latest.question, questionOf(level)),
        ),
      playersTable(latest, pinned),
    ],
    below: latest && run && details(latest, run.policy, pinned),
    orders: actions(
      isUnderWay('games')
        ? button('Stop', () => working.cancel())
        : button(
            isBegun && !isDone ? 'Continue' : 'Run',
            () => playGames(beginStudy(level), wanted, timeLimit),
            {
              primary: true,
              disabled: disabled || isDone,
            },
          ),
      button('Download the report', () => latest && run && download(latest, run, pinned), {
        disabled: !latest,
      }),
    ),
    cards: [
      gamesCard(level, isBegun || isUnderWay('games') ? study : undefined, wanted),
      latest && run && closerCard(latest, run, !!study),
      versionsCard(level, latest),
      hasSides && [
        tuneCard(level, policy, disabled),
        absencesCard(level, policy, wanted, disabled),
      ],
    ],
  };
}
