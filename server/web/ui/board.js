// A grid that works by mouse, touch and keyboard, with layers of lines and pieces above its cells.
import { h } from '../lib/dom.js';
import { place } from '../lib/format.js';
import { square, stroke } from '../lib/geometry.js';
import { sameCell, widthOf } from '../lib/grid.js';
import { problemAt } from '../lib/questions.js';
import { checkbox } from './controls.js';

/** @import {Child, Props} from '../lib/dom.js' */
/** @import {Cell} from '../lib/grid.js' */
/**
 * @typedef {object} Look
 * @property {string} label What a screen reader says, and the caption shows.
 * @property {Props['class']} class
 * @property {Child} [content]
 * @property {Props} [vars]
 * @property {boolean} [isAtFault]
 *
 * @typedef {object} Scene
 * @property {string[][]} symbols
 * @property {import('../lib/geometry.js').Geometry} [geometry]
 * @property {(cell: Cell, symbol: string) => Look} look
 * @property {(cell: Cell) => void} [press]
 * @property {(cell: Cell) => void} [point] The mouse or the keyboard has come to the cell.
 * @property {(dx: number, dy: number) => void} [steer] Takes the arrow keys from the cursor.
 * @property {boolean} [paints] Whether dragging presses each cell on the way.
 * @property {Child} [lines] SVG, in which a cell is 1 x 1.
 * @property {Child} [pieces]
 */

/** Larger boards are still solved, but drawing them would make the page crawl. */
export const MOST_DRAWN_SIDE = 64;

/** @type {Record<string, [number, number]>} */
const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {Look} */
const missing = { label: 'missing', class: 'missing' };

/** @param {string[][]} symbols */
export const isDrawable = (symbols) =>
  Math.max(widthOf(symbols), symbols.length) <= MOST_DRAWN_SIDE;

/** A finger that moves on a board scrolls the page, unless the user asks for this. */
let fingerPaints = false;

export const fingerSwitch = () =>
  h(
    'div.for-touch',
    {},
    checkbox('Paint by dragging a finger', fingerPaints, (isOn) => (fingerPaints = isOn)),
  );

/** The numbers of the columns or of the rows.
 * @param {'x' | 'y'} axis @param {number} count @param {(index: number) => number} place */
const ruler = (axis, count, place) =>
  h(
    'div.ruler',
    { class: axis, 'aria-hidden': true },
    Array.from({ length: count }, (_, i) =>
      h('span', { 'data-number': i, vars: { at: place(i) } }),
    ),
  );

export class Board {
  #cursor = { x: 0, y: 0 };
  /** @type {Cell | undefined} The last cell of the drag that is under way. */
  #painted;
  #clickHasPainted = false;
  /** @type {Cell | undefined} */
  pointed;
  /** What is on the cell that was last pointed at. */
  caption = '';

