import { h } from '../lib/dom.js';
import { titled } from '../lib/format.js';
import { sameName } from '../lib/names.js';
import { plainly } from '../lib/problems.js';
import { problemAt } from '../lib/questions.js';

/** @import {Child, Props} from '../lib/dom.js' */
/** @typedef {{target: HTMLInputElement}} Edit */
/**
 * @typedef {object} FieldOptions
 * @property {string} [pointer] Its place in the request.
 * @property {string | number} [placeholder]
 * @property {string} [fault] What is wrong with it, if the page knows without the API.
 */

/** Keeps a phone from correcting what is typed. */
const verbatim = {
  spellcheck: 'false',
  autocapitalize: 'off',
  autocorrect: 'off',
  autocomplete: 'off',
};

/** A disabled button keeps the focus, as it often comes back a moment later. Unless it `repeats`, it
 * takes a double click as one: the second would fall on whatever has taken its place.
 * @param {Child} label @param {() => void} press
 * @param {{primary?: boolean, disabled?: boolean, repeats?: boolean, name?: string}} options */
export function button(label, press, { primary, disabled, repeats, name } = {}) {
  const onclick = (/** @type {MouseEvent} */ { detail }) => {
    if (!disabled && (repeats || detail < 2)) press();
  };
  const named = { 'aria-label': name, title: name };
  return h(
    'button.button',
    { class: primary && 'primary', 'aria-disabled': disabled, ...named, onclick },
    label,
  );
}

/** One of a few, all on show.
 * @template {string} T
 * @param {'segments' | 'palette'} look @param {string} name
 * @param {[T, Child][]} options @param {T} chosen @param {(value: T) => void} choose */
export const choice = (look, name, options, chosen, choose) =>
  h(
    `div.${look}`,
    { role: 'radiogroup', 'aria-label': name },
    options.map(([value, label]) =>
      h(
        'label',
        {},
        h('input', {
          type: 'radio',
          name,
          checked: value === chosen,
          onchange: () => choose(value),
        }),
        label,
      ),
    ),
  );

/** A labelled control, with the API's complaint about it if there is one.
 * @param {string} label @param {string} tag @param {Props} props
 * @param {FieldOptions} options @param {Child} [children] */
export function field(label, tag, props, { pointer, placeholder, fault } = {}, children) {
  const problem = problemAt(pointer);
  const complaint = fault ?? (problem && plainly(problem));
  const id = `fault${encodeURIComponent(pointer ?? label)}`;
  const state = complaint && { 'aria-invalid': true, 'aria-describedby': id };
  return [
    h(
      'label.field',
      { class: tag === 'textarea' && 'wide' },
      h('span', {}, label),
      h(tag, { ...(tag === 'select' ? {} : verbatim), ...props, ...state, placeholder }, children),
    ),
    complaint && h('p.fault', { id }, complaint),
  ];
}

/** An empty field is an absent value.
 * @param {string} label @param {number | undefined} value
 * @param {(value: number | undefined) => void} set @param {FieldOptions} [options] */
export function numberField(label, value, set, options) {
  const oninput = (/** @type {Edit} */ { target }) =>
    set(target.value === '' ? undefined : target.valueAsNumber);
  return field(label, 'input', { type: 'number', step: 'any', value, oninput }, options);
}

/** @param {string} label @param {string} value
 * @param {(value: string) => void} set @param {FieldOptions} [options] */
export function textField(label, value, set, options) {
  const oninput = (/** @type {Edit} */ { target }) => set(target.value);
  return field(label, 'input', { type: 'text', value, oninput }, options);
}

/** @type {{fault: string, pointer: string} | undefined} */
let refusedName;
/** What the field that has the focus held before the typing. */
let nameBefore = '';

/** A name that others refer to. One that is empty or taken is never set, not even on the way to
 * another: "Knight" would take over the references to its namesake before it became "Knight 2".
 * The old name comes back meanwhile, or the last one typed would stay: "Knigh".
 * @param {string} label @param {string} value @param {(name: string) => boolean} isTaken
 * @param {(name: string) => void} set @param {string} pointer */
export function nameField(label, value, isTaken, set, pointer) {
  const oninput = (/** @type {Edit} */ { target }) => {
    const name = target.value;
    const fault = !name ? 'It needs a name.' : isTaken(name) ? 'That name is taken.' : undefined;
    refusedName = fault ? { fault, pointer } : undefined;
    set(fault ? nameBefore : name);
  };
  const onfocus = () => (nameBefore = value);
  const onblur = () => (refusedName = undefined);
  const fault = refusedName?.pointer === pointer ? refusedName.fault : undefined;
  const props = { type: 'text', value, oninput, onfocus, onblur };
  return field(label, 'input', props, { pointer, fault });
}

/** A value that is not among the names is offered too, so that the field never shows another.
 * @template {string} T
 * @param {string} label @param {readonly T[]} names @param {T} value
 * @param {(value: T) => void} set @param {FieldOptions} [options] */
export function selectField(label, names, value, set, options) {
  const all = names.some((name) => sameName(name, value)) ? names : [...names, value];
  const index = all.findIndex((name) => sameName(name, value));
  return listField(label, all.map(titled), index, (i) => set(all[i]), options);
}

/** One of a list, by its index.
 * @param {string} label @param {string[]} items @param {number} index
 * @param {(index: number) => void} set @param {FieldOptions} [options] */
export function listField(label, items, index, set, options) {
  const onchange = (/** @type {Edit} */ { target }) => set(Number(target.value));
  const children = items.map((text, value) => h('option', { value }, text));
  return field(label, 'select', { value: index, onchange }, options, children);
}

/** A slider from 0 to `last`, between buttons that move it by one.
 * @param {string} label @param {number} step @param {number} last @param {(step: number) => void} set */
export function stepper(label, step, last, set, next = 'Next') {
  const oninput = (/** @type {Edit} */ { target }) => set(target.valueAsNumber);
  return h(
    'div.stepper',
    {},
    button('Back', () => set(step - 1), { disabled: step <= 0, repeats: true }),
    h('input', { type: 'range', 'aria-label': label, max: last, value: step, oninput }),
    button(next, () => set(step + 1), { primary: true, disabled: step >= last, repeats: true }),
  );
}

/** @param {string} label @param {boolean | undefined} checked @param {(value: boolean) => void} set */
export function checkbox(label, checked, set) {
  const onchange = (/** @type {Edit} */ { target }) => set(target.checked);
  return h(
    'label.checkbox',
    {},
    h('input', { type: 'checkbox', checked: !!checked, onchange }),
    label,
  );
}

/** @param {Child[]} children */
export const fields = (...children) => h('div.fields', {}, children);

/** @param {Child[]} children */
export const actions = (...children) => h('div.actions', {}, children);
