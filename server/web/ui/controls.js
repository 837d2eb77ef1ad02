import { h } from '../lib/dom.js';
import { titled } from '../lib/format.js';
import { problemAt } from '../lib/questions.js';

/** @import {Child, Props} from '../lib/dom.js' */
/** @typedef {{target: HTMLInputElement}} Edit */
/** @typedef {{pointer?: string, placeholder?: string}} FieldOptions Its place in the request. */

/** A disabled button keeps the focus, as it often comes back a moment later.
 * @param {Child} label @param {() => void} press
 * @param {{primary?: boolean, disabled?: boolean}} options */
export const button = (label, press, { primary, disabled } = {}) =>
  h(
    'button.button',
    { class: primary && 'primary', 'aria-disabled': disabled, onclick: () => disabled || press() },
    label,
  );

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
export function field(label, tag, props, { pointer, placeholder } = {}, children) {
  const problem = problemAt(pointer);
  const id = `fault${pointer}`;
  const state = problem && { 'aria-invalid': true, 'aria-describedby': id };
  return [
    h(
      'label.field',
      { class: tag === 'textarea' && 'wide' },
      h('span', {}, label),
      h(tag, { ...props, ...state, placeholder }, children),
    ),
    problem && h('p.fault', { id }, problem.detail),
  ];
}

/** An empty field is an absent value.
 * @param {string} label @param {number | undefined} value
 * @param {(value: number | undefined) => void} set @param {FieldOptions} [options] */
export function numberField(label, value, set, options) {
  const oninput = (/** @type {Edit} */ { target }) =>
    set(target.value === '' ? undefined : target.valueAsNumber);
  return field(label, 'input', { type: 'number', min: 0, value, oninput }, options);
}

/** @param {string} label @param {string} value
 * @param {(value: string) => void} set @param {FieldOptions} [options] */
export function textField(label, value, set, options) {
  const oninput = (/** @type {Edit} */ { target }) => set(target.value);
  return field(label, 'input', { type: 'text', value, oninput }, options);
}

/** @template {string} T
 * @param {string} label @param {readonly T[]} names @param {T} value
 * @param {(value: T) => void} set @param {FieldOptions} [options] */
export function selectField(label, names, value, set, options) {
  const onchange = (/** @type {Edit} */ { target }) => set(/** @type {T} */ (target.value));
  const items = names.map((name) => h('option', { value: name }, titled(name)));
  return field(label, 'select', { value, onchange }, options, items);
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
