// The statuses that weapons inflict and items grant.
import { h } from '../../lib/dom.js';
import { titled } from '../../lib/format.js';
import { problemAt } from '../../lib/questions.js';
import { foldedPart, note, part } from '../../ui/cards.js';
import { actions, button, fields } from '../../ui/controls.js';
import { replaceName } from '../references.js';
import { bonuses, builtInStats, declared, tagsOf, unitTypesOf } from '../vocabulary.js';
import { formulaField } from './formulas.js';

/** @import {Form} from '../../ui/form.js' */
/** @import {Level} from '../level.js' */

/** @param {Form} form @param {Level} level @param {string} name */
const statusPart = (form, level, name) =>
  part(
    titled(name),
    fields(
      form.number('turns', { usual: '∞' }),
      form.number('regain', { label: 'HP each turn', usual: 0 }),
    ),
    form.several('stops', ['moving', 'acting', 'countering']),
    formulaField('Chance to be inflicted, in %', form.in('chance'), undefined, '100'),
    formulaField('Chance to recover each turn, in %', form.in('recover'), undefined, '0'),
    foldedPart(
      `What ${name} adds`,
      ['adds', 'bonus'].some((key) => problemAt(form.in(key).pointer)),
      fields(
        [...builtInStats, ...declared(level, 'stats')].map((key) => form.in('adds').number(key)),
      ),
      fields(bonuses.map((key) => form.in('bonus').number(key, { label: `+ ${key}` }))),
    ),
    actions(button(`Remove ${name}`, () => replaceName(level, 'status', name))),
  );

/** @param {Form} form @param {import('../terrain.js').Terrain} terrain */
export function statuses(form, { level }) {
  const [all, names] = [form.in('statuses'), declared(level, 'statuses')];
  const taken = [...names, ...tagsOf(level), ...unitTypesOf(level)];
  return [
    note('Declare a status here. Under Edit, give it to a unit, or let a weapon inflict it.'),
    names.map((name) => h('div', { key: name }, statusPart(all.in(name), level, name))),
    all.adder('status', taken, (name) => (all.in(name).value = { turns: 2 })),
  ];
}
