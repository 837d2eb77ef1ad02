// Every field of a unit.
import { h } from '../../lib/dom.js';
import { titled } from '../../lib/format.js';
import { distinct, sameName } from '../../lib/names.js';
import { problemAt } from '../../lib/questions.js';
import { card, foldedPart, note, part } from '../../ui/cards.js';
import {
  actions,
  button,
  checkbox,
  fields,
  listField,
  nameField,
  numberField,
} from '../../ui/controls.js';
import { entriesOf } from '../catalog.js';
import { doc, select } from '../doc.js';
import { goesByInitiative } from '../initiative.js';
import { nameOf, sameId, statusesOf, teamsOf } from '../level.js';
import { replaceName } from '../references.js';
import { bonuses, builtInStats, declared, tagsOf, unitTypesOf } from '../vocabulary.js';
import { itemFields, weaponFields } from './equipment.js';

/** @import {Form} from '../../ui/form.js' */
/** @import {Level, Unit} from '../level.js' */

export const behaviors = ['free', 'guard', 'hold', 'idle'];

/** @param {Level} level @param {Unit} unit @param {Form} form */
function idField(level, unit, form) {
  /** @param {string} id */
  function rename(id) {
    replaceName(level, 'unit', unit.id, id);
    unit.id = id;
  }
  const isTaken = (/** @type {string} */ id) =>
    level.units.some((other) => other !== unit && sameId(other.id, id));
  return nameField('Name', String(unit.id), isTaken, rename, form.in('id').pointer);
}

/** @param {Level} level @param {Form} form */
const rareFields = (level, form) => [
  fields(
    form.text('name', { label: 'Shown as', usual: form.value.id }),
    ['x', 'y'].map((key) => form.number(key, { whenEmpty: 0 })),
  ),
  form.several('tags', tagsOf(level)),
  actions(
    form.flag('ignores_zones', { label: 'Ignores zones of control' }),
    form.flag('exerts_zone', { label: 'Has a zone of control', usual: true }),
  ),
  fields(form.in('meta').json('Your own data, as JSON')),
];

/** @param {Level} level @param {Form} form */
function statusFields(level, form) {
  const held = statusesOf(level, form.inForce);
  const names = distinct([...declared(level, 'statuses'), ...held.map(({ name }) => name)]);
  const list = form.in('statuses');
  /** @type {any[]} */
  const written = list.inForce ?? [];
  const rows = names.map((name) => {
    const i = held.findIndex((status) => sameName(status.name, name));
    /** @param {boolean} isOn */
    const toggle = (isOn) => (list.value = isOn ? [...written, name] : written.toSpliced(i, 1));
    /** @param {number | undefined} turns */
    const last = (turns) =>
      (list.value = written.with(i, turns === undefined ? name : { name, turns }));
    const options = { pointer: list.in(i).pointer, placeholder: held[i]?.turns ?? '∞' };
    return [
      checkbox(titled(name), i >= 0, toggle),
      i >= 0 && fields(numberField('Turns left', written[i].turns, last, options)),
    ];
  });
  return names.length > 0 && part('Statuses', rows);
}

/** @param {Form} levelForm @param {import('../terrain.js').Terrain} terrain */
export function unitCards(levelForm, { level }) {
  const { selection } = doc.view;
  const index = selection.unit ?? -1;
  const unit = level.units[index];
  const names = level.units.map(nameOf);
  // The list also reaches a unit that is dead or off the map.
  const list = listField('Selected', ['None', ...names], unit ? index + 1 : 0, (i) =>
    select(selection, i - 1),
  );
  if (!unit) {
    return card(
      'Unit',
      names.length > 0 && fields(list),
      note('Pick a team and click a tile to add a unit.'),
    );
  }
  const form = levelForm.in('units', index);
  const hasFault = (/** @type {string[]} */ ...keys) =>
    keys.some((key) => problemAt(form.in(key).pointer));
  function remove() {
    replaceName(level, 'unit', unit.id);
    form.remove();
    select(selection, -1);
  }
  return card(
    'Unit',
    fields(list, idField(level, unit, form)),
    fields(
      form.select(
        'team',
        teamsOf(level).map(({ name }) => name),
      ),
      form.select('type', unitTypesOf(level)),
    ),
    (unit.like || entriesOf(level, 'units').length > 0) &&
      fields(form.maybe('like', entriesOf(level, 'units'), { label: 'From the catalog' })),
    h(
      'div.stats',
      { key: index },
      part(
        'Stats',
        fields(
          ['hp', 'max_hp', ...builtInStats].map((key) => form.number(key)),
          declared(level, 'stats').map((key) =>
            form.in('stats').number(key, { usual: level.rules.stats[key] }),
          ),
        ),
      ),
      weaponFields(level, form),
      itemFields(level, form),
      statusFields(level, form),
      part(
        'Behaviour',
        fields(
          form.select('behavior', behaviors, { label: 'Behaves' }),
          form.number('wakes', { label: 'Wakes in' }),
          form.number('arrives', { label: 'Arrives in' }),
          form.number('alert', { label: 'Wakes within' }),
          form.cell('goal', 'Goal'),
          (goesByInitiative(level) || unit.initiative !== undefined) &&
            form.number('initiative', { usual: level.rules.initiative_dice ? 'Rolled' : 'Speed' }),
        ),
        form.flag('reserve', { label: 'In reserve, until a trigger brings it on' }),
      ),
      foldedPart(
        'Bonuses',
        hasFault('bonus'),
        fields(bonuses.map((key) => form.in('bonus').number(key, { label: `+ ${key}` }))),
      ),
      foldedPart(
        'More about the unit',
        hasFault('name', 'x', 'y', 'tags'),
        rareFields(level, form),
      ),
    ),
    actions(button('Remove unit', remove)),
  );
}
