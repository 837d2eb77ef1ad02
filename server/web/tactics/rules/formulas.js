// The formulas that replace steps of a fight, and the names that they share.
import { h } from '../../lib/dom.js';
import { problemAt } from '../../lib/questions.js';
import { foldedPart, note, part } from '../../ui/cards.js';
import { field, fields } from '../../ui/controls.js';

/** @import {Edit} from '../../ui/controls.js' */
/** @import {Form} from '../../ui/form.js' */

const LINE_LENGTH = 70;

const meanings = {
  hit: 'Chance to hit, in %',
  crit: 'Chance of a critical, in %',
  damage: 'Damage',
  crit_damage: 'Damage of a critical',
  rounds: 'Rounds in a fight',
  strikes: 'Strikes in a round',
  priority: 'Priority: the higher goes first',
  drain: 'HP regained by a strike',
  regain: 'HP regained as a phase begins',
  move: 'Move',
};

const reference = [
  ['base', 'What the rules give without the formula'],
  [
    'self.hp, other.defense',
    'Any stat, an own one too; attack_speed, landed, terrain_defense, terrain_avoid',
  ],
  ['self.weapon.might', 'Also hit, crit, weight, min_range, max_range and own stats'],
  ["other.type == 'flying'", 'Names: type, terrain and weapon.type'],
  ["has(self, 'dragon')", 'Whether a unit or a weapon has a tag'],
  ['attacking, distance, roll, dealt', 'Who began, from how far, the dice, and the HP taken'],
  [
    'round, moved(self), flanks(self)',
    'The round, how far it came, and whether a friend is opposite',
  ],
  ["friends(self, 2), aura(self, 'leads', 1)", 'Who is near, and their best stat; also foes'],
  [
    'if(test, then, else)',
    'Also min, max, clamp, abs, floor, ceil and round; operators as in Python',
  ],
];

/** The formula again, marked at the column that the API's complaint names.
 * @param {string} text @param {string} pointer */
function faultMark(text, pointer) {
  const column = problemAt(pointer)?.column;
  if (!column) return null;
  const [before, rest] = [
    [...text].slice(0, column - 1).join(''),
    [...text].slice(column - 1).join(''),
  ];
  const [, word, after] = rest.match(/^(\w+|.?)(.*)$/su) ?? [];
  return h('pre.faulty', {}, before, h('mark', {}, word || ' '), after);
}

/** @param {string} label @param {Form} form @param {string | undefined} whenEmpty */
export function formulaField(label, form, whenEmpty, usual = 'base') {
  const text = String(form.value ?? '');
  const props = {
    value: text,
    rows: Math.max(1, Math.ceil(text.length / LINE_LENGTH)),
    oninput: (/** @type {Edit} */ { target }) =>
      (form.value = target.value.trim() ? target.value : whenEmpty),
  };
  const { pointer } = form;
  const placeholder = whenEmpty === undefined ? usual : undefined;
  return fields(
    field(label, 'textarea', props, { pointer, placeholder }),
    faultMark(text, pointer),
  );
}

/** @param {Form} all */
function definitions(all) {
  const names = Object.keys(all.value ?? {});
  return part(
    'Definitions',
    note('Name a number or a formula, to use in any other. Add a table under JSON.'),
    names.map((name) => {
      const form = all.in(name);
      const isTable = form.value instanceof Object;
      const editor = isTable
        ? fields(form.json(name, (value) => value !== undefined))
        : formulaField(name, form, '');
      return form.row(name, editor);
    }),
    all.adder('definition', names, (name) => (all.in(name).value = 0)),
  );
}

/** @param {Form} form */
export const formulas = (form) => [
  foldedPart(
    'What a formula may read',
    false,
    h(
      'dl.glossary',
      {},
      reference.map(([code, meaning]) => [h('dt', {}, h('code', {}, code)), h('dd', {}, meaning)]),
    ),
  ),
  part(
    'Formulas',
    Object.entries(meanings).map(([key, label]) =>
      formulaField(label, form.in('formulas', key), undefined),
    ),
    fields(form.text('dice', { label: 'Dice, whose total is roll', usual: 'Such as 2d6' })),
  ),
  definitions(form.in('define')),
];
