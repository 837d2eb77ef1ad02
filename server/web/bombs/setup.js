import { isNumber, isText, listOf, oneOf, optional, record } from '../lib/link.js';

/**
 * @typedef {object} Setup
 * @property {'placement' | 'plan'} question
 * @property {string[]} grid
 * @property {import('../lib/grid.js').Cell} [start]
 * @property {number} [radius]
 * @property {number} [fuse]
 * @property {number} [bombs]
 * @property {'enemies' | 'blocks'} [goal]
 */

export const goals = /** @type {const} */ (['enemies', 'blocks']);

/** @type {Record<string, string>} */
export const kinds = { '.': 'floor', G: 'enemy', B: 'block', '#': 'wall' };

export const isSetup = record({
  question: oneOf(['placement', 'plan']),
  grid: listOf(isText),
  start: optional(record({ x: isNumber, y: isNumber })),
  radius: optional(isNumber),
  fuse: optional(isNumber),
  bombs: optional(isNumber),
  goal: optional(oneOf(goals)),
});

/** @type {Setup} */
export const example = {
  question: 'placement',
  grid: [
    '...B..G...G..G.',
    '.#.#.#.#B#.#.#.',
    '.....B..G.G..B.',
    '.#G#.#.#.#.#G#.',
    '..B...........G',
    'B#.#G#.#G#.#.#.',
    '.G..G..G.....G.',
    '.#.#B#.#.#G#.#B',
    '...G...B..G....',
  ],
  start: { x: 0, y: 0 },
  fuse: 3,
  bombs: 3,
};
