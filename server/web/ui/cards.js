// What the answers are laid out with.
import { h } from '../lib/dom.js';
import { grouped } from '../lib/format.js';

/** @import {Child} from '../lib/dom.js' */

/** @param {string} title @param {Child[]} content */
export const card = (title, ...content) =>
  h('section.card', { key: title, 'aria-label': title }, h('h2', {}, title), content);

/** @param {string} title @param {Child[]} content */
export const foldedCard = (title, ...content) =>
  h('details.card', { key: title }, h('summary', {}, title), h('div.folded', {}, content));

/** A titled part of a form. @param {string} title @param {Child[]} content */
export const part = (title, ...content) =>
  h('div.part', { role: 'group', 'aria-label': title }, h('h3', {}, title), content);

/** The parts that have opened to show a fault. They must not shut as it is being fixed. */
const unfolded = new Set();

/** A part that is seldom needed.
 * @param {string} title @param {boolean} hasFault @param {Child[]} content */
export function foldedPart(title, hasFault, ...content) {
  if (hasFault) unfolded.add(title);
  const props = { key: title, open: unfolded.has(title) };
  return h('details.part', props, h('summary', {}, title), h('div.folded', {}, content));
}

/** @param {Child[]} content */
export const note = (...content) => h('p.note', {}, content);

/** A sentence that a screen reader says when it changes. @param {Child[]} content */
export const verdict = (...content) => h('p.verdict', { role: 'status' }, content);

/** Headline numbers. @param {[label: string, value: Child, tone?: string][]} items */
export const figures = (...items) =>
  h(
    'dl.figures',
    {},
    items.map(([label, value, tone]) =>
      h('div', { class: tone }, h('dt', {}, label), h('dd', {}, value)),
    ),
  );

/** A count that may be too long for a line, and then breaks only after a comma.
 * @param {number | string} count */
export const longCount = (count) =>
  grouped(count)
    .split(/(?<=,)/)
    .map((group) => [h('span.whole', {}, group), h('wbr')]);

/** @param {string} name @param {Child[]} headings @param {Child[][]} rows */
export const table = (name, headings, rows) =>
  h(
    'table.table',
    { 'aria-label': name },
    h(
      'thead',
      {},
      h(
        'tr',
        {},
        headings.map((text) => h('th', { scope: 'col' }, text)),
      ),
    ),
    h(
      'tbody',
      {},
      rows.map((row) =>
        h(
          'tr',
          {},
          row.map((item) => h('td', {}, item)),
        ),
      ),
    ),
  );

/** A bar with its value in words. @param {number} share @param {Child} text @param {string} [tone] */
export const bar = (share, text, tone) =>
  h('div.meter', { class: tone, vars: { share } }, h('i'), h('span', {}, text));

/** @param {[swatch: string, label: string, content?: Child, vars?: object][]} items */
export const legend = (...items) =>
  h(
    'ul.legend',
    { 'aria-label': 'Legend' },
    items.map(([classes, label, ...look]) => h('li', {}, swatch(classes, ...look), label)),
  );

/** @param {string} classes @param {Child} [content] @param {object} [vars] */
export const swatch = (classes, content, vars) =>
  h('span.swatch', { class: classes, vars, 'aria-hidden': true }, content);
