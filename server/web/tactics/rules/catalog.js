// The units, weapons and items that a game keeps once, for all its levels.
import { pickFiles } from '../../files/pick.js';
import { h } from '../../lib/dom.js';
import { titled } from '../../lib/format.js';
import { problemAt } from '../../lib/questions.js';
import { foldedPart, note, part, table } from '../../ui/cards.js';
import { actions, button, fields } from '../../ui/controls.js';
import { Form } from '../../ui/form.js';
import { isCatalog } from '../level.js';

/** @param {any} value @returns {string} */
const written = (value) =>
  Array.isArray(value)
    ? value.map(written).join(', ')
    : value instanceof Object
      ? Object.entries(value)
          .map(([key, item]) => `${key} ${written(item)}`)
          .join(', ')
      : String(value ?? '');

/** @param {string} kind @param {Record<string, Record<string, unknown>>} entries */
function entriesPart(kind, entries) {
  const keys = [...new Set(Object.values(entries).flatMap(Object.keys))];
  const rows = Object.entries(entries).map(([name, entry]) => [
    name,
    ...keys.map((key) => written(entry[key])),
  ]);
  const title = titled(kind);
  return part(
    title,
    h('div.scrolls', { tabindex: 0 }, table(title, ['Name', ...keys.map(titled)], rows)),
  );
}

/** @param {Form} rules @param {import('../terrain.js').Terrain} terrain */
export function catalog(rules, { level }) {
  const form = new Form(level, rules.view, ['catalog']);
  return [
    note(
      'Drop a table of units, weapons or items on the page, as CSV, or paste it from a spreadsheet. It needs a column called Name. Its units join the palette under Edit, and dropping it again updates them all.',
    ),
    actions(button('Open a table…', pickFiles)),
    Object.entries(level.catalog ?? {}).map(([kind, entries]) => entriesPart(kind, entries)),
    foldedPart(
      'The catalog as JSON',
      !!problemAt(form.pointer),
      fields(form.json('The catalog, as a request gives it', isCatalog)),
    ),
  ];
}
