// The map's grid, size and text, and what each terrain does.
import { h } from '../../lib/dom.js';
import { titled } from '../../lib/format.js';
import { geometries } from '../../lib/geometry.js';
import { lookUp, put, sameName } from '../../lib/names.js';
import { card, note } from '../../ui/cards.js';
import {
  actions,
  button,
  checkbox,
  fields,
  nameField,
  numberField,
  selectField,
} from '../../ui/controls.js';
import { gridEditor } from '../../ui/grid-editor.js';
import { doc } from '../doc.js';
import { looks } from '../looks.js';
import { mapText, readMapText } from '../map-text.js';
import { renameTerrain } from '../references.js';
import { unitTypesOf, weaponTypesOf } from '../vocabulary.js';

/** @import {Form} from '../../ui/form.js' */
/** @import {Terrain} from '../terrain.js' */

const EVERY_TYPE = 'every type';
let chosenType = EVERY_TYPE;

/** Sets a value for one unit type, keeping that of the others, or else for all.
 * @param {Form} form @param {string} type @param {unknown} value */
function setForType(form, type, value) {
  if (type === EVERY_TYPE) {
    form.value = value;
    return;
  }
  if (!(form.value instanceof Object)) form.value = { default: form.value };
  form.in(type).value = value;
}

/** @param {Form} form That of one terrain. @param {Terrain} terrain @param {string} name */
function valueFields(form, terrain, name) {
  const types = unitTypesOf(terrain.level);
  const type = types.includes(chosenType) ? chosenType : EVERY_TYPE;
  /** @param {string} key */
  function inForce(key) {
    const values = (type === EVERY_TYPE ? types : [type]).map(
      (each) => terrain.value(name, key, each) ?? 0,
    );
    return values.every((value) => value === values[0]) ? values[0] : 'Varies';
  }
  /** @param {string} key */
  function number(key) {
    const at = form.in(key);
    const own = type === EVERY_TYPE ? at.value : lookUp(at.value, type);
    const options = {
      pointer: at.pointer,
      placeholder: inForce(key) === false ? '–' : inForce(key),
    };
    return numberField(
      titled(key),
      typeof own === 'number' ? own : undefined,
      (value) => setForType(at, type, value),
      options,
    );
  }
  return [
    fields(selectField('For', [EVERY_TYPE, ...types], type, (value) => (chosenType = value))),
    fields(['cost', 'defense', 'avoid', 'resistance'].map(number)),
    checkbox('Cannot be entered', inForce('cost') === false, (isOn) =>
      setForType(form.in('cost'), type, isOn ? false : 1),
    ),
  ];
}

/** @param {Form} form @param {Terrain} terrain @param {string} name */
function terrainNameField(form, terrain, name) {
  const { level } = terrain;
  // A formula quotes the names of types as it does those of terrains.
  const others = [...terrain.names, ...unitTypesOf(level), ...weaponTypesOf(level), 'default'];
  const isTaken = (/** @type {string} */ text) =>
    !sameName(text, name) &&
    (others.some((other) => sameName(other, text)) ||
      !!terrain.usualName(text) ||
      Object.hasOwn(level.legend ?? {}, text));
  /** @param {string} text */
  function rename(text) {
    renameTerrain(terrain, name, text);
    doc.view.terrain = text;
    if (doc.view.tool === `terrain ${name}`) doc.view.tool = `terrain ${text}`;
  }
  return nameField('Called', name, isTaken, rename, `${form.pointer}/name`);
}

/** @param {Form} all That of `rules.terrain`. @param {Terrain} terrain */
function terrainCard(all, terrain) {
  const { view } = doc;
  const name = terrain.names.find((each) => sameName(each, view.terrain)) ?? terrain.names[0];
  const form = all.in(name);
  const isPreset = !!lookUp(terrain.preset?.terrain, name);
  /** @param {string} added */
  function add(added) {
    all.in(added).value = { cost: 1 };
    Object.assign(view, { terrain: added, tool: `terrain ${added}` });
  }
  return card(
    'Terrain',
    fields(selectField('Terrain', terrain.names, name, (value) => (view.terrain = value))),
    fields(
      !isPreset && terrainNameField(all, terrain, name),
      selectField('Looks like', looks, terrain.lookName(name), (look) =>
        put(terrain.level, ['looks', name], look),
      ),
    ),
    h('div.folded', { key: name }, valueFields(form, terrain, name)),
    fields(form.number('heal', { label: 'Heals each turn, in % of max HP', usual: 0 })),
    form.flag('blocks_sight'),
    form.value &&
      actions(button(isPreset ? 'Use the preset’s values' : 'Remove terrain', () => form.remove())),
    all.adder('terrain', terrain.names, add),
  );
}

/** @param {Form} form @param {Terrain} terrain */
export function mapCards(form, terrain) {
  const { level } = terrain;
  const rules = form.in('rules');
  const grid = {
    pointer: '/map',
    rows: level.map,
    text: mapText(terrain),
    set: (/** @type {typeof level.map} */ rows) => (level.map = rows),
    view: doc.view,
    filler: terrain.symbolOf('plain'),
  };
  return [
    card(
      'Map',
      fields(rules.select('grid', Object.keys(geometries))),
      sameName(level.rules.grid, 'square_diagonal') &&
        rules.flag('cut_corners', { label: 'Diagonal steps may cut corners', usual: true }),
      fields(gridEditor(grid, (text) => grid.set(readMapText(terrain, text)))),
      note('A cell is a symbol, or a terrain’s name with blanks round it.'),
    ),
    terrainCard(rules.in('terrain'), terrain),
  ];
}
