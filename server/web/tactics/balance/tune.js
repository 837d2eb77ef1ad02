// Finds how much of a stat, or what value of a definition, gives the win rate that is wanted.
import { h } from '../../lib/dom.js';
import { counted, percent, signed, titled } from '../../lib/format.js';
import { merged } from '../../lib/merge.js';
import { sameName } from '../../lib/names.js';
import { card, note, verdict } from '../../ui/cards.js';
import { actions, button, fields, listField, numberField, selectField } from '../../ui/controls.js';
import { spelledOut } from '../catalog.js';
import { doc } from '../doc.js';
import { mannedTeams, sideOf } from '../level.js';
import { builtInStats, declared } from '../vocabulary.js';
import { describeChanges } from './changes.js';
import { isUnderWay, startErrand, working } from './runs.js';
import { judgedSide, playedBy, questionOf } from './studies.js';

/** @import {Level} from '../level.js' */
/**
 * @typedef {{knob?: string, stat?: string, from?: number, to?: number, target?: number}} Wish
 * @typedef {import('../../lib/questions.js').Answer<'/v1/tactics/tune'>} Tuning
 */

const USUAL_TARGET = 70;
/** How far a knob turns each way, unless the user says. */
const USUAL_TURN = 4;
const CHART = { width: 340, height: 170, left: 38, right: 12, top: 8, bottom: 22 };

/** @type {{about: string, policy: string, target: number, reply: Tuning} | undefined} */
let tuned;

/** The foes' teams come first. @param {Level} level */
function knobsOf(level) {
  const isOwn = (/** @type {string} */ team) =>
    Number(sameName(sideOf(level, team), judgedSide(level)));
  const teams = mannedTeams(level).sort((a, b) => isOwn(a) - isOwn(b));
  const numbers = Object.entries(level.rules.define ?? {}).filter(([, value]) =>
    /^-?\d+$/.test(String(value)),
  );
  return [
    ...teams.map((team) => ({ label: `Team ${team}`, picks: { team }, value: undefined })),
    ...numbers.map(([define, value]) => ({
      label: `Definition ${define}`,
      picks: { define },
      value: Number(value),
    })),
    ...level.units.map(({ id }) => ({
      label: `Unit ${id}`,
      picks: { ids: [id] },
      value: undefined,
    })),
  ];
}

/** @param {Tuning} reply @param {number} target */
function chart({ curve, setting }, target) {
  const { width, height, left, right, top, bottom } = CHART;
  const [first, last] = [curve[0].setting, curve[curve.length - 1].setting];
  const x = (/** @type {number} */ at) =>
    left + ((at - first) / (last - first || 1)) * (width - left - right);
  const y = (/** @type {number} */ share) => top + (1 - share) * (height - top - bottom);
  /** @param {string} kind @param {number} share */
  const level = (kind, share) => [
    h('path', { class: kind, d: `M${left} ${y(share)}H${width - right}` }),
    h('text.share', { x: left - 6, y: y(share) + 4 }, percent(share)),
  ];
  const said = curve.map((point) => `${percent(point.rate)} at ${signed(point.setting)}`);
  return h(
    'svg.curve',
    {
      viewBox: `0 0 ${width} ${height}`,
      role: 'img',
      'aria-label': `Win rate: ${said.join(', ')}`,
    },
    [0, 1].map((share) => level('axis', share)),
    level('target', target),
    h('path.rates', {
      d: `M${curve.map((point) => `${x(point.setting)} ${y(point.rate)}`).join('L')}`,
    }),
    curve.map((point) => [
      h('path.spread', { d: `M${x(point.setting)} ${y(point.low)}V${y(point.high)}` }),
      h('circle', {
        cx: x(point.setting),
        cy: y(point.rate),
        r: point.setting === setting ? 5 : 2.5,
      }),
    ]),
    [first, (first + last) / 2, last].map((at) =>
      h('text', { x: x(at), y: height - 6 }, Number(at.toFixed(2))),
    ),
  );
}

/** @param {Level} level @param {NonNullable<typeof tuned>} result */
function outcome(level, { reply, target, policy }) {
  const { found, win_rate, patch, cliff, complete } = reply;
  const after = merged(level, patch);
  const apply = () =>
    doc.replace(
      `Tuned the level. ${describeChanges(level, after, 'Changed:')}`,
      () => (doc.state.setup = after),
    );
  const wins = win_rate
    ? `the ${policy} player wins ${percent(win_rate.rate)} of ${counted(win_rate.games, 'game')}`
    : 'the win rate was not checked';
  return [
    verdict(
      h('b', {}, found ? 'Found' : 'The nearest'),
      `: at ${Number(reply.setting?.toFixed(2))}, ${wins}.`,
      cliff && ' The rate jumps across the target in one step, so try a finer knob.',
      !complete && ' Time ran out.',
    ),
    reply.curve.length > 0 && chart(reply, target),
    note(describeChanges(level, after, 'It changes:')),
    actions(button('Apply', apply, { primary: true })),
  ];
}

/** @param {Level} level @param {string} policy @param {boolean} disabled */
export function tuneCard(level, policy, disabled) {
  const { view } = doc;
  const wish = view.tuning ?? {};
  /** @param {keyof Wish} key */
  const setting = (key) => (/** @type {unknown} */ value) =>
    (view.tuning = { ...wish, [key]: value });
  const knobs = knobsOf(spelledOut(level));
  const index = Math.max(
    0,
    knobs.findIndex(({ label }) => label === wish.knob),
  );
  const { picks, value } = knobs[index];
  const { stat = 'strength', target = USUAL_TARGET } = wish;
  const [from, to] = [(value ?? 0) - USUAL_TURN, (value ?? 0) + USUAL_TURN];
  const question = questionOf(level);
  const about = JSON.stringify(question);
  const knob = {
    ...picks,
    add: value === undefined ? { [stat]: 1 } : undefined,
    from: wish.from ?? from,
    to: wish.to ?? to,
  };
  const body = {
    ...playedBy(question, policy),
    side: judgedSide(level),
    knob,
    target: target / 100,
  };
  function start() {
    tuned = undefined;
    startErrand('tuning', question, async ({ call }) => {
      tuned = { about, policy, target: body.target, reply: await call('/v1/tactics/tune', body) };
    });
  }
  /** @param {number} i */
  const turn = (i) =>
    (view.tuning = { ...wish, knob: knobs[i].label, from: undefined, to: undefined });
  const stats = ['max_hp', ...builtInStats, ...declared(level, 'stats')];
  return card(
    'Tune',
    fields(
      listField(
        'Change',
        knobs.map(({ label }) => label),
        index,
        turn,
      ),
      value === undefined &&
        selectField('By adding to', stats, stat, setting('stat'), { pointer: '/knob/add' }),
    ),
    fields(
      numberField('From', wish.from, setting('from'), { placeholder: from, pointer: '/knob/from' }),
      numberField('To', wish.to, setting('to'), { placeholder: to, pointer: '/knob/to' }),
      numberField('Wins, in %', wish.target, setting('target'), {
        placeholder: USUAL_TARGET,
        pointer: '/target',
      }),
    ),
    isUnderWay('tuning')
      ? [
          h('progress', { 'aria-label': 'Tuning' }),
          actions(button('Stop tuning', () => working.cancel())),
        ]
      : actions(button(`Tune to ${target}% for ${titled(policy)}`, start, { disabled })),
    tuned?.about === about && outcome(level, tuned),
  );
}