  /** @param {string} name @param {string} pointer The grid's place in the request. */
  constructor(name, pointer) {
    this.name = name;
    this.pointer = pointer;
    for (const type of ['pointerup', 'pointercancel']) {
      addEventListener(type, () => (this.#painted = undefined));
    }
  }

  /** @param {Scene} scene */
  view(scene) {
    const columns = widthOf(scene.symbols);
    const rows = scene.symbols.length;
    this.caption = '';
    if (columns === 0) return h('p.blank', {}, 'The board is empty.');
    if (!isDrawable(scene.symbols)) {
      return h('p.blank', {}, `${columns} × ${rows} is too large to draw, but is still solved.`);
    }
    this.#cursor = {
      x: Math.min(this.#cursor.x, columns - 1),
      y: Math.min(this.#cursor.y, rows - 1),
    };
    const row = (/** @type {number} */ y) =>
      Array.from({ length: columns }, (_, x) => this.#cell(scene, { x, y }));
    const { shape, size, centre } = scene.geometry ?? square;
    const { x: width, y: height } = size(columns, rows);
    return h(
      'div.board',
      {
        key: this.name,
        class: [shape, scene.paints && 'paints', scene.paints && fingerPaints && 'finger-paints'],
        vars: { width, height },
      },
      h(
        'div',
        {
          role: 'grid',
          'aria-label': this.name,
          onpointerleave: () => (this.pointed = undefined),
          onfocusout: () => (this.pointed = undefined),
        },
        scene.symbols.map((_, y) => h('div', { role: 'row' }, row(y))),
      ),
      h('svg.lines', { viewBox: `0 0 ${width} ${height}`, 'aria-hidden': true }, scene.lines),
      h('div.pieces', { 'aria-hidden': true }, scene.pieces),
      ruler('x', columns, (x) => centre({ x, y: 0 }).x),
      ruler('y', rows, (y) => centre({ x: 0, y }).y),
    );
  }

  /** @param {Cell} cell */
  #isRefused(cell) {
    const problem = problemAt(this.pointer);
    return problem?.cell
      ? sameCell(problem.cell, cell)
      : problem?.pointer === `${this.pointer}/${cell.y}`;
  }

  /** @param {Scene} scene @param {Cell} cell */
  #cell(scene, cell) {
    const symbol = scene.symbols[cell.y][cell.x];
    const look = symbol === undefined ? missing : scene.look(cell, symbol);
    const label = `${place(cell)} ${look.label}`;
    if (sameCell(cell, this.pointed)) this.caption = label;
    return h(
      'div.cell',
      {
        role: 'gridcell',
        class: look.class,
        vars: { ...look.vars, ...(scene.geometry ?? square).centre(cell) },
        tabindex: sameCell(cell, this.#cursor) ? 0 : -1,
        'aria-label': label,
        'aria-invalid': look.isAtFault || this.#isRefused(cell) || null,
        ...this.#handlers(scene, cell),
      },
      look.content,
    );
  }

  /** @param {Scene} scene @param {Cell} cell */
  #handlers({ press, point, steer, paints }, cell) {
    return {
      onfocus: () => (this.#cursor = cell),
      onclick: () => {
        this.pointed = cell;
        if (!this.#clickHasPainted) press?.(cell);
        this.#clickHasPainted = false;
      },
      onpointerdown: (/** @type {PointerEvent & {target: Element}} */ event) => {
        const drags = event.pointerType === 'mouse' || fingerPaints;
        this.#clickHasPainted = !!paints && drags && event.button === 0;
        if (!this.#clickHasPainted) return;
        // A touch would otherwise belong to its first cell until the finger lifts.
        event.target.releasePointerCapture(event.pointerId);
        this.#painted = cell;
        press?.(cell);
      },
      onpointerenter: (/** @type {PointerEvent} */ event) => {
        if (paints && this.#painted) {
          // A fast drag reports only some of the cells that it crosses.
          for (const crossed of stroke(this.#painted, cell)) press?.(crossed);
          this.pointed = this.#painted = cell;
        } else if (event.pointerType === 'mouse') {
          this.pointed = cell;
          point?.(cell);
        }
      },
      onkeydown: (/** @type {KeyboardEvent & {target: Element}} */ event) => {
        if (event.key === 'Enter' || event.key === ' ') {
          press?.(cell);
        } else if (event.key in arrows && !event.altKey && steer) {
          steer(...arrows[event.key]);
        } else if (event.key in arrows && !event.altKey) {
          const [dx, dy] = arrows[event.key];
          const next = { x: cell.x + dx, y: cell.y + dy };
          const element = event.target.closest('[role=grid]')?.children[next.y]?.children[next.x];
          if (element instanceof HTMLElement) {
            element.focus();
            this.pointed = next;
            point?.(next);
          }
        } else {
          return;
        }
        event.preventDefault();
      },
    };
  }
}

/** Something that stands on a cell, and glides when its cell changes.
 * @param {Cell} cell @param {Props['class']} classes @param {Child} content */
export const piece = (cell, classes, content, geometry = square) =>
  h('div.piece', { class: classes, vars: geometry.centre(cell) }, content);
