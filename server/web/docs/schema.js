// A schema as a list of fields, with nested ones to unfold.
import { h } from '../lib/dom.js';
import { counted, grouped } from '../lib/format.js';

/** @import {Child} from '../lib/dom.js' */
/** @import {Contract, Node} from './contract.js' */

/** The places of the open lists. The rest are not built: there would be thousands of rows. */
const unfolded = new Set();

/** Text with `code` in it. @param {string} text */
export const prose = (text = '') =>
  text.split('`').map((part, i) => (i % 2 ? h('code', {}, part) : part));

/** @param {Node} schema */
function bounds({ minimum, maximum, maxItems, maxLength }) {
  const range =
    maximum === undefined ? `from ${minimum}` : `${grouped(minimum ?? 0)} to ${grouped(maximum)}`;
  return [
    minimum !== undefined && range,
    maxItems && `up to ${counted(maxItems, 'item')}`,
    maxLength && `up to ${grouped(maxLength)} long`,
  ].filter(Boolean);
}

/** @param {string} place @param {Child} summary @param {() => Child} content */
export function fold(place, summary, content) {
  const ontoggle = (/** @type {{target: HTMLDetailsElement}} */ { target }) =>
    target.open ? unfolded.add(place) : unfolded.delete(place);
  return h('details', { ontoggle }, h('summary', {}, summary), unfolded.has(place) && content());
}

/** @param {Contract} contract @param {ReturnType<Contract['fieldsOf']>} fields @param {string} place @returns {Child} */
export function fieldList(contract, fields, place) {
  const items = fields.map(({ name, schema, isRequired }) => {
    const forms = contract.forms(schema);
    const values = forms.flatMap((form) => form.enum ?? []).filter((value) => value !== null);
    const description = forms.find((form) => form.description)?.description;
    const inner = contract.fieldsOf(schema);
    const innerPlace = `${place}/${name}`;
    return h(
      'li',
      {},
      h(
        'div.signature',
        {},
        h('b', {}, name),
        h('span', {}, [contract.typeOf(schema), ...bounds(forms[0])].join(', ')),
        isRequired && h('em', {}, 'required'),
      ),
      description && h('p', {}, prose(description)),
      values.length > 0 &&
        h(
          'p.values',
          {},
          values.map((value) => h('code', {}, value)),
        ),
      inner.length > 0 &&
        fold(innerPlace, `${counted(inner.length, 'field')} of ${name}`, () =>
          fieldList(contract, inner, innerPlace),
        ),
    );
  });
  return fields.length > 0 && h('ul.schema', {}, items);
}
