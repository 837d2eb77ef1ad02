import { h } from '../lib/dom.js';
import { icon } from './icons.js';

const LINE_WIDTH = 64;
const MOST_CHARACTERS = 50_000;

/** @param {unknown} value @returns {string} */
function oneLine(value) {
  if (!(value instanceof Object)) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(oneLine).join(', ')}]`;
  const members = Object.entries(value).map(([key, item]) => `${oneLine(key)}: ${oneLine(item)}`);
  return `{${members.join(', ')}}`;
}

/** @param {unknown} value @returns {string} */
function laidOut(value, indent = '', label = '') {
  const line = oneLine(value);
  if (!(value instanceof Object) || (indent + label + line).length <= LINE_WIDTH) return line;
  const isList = Array.isArray(value);
  if (isList && !value.some((item) => item instanceof Object || typeof item === 'string'))
    return line;
  const inner = `${indent}  `;
  const items = Object.entries(value).map(([key, item]) => {
    const name = isList ? '' : `${oneLine(key)}: `;
    return inner + name + laidOut(item, inner, name);
  });
  return `${line[0]}\n${items.join(',\n')}\n${indent}${line.at(-1)}`;
}

/** JSON in which whatever fits on a line stays on one. The round trip drops what JSON cannot hold,
 * such as a field that is `undefined`. @param {unknown} value */
export const prettyJson = (value) => laidOut(JSON.parse(JSON.stringify(value ?? null)));

/** @param {string} json */
const highlighted = (json) =>
  json
    .split(/("(?:[^"\\]|\\.)*":?)/)
    .map((part, i) =>
      i % 2 ? h(part.endsWith(':') ? 'span.key' : 'span.string', {}, part) : part,
    );

/** @param {string} label @param {unknown} value A string is shown as it is. */
export function codeBlock(label, value) {
  const isText = typeof value === 'string';
  const text = isText ? value : prettyJson(value);
  const shown = text.slice(0, MOST_CHARACTERS);
  return h(
    'pre',
    { tabindex: 0, role: 'group', 'aria-label': label },
    isText ? shown : highlighted(shown),
    shown !== text && '\n… (too long to show whole)',
  );
}

/** @param {import('../lib/questions.js').Call} call */
export function statusLine({ isPending, status, problem }) {
  if (isPending && !problem) return 'Waiting…';
  if (!problem && !status) return 'Asked in parts, and added up';
  if (!problem) return h('b.status.passed', {}, icon('check'), `Status ${status}`);
  const words = status ? `Status ${status}: ${problem.title}` : problem.title;
  return h('b.status.failed', {}, icon('warning'), words);
}
