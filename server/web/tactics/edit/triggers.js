// What a level scripts: when something holds, something happens.
import { h } from '../../lib/dom.js';
import { freeName, sameName } from '../../lib/names.js';
import { card, note, part } from '../../ui/cards.js';
import { actions, button, fields, listField, nameField, selectField } from '../../ui/controls.js';
import { doc } from '../doc.js';
import { sameId, teamsOf } from '../level.js';
import { sidesOf } from '../objectives.js';
import { replaceName } from '../references.js';
import { behaviors } from './unit.js';

/** @import {Child} from '../../lib/dom.js' */
/** @import {Form} from '../../ui/form.js' */
/** @import {Level, Trigger} from '../level.js' */
/** @import {Terrain} from '../terrain.js' */
/** @typedef {{label: string, first: unknown, view: (form: Form, key: string) => Child}} Clause */

/** @param {Level} level */
const idsOf = (level) => level.units.map(({ id }) => id);

/** @param {Level} level @param {string} label @returns {Clause} */
const ofUnits = (level, label) => ({
  label,
  first: idsOf(level).slice(-1),
  view: (form, key) => form.several(key, idsOf(level), { label, usual: [] }),
});

/** @param {Level} level @returns {Record<string, Clause>} */
const conditions = (level) => ({
  round: {
    label: 'From a round on',
    first: (level.round ?? 1) + 1,
    view: (form, key) => fields(form.number(key, { label: 'From round', whenEmpty: 1 })),
  },
  dead: ofUnits(level, 'All of these are dead'),
  hurt: ofUnits(level, 'Any of these is hurt'),
  enters: {
    label: 'A unit stops on a tile',
    first: [],
    view: (form, key) => [
      note(
        `A unit stops on one of its tiles: ${form.value[key].length} set, with the tool Trigger.`,
      ),
      form.in(key).fault(),
      fields(form.maybe('side', sidesOf(level), { label: 'Of the side', usual: 'any' })),
      form.several('by', idsOf(level), { label: 'Only these' }),
    ],
  },
  meets: {
    label: 'One unit comes beside another',
    first: idsOf(level).slice(0, 2),
    view(form, key) {
      const ids = idsOf(level);
      return fields(
        ['This unit', 'Comes beside'].map((label, i) => {
          const at = form.in(key, i);
          const index = ids.findIndex((id) => sameId(id, at.value));
          return listField(label, ids.map(String), index, (j) => (at.value = ids[j]), {
            pointer: at.pointer,
          });
        }),
      );
    },
  },
});

/** @param {Level} level @param {Form} form */
const changeFields = (level, form) => [
  form.several('units', idsOf(level), { label: 'These change', usual: [] }),
  fields(
    form.maybe(
      'team',
      teamsOf(level).map(({ name }) => name),
      { label: 'New team', usual: 'the same' },
    ),
    form.maybe('behavior', behaviors, { label: 'Behaves', usual: 'the same' }),
  ),
  fields(form.cell('goal', 'Goal')),
];

/** @param {Terrain} terrain @param {Trigger} trigger @returns {Record<string, Clause>} */
const effects = ({ level, names }, trigger) => ({
  terrain: {
    label: 'Terrain changes',
    first: [],
    view(form, key) {
      const cells = trigger.terrain ?? [];
      return [
        note(`Terrain changes: ${cells.length} set, with the tool Changing tile.`),
        form.in(key).fault(),
        fields(
          cells.map(({ x, y, to }, i) =>
            selectField(`(${x}, ${y}) becomes`, names, to, (name) => (cells[i].to = name)),
          ),
        ),
      ];
    },
  },
  leave: ofUnits(level, 'These leave'),
  arrive: ofUnits(level, 'These come from reserve'),
  change: {
    label: 'Units change team or orders',
    first: [{ units: idsOf(level).slice(-1), behavior: 'free' }],
    view: (form, key) => [
      form.value[key].map((/** @type {unknown} */ _, /** @type {number} */ i) =>
        changeFields(level, form.in(key, i)),
      ),
      actions(button('Add another change', () => form.value[key].push({ units: [] }))),
    ],
  },
  cancel: {
    label: 'Other triggers are cancelled',
    first: [],
    view(form, key) {
      const others = (level.triggers ?? [])
        .filter((other) => other !== trigger)
        .map(({ name }) => name);
      return form.several(key, others, { label: 'These are cancelled', usual: [] });
    },
  },
});

/** The clauses that are there, and a list from which to add another.
 * @param {string} title @param {string} what @param {Form} form @param {Record<string, Clause>} clauses */
function clausesPart(title, what, form, clauses) {
  const keys = Object.keys(clauses);
  const absent = keys.filter((key) => form.in(key).value === undefined);
  /** @param {string} key */
  function remove(key) {
    for (const each of key === 'enters' ? [key, 'side', 'by'] : [key]) form.in(each).remove();
  }
  /** @param {string | undefined} key */
  function add(key) {
    if (!key) return;
    form.in(key).value = clauses[key].first;
    if (key === 'enters' || key === 'terrain') doc.view.tool = `trigger ${key}`;
  }
  const offered = ['Choose…', ...absent.map((key) => clauses[key].label)];
  return part(
    title,
    keys
      .filter((key) => !absent.includes(key))
      .map((key) =>
        form.row(clauses[key].label, h('div.folded', {}, clauses[key].view(form, key)), () =>
          remove(key),
        ),
      ),
    absent.length > 0 && fields(listField(`Add ${what}`, offered, 0, (i) => add(absent[i - 1]))),
  );
}

/** The one being edited. @param {Level} level */
export const chosenTrigger = ({ triggers = [] }) =>
  triggers.at(Math.min(doc.view.trigger ?? 0, triggers.length - 1));

/** @param {Form} levelForm @param {Terrain} terrain */
export function triggerCards(levelForm, terrain) {
  const { level } = terrain;
  const { triggers = [] } = level;
  const names = triggers.map(({ name }) => name);
  function add() {
    level.triggers = [
      ...triggers,
      { name: freeName('trigger_', names), when: { round: (level.round ?? 1) + 1 } },
    ];
    doc.view.trigger = triggers.length;
  }
  const adding = button('Add a trigger', add);
  const trigger = chosenTrigger(level);
  if (!trigger) {
    const about = 'A trigger fires once: for an ambush, a recruit, a village or a door.';
    return card('Triggers', note(about), actions(adding));
  }
  const index = triggers.indexOf(trigger);
  const form = levelForm.in('triggers', index);
  const isTaken = (/** @type {string} */ text) =>
    names.some((name, i) => i !== index && sameName(name, text));
  /** @param {string} [name] */
  function rename(name) {
    replaceName(level, 'trigger', trigger?.name ?? '', name);
    if (name) form.value.name = name;
    else form.remove();
  }
  return card(
    'Triggers',
    fields(
      listField('Selected', names, index, (i) => (doc.view.trigger = i)),
      nameField('Name', trigger.name, isTaken, rename, form.in('name').pointer),
    ),
    clausesPart('When all of these hold', 'a condition', form.in('when'), conditions(level)),
    clausesPart('Then', 'an effect', form, effects(terrain, trigger)),
    fields(
      form.maybe('wanted_by', sidesOf(level), { label: 'The AI seeks it for', usual: 'nobody' }),
    ),
    actions(
      adding,
      button('Remove trigger', () => rename()),
    ),
  );
}
