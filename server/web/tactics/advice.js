// What the AI would do: with one unit, with the whole team, or to kill one foe.
import { h } from '../lib/dom.js';
import { percent, signed, titled } from '../lib/format.js';
import { cellOf } from '../lib/grid.js';
import { ask, noAnswer } from '../lib/questions.js';
import { bar, card, figures, note, table, verdict } from '../ui/cards.js';
import { actions, button, choice, stepper } from '../ui/controls.js';
import { arrowsOf, describeAction, partiesOf } from './actions.js';
import { briefOdds } from './forecast.js';
import { phaseOf } from './initiative.js';
import { areFoes, isPresent, nameOf, position } from './level.js';
import { policies, policyNote, scoreTerms } from './policies.js';

/** @import {Child} from '../lib/dom.js' */
/** @import {Action} from './actions.js' */
/** @import {Screen, Selection} from './doc.js' */
/** @import {Level, Unit} from './level.js' */
/** @typedef {import('../lib/questions.js').Answer<'/v1/tactics/ai-action'>['actions'][number]} Scored */

const LISTED_ACTIONS = 4;

/** @type {typeof policies[number]} */
let policy = 'search';
/** It lapses when the position changes.
 * @type {{kind: 'unit' | 'turn' | 'kill', about: string, unit: number, foe: number, step: number} | undefined} */
let wish;

const close = () => (wish = undefined);

const policyChoice = () => [
  choice(
    'segments',
    'Policy',
    policies.map((name) => [name, titled(name)]),
    policy,
    (name) => {
      policy = name;
      if (wish) wish.step = 0;
    },
  ),
  policyNote(policy),
];

/** @param {Level} level @param {Selection} selection @param {Action} action */
function choose(level, selection, action) {
  const { unit, target } = partiesOf(level, action);
  // An aim is kept with some foe as the target.
  const foes = level.units.filter(
    (other) => isPresent(level, other) && areFoes(level, unit, other),
  );
  const foe = action.aim ? foes[0] : target;
  Object.assign(selection, {
    unit: level.units.indexOf(unit),
    stand: cellOf(action),
    target: foe && action.item == null ? level.units.indexOf(foe) : undefined,
    aim: action.aim ?? undefined,
    weapon: action.weapon ?? undefined,
  });
}

/** @param {Scored} action */
function reasons({ terms, score }) {
  const counting = Object.entries(terms).filter(([, value]) => value !== 0);
  const largest = Math.max(...counting.map(([, value]) => Math.abs(value)));
  const rows = counting.map(([name, value]) => [
    [titled(name), h('small', {}, scoreTerms[name])],
    bar(Math.abs(value) / largest, signed(value), value < 0 ? 'bad' : 'good'),
  ]);
  return table(
    'Reasons',
    ['Reason', 'Points'],
    [...rows, [h('b', {}, 'Score'), h('b', {}, signed(score))]],
  );
}

/** @param {Level} level @param {Selection} selection @param {Unit} unit */
function unitAdvice(level, selection, unit) {
  const reply = ask('/v1/tactics/ai-action', {
    ...position(level),
    unit: unit.id,
    policy,
    top: LISTED_ACTIONS,
  });
  const [best, ...others] = (reply?.actions ?? []).map((action) => ({ ...action, unit: unit.id }));
  return card(
    'Advice',
    policyChoice(),
    note('For this unit alone, as if it were the next to act.'),
    verdict(
      best
        ? h('b', {}, `${describeAction(level, best)}.`)
        : reply
          ? 'It does nothing.'
          : noAnswer(),
    ),
    best && reasons(best),
    others.length > 0 &&
      table(
        'Other actions',
        ['Next best', 'Score'],
        others.map((action) => [describeAction(level, action), signed(action.score)]),
      ),
    actions(
      button('Show on the map', () => choose(level, selection, best), {
        primary: true,
        disabled: !best,
      }),
      button('Close', close),
    ),
  );
}

/** A plan to step through: the units stand where its first actions leave them.
 * @param {Level} level @param {Selection} selection @param {Action[] | undefined} plan
 * @param {string} title @param {Child} summary @param {{step: number}} progress @returns {Screen} */
