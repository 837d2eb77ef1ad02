// Look at a position without changing it: danger, forecasts, and what the AI would do.
import { h } from '../lib/dom.js';
import { place, signed, titled } from '../lib/format.js';
import { ask } from '../lib/questions.js';
import { bar, card, note, table, verdict } from '../ui/cards.js';
import { actions, button, choice } from '../ui/controls.js';
import { select, survey } from './selection.js';
import { policies } from './setup.js';

/** @import {Selection} from './selection.js' */
/** @import {Schemas, Setup, Unit} from './setup.js' */

const LISTED_ACTIONS = 4;

const outlooks = {
  classic: 'Scores each action of this unit by itself.',
  search: 'Plans the whole team’s turn, so it counts on friends moving too.',
};

/** @type {typeof policies[number]} */
let policy = 'classic';
/** @type {Unit | undefined} */
let advised;

/** @param {Schemas['ScoredAction']} action */
const describe = (action) =>
  action.target === null
    ? `Wait at ${place(action)}`
    : `Attack ${action.target} from ${place(action)}`;

/** @param {Schemas['ScoredAction']} action */
function reasons({ terms, score }) {
  const counting = Object.entries(terms).filter(([, value]) => value !== 0);
  const largest = Math.max(...counting.map(([, value]) => Math.abs(value)));
  const rows = counting.map(([name, value]) => [
    titled(name),
    bar(Math.abs(value) / largest, signed(value), value < 0 ? 'bad' : 'good'),
  ]);
  return table(
    'Reasons',
    ['Reason', 'Points'],
    [...rows, [h('b', {}, 'Score'), h('b', {}, signed(score))]],
  );
}

/** @param {Setup} setup @param {Selection} selection @param {Unit} unit */
function adviceCard(setup, selection, unit) {
  if (advised !== unit)
    return button(`Ask the AI what ${unit.id} should do`, () => (advised = unit), {
      primary: true,
    });
  const question = { ...setup, unit: unit.id, policy, top: LISTED_ACTIONS };
  const reply = ask('/v1/tactics/ai-action', question, question);
  /** @param {Schemas['ScoredAction']} action */
  const show = ({ x, y, target }) =>
    Object.assign(selection, {
      stand: { x, y },
      target: setup.units.find(({ id }) => id === target),
    });
  return card(
    'Advice',
    choice(
      'segments',
      'Policy',
      policies.map((name) => [name, `${titled(name)} AI`]),
      policy,
      (value) => (policy = value),
    ),
    note(outlooks[policy]),
    verdict(reply ? h('b', {}, `${describe(reply.best)}.`) : 'Thinking…'),
    reply && [
      reasons(reply.best),
      reply.actions.length > 1 &&
        table(
          'Other actions',
          ['Next best', 'Score'],
          reply.actions.slice(1).map((action) => [describe(action), signed(action.score)]),
        ),
    ],
    actions(
      button('Show on the map', () => reply && show(reply.best), {
        primary: true,
        disabled: !reply,
      }),
      button('Close', () => (advised = undefined)),
    ),
  );
}

/** @type {import('./tab.js').Mode} */
export function explore(setup, selection) {
  const { unit } = selection;
  if (!unit)
    return {
      hint: '',
      marks: {},
      cards: card('Danger', note('There are no units. Add some under Edit.')),
    };
  const { marks, cards, pick } = survey(setup, selection, unit);
  const [danger, forecast] = cards;
  return {
    hint: 'Click a unit to select it, or a tile to stand on. Point at a foe for the forecast.',
    marks: {
      ...marks,
      press: (cell) => pick(cell) === 'target' && select(selection, selection.target),
    },
    cards: [danger, adviceCard(setup, selection, unit), forecast],
  };
}
