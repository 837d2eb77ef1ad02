// The server takes `null` for any field that may be left out, so openapi.yaml must allow it there.
// `node tests/contract/nulls.js` mends the file, and leaves the rest of its text as it is.
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import Ajv from 'ajv/dist/2020.js';
import { isSeq, parse, parseDocument, stringify } from 'yaml';

/** @typedef {(string | number)[]} Path The keys that lead to a schema. */

/** The paths of the optional fields of requests that refuse `null`. @param {string} text */
export function fieldsRefusingNull(text) {
  const contract = parse(text);
  const at = (/** @type {Path} */ path) => path.reduce((node, key) => node?.[key], contract);
  const inside = (/** @type {Path} */ path, /** @type {string} */ key) =>
    Object.keys(at(path)[key] ?? {}).map((name) => [...path, key, name]);

  /** A schema and those that it takes in. @param {Path} path @returns {Path[]} */
  function partsOf(path) {
    const target = at(path).$ref?.split('/').slice(1);
    return [path, ...[...(target ? [target] : []), ...inside(path, 'allOf')].flatMap(partsOf)];
  }

  const optional = new Map();
  const seen = new Set();
  /** @param {Path} path */
  function visit(path) {
    if (typeof at(path) !== 'object' || seen.has(at(path))) return;
    seen.add(at(path));
    const parts = partsOf(path);
    const required = parts.flatMap((part) => at(part).required ?? []);
    for (const part of parts) {
      const fields = [...inside(part, 'properties'), [...part, 'additionalProperties']];
      for (const field of fields)
        if (typeof at(field) === 'object' && !required.includes(field.at(-1)))
          optional.set(at(field), field);
      [...fields, ...inside(part, 'oneOf'), ...inside(part, 'anyOf'), [...part, 'items']].forEach(
        visit,
      );
    }
  }
  for (const route of Object.keys(contract.paths))
    visit(['paths', route, 'post', 'requestBody', 'content', 'application/json', 'schema']);

  const ajv = new Ajv({ strict: false, validateFormats: false }).addSchema(contract, 'contract');
  const escaped = (/** @type {string | number} */ key) => String(key).replaceAll('/', '~1');
  return [...optional.values()].filter(
    (path) => !ajv.validate(`contract#/${path.map(escaped).join('/')}`, null),
  );
}

const NULL = "{type: 'null'}";
const inline = (/** @type {unknown} */ value) =>
  stringify(value, {
    collectionStyle: 'flow',
    flowCollectionPadding: false,
    singleQuote: true,
    lineWidth: 0,
    version: '1.1',
  }).trim();

/**
 * The edit, as a start, an end and a text, that makes one keyword of a schema allow null.
 * @param {string} text @param {any} pair
 * @returns {[number, number, string][]}
 */
function editsOf(text, { key, value }) {
  const [start, end] = value.range;
  const last = start + text.slice(start, end).trimEnd().length;
  const margin = ' '.repeat(start - text.lastIndexOf('\n', start) - 1);
  /** @returns {[number, number, string][]} */
  const append = (/** @type {string} */ item) =>
    value.flow ? [[last - 1, last - 1, `, ${item}`]] : [[last, last, `\n${margin}- ${item}`]];
  const plain = value.toJSON();
  switch (key.value) {
    case 'type':
      if (plain.includes('null')) return [];
      return isSeq(value) ? append("'null'") : [[start, last, `[${plain}, 'null']`]];
    case 'enum':
      return plain.includes(null) ? [] : append('null');
    case 'const':
      return [[key.range[0], last, `enum: [${inline(plain)}, null]`]];
    case 'oneOf':
    case 'anyOf':
      return append(NULL);
    case '$ref':
    case 'allOf':
      return [[key.range[0], last, `oneOf: [${inline({ [key.value]: plain })}, ${NULL}]`]];
    default:
      return [];
  }
}

/** @param {string} text */
export function mended(text) {
  // One field may hold another, so each pass leaves those that hold an edit for the next.
  for (let pass = 0; pass < 10; pass++) {
    const document = parseDocument(text);
    const edits = fieldsRefusingNull(text)
      .flatMap((path) => document.getIn(path).items.flatMap((pair) => editsOf(text, pair)))
      .sort(([a], [b]) => b - a);
    if (edits.length === 0) break;
    let edited = text.length;
    for (const [start, end, words] of edits) {
      if (end > edited) continue;
      text = text.slice(0, start) + words + text.slice(end);
      edited = start;
    }
  }
  return text;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const file = new URL('../../openapi.yaml', import.meta.url);
  writeFileSync(file, mended(readFileSync(file, 'utf8')));
}