function planScreen(level, selection, plan, title, summary, progress) {
  const steps = plan ?? [];
  const step = Math.min(progress.step, steps.length);
  const shown = structuredClone(level);
  const [texts, arrows] = [
    /** @type {string[]} */ ([]),
    /** @type {ReturnType<typeof arrowsOf>} */ ([]),
  ];
  const ahead = structuredClone(level);
  steps.forEach((action, i) => {
    texts.push(describeAction(ahead, action) + (action.odds ? `: ${briefOdds(action.odds)}` : ''));
    const faint = i === step ? '' : ' faint';
    if (i >= step)
      arrows.push(
        ...arrowsOf(ahead, action).map(({ kind, path }) => ({ kind: kind + faint, path })),
      );
    for (const moved of i < step ? [ahead, shown] : [ahead]) {
      Object.assign(partiesOf(moved, action).unit, cellOf(action));
    }
  });
  const next = steps[step];
  const ending = steps.length ? 'That is the whole plan.' : 'There is nothing to do.';
  const brief = next
    ? `${step + 1} of ${steps.length}: ${texts[step]}.`
    : plan
      ? ending
      : noAnswer();
  const takeFirst = () => {
    choose(level, selection, steps[0]);
    close();
  };
  return {
    level: shown,
    hint: 'Step through the plan. It shows the moves, and rolls no fight.',
    marks: {
      ...(next && partiesOf(shown, next)),
      arrows,
      acted: steps.slice(0, step).map(({ unit }) => unit),
    },
    brief,
    below: h('div.asking'),
    orders: stepper('Step of the plan', step, steps.length, (value) => (progress.step = value)),
    cards: card(
      title,
      summary,
      h(
        'ol.plan',
        { 'aria-label': 'Plan' },
        texts.map((text, i) => h('li', { 'aria-current': i === step ? 'step' : null }, text)),
      ),
      actions(
        button('Choose the first action', takeFirst, { primary: true, disabled: !steps.length }),
        button('Close', close),
      ),
    ),
  };
}

/** @param {import('../lib/questions.js').Answer<'/v1/tactics/kill-chance'> | undefined} reply @param {Unit} foe */
function killSummary(reply, foe) {
  if (!reply) return verdict(noAnswer());
  const { probability, exact, bound } = reply;
  return [
    figures([`Chance to kill ${nameOf(foe)} this turn`, percent(probability, 1), 'good']),
    verdict(
      exact
        ? probability > 0
          ? 'No way of playing does better.'
          : 'No way of playing kills it.'
        : `Time ran out: the best is at most ${percent(bound, 1)}.`,
      probability > 0 &&
        ' After the first action, this is the plan if each fight ends as is likeliest.',
    ),
  ];
}

/** The screen of the plan that was asked for, if one was.
 * @param {Level} level @param {Selection} selection */
export function plannedScreen(level, selection) {
  if (wish?.about !== JSON.stringify(level)) close();
  if (!wish || wish.kind === 'unit') return undefined;
  const question = { ...position(level), ...phaseOf(level, level.units[wish.unit]) };
  if (wish.kind === 'turn') {
    const reply = ask('/v1/tactics/ai-turn', { ...question, policy });
    const summary = [
      policyChoice(),
      note('The AI would plan again after each fight, once it knows the result.'),
    ];
    return planScreen(level, selection, reply?.actions, 'Plan for the turn', summary, wish);
  }
  const foe = level.units[wish.foe];
  const reply = ask('/v1/tactics/kill-chance', { ...question, targets: [foe.id] });
  return planScreen(
    level,
    selection,
    reply?.plan,
    'Best chance to kill',
    killSummary(reply, foe),
    wish,
  );
}

/** The advice for one unit, if it was asked for. @param {import('./survey.js').Survey} survey */
export const adviceCard = ({ level, selection, unit }) =>
  wish?.kind === 'unit' && level.units[wish.unit] === unit && unitAdvice(level, selection, unit);

/** @param {import('./survey.js').Survey} survey */
export function adviceButtons({ level, unit, shown }) {
  const index = level.units.indexOf(unit);
  /** @param {'unit' | 'turn' | 'kill'} kind */
  const asking = (kind) => () => {
    const foe = shown ? level.units.indexOf(shown) : -1;
    wish = { kind, about: JSON.stringify(level), unit: index, foe, step: 0 };
  };
  const kill = `Best chance to kill${shown ? ` ${nameOf(shown)}` : ''}`;
  return h(
    'div.actions.asking',
    { role: 'group', 'aria-label': 'Ask the AI' },
    h('h2', {}, 'Ask the AI'),
    button('Advise this unit', asking('unit')),
    button('Plan the turn', asking('turn')),
    button(kill, asking('kill'), { disabled: !shown }),
  );
}
