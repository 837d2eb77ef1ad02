// The tab's document: the puzzle, the try at it, and a set of puzzles with the try at each.
import { Document } from '../lib/document.js';
import { counted } from '../lib/format.js';
import { example, puzzleOf, setupOf, unknownFields } from './setup.js';

/** @import {Child} from '../lib/dom.js' */
/** @import {Cell, Rows} from '../lib/grid.js' */
/**
 * @typedef {ReturnType<typeof import('./setup.js').puzzleOf>} Puzzle
 * @typedef {{puzzle: Puzzle, swaps: Cell[][]}} Attempt
 * @typedef {{swaps?: number, puzzles?: number, seed?: number, unique?: boolean}} Order
 *
 * @typedef {object} State
 * @property {import('./setup.js').Setup} setup
 * @property {Attempt} [attempt]
 * @property {Order} order What to make a set of.
 * @property {{attempts: Attempt[], order: Order, complete: boolean, exhausted?: boolean}} [set]
 *
 * @typedef {object} View
 * @property {string} mode
 * @property {number} [step] Of the solution.
 * @property {number} [puzzle] Of the set.
 * @property {boolean} [isOfSet] Whether the solution is that of the set's puzzle.
 * @property {string} [brush]
 * @property {Record<string, Rows>} [uncut]
 * @property {Record<string, string>} [drafts]
 *
 * @typedef {object} Screen How a mode has the board stand, and what a press on it does.
 * @property {Puzzle} puzzle
 * @property {Cell[][]} swaps Those made so far.
 * @property {Cell[]} marked
 * @property {string} [winner]
 * @property {(cell: Cell) => void} [press]
 * @property {Child} [tools]
 * @property {string} hint
 * @property {string} brief
 * @property {Child} [orders]
 * @property {Child} cards
 */

/** @typedef {{state: State, view: View, unknown: string[]}} Begun */

/** @param {any} request @returns {Begun} */
function beginPuzzle(request) {
  const { swaps, puzzles, seed, unique } = request;
  return {
    state: { setup: setupOf(request), order: { swaps, puzzles, seed, unique } },
    view: { mode: swaps === undefined ? 'play' : 'set' },
    unknown: unknownFields(request),
  };
}

/** @param {object[]} requests @returns {Begun} */
function beginSet(requests) {
  const attempts = requests.map((request) => ({ puzzle: puzzleOf(setupOf(request)), swaps: [] }));
  return {
    state: { setup: setupOf(requests[0]), order: {}, set: { attempts, order: {}, complete: true } },
    view: { mode: 'set' },
    unknown: [...new Set(requests.flatMap(unknownFields))],
  };
}

/** @type {Document<State, View>} */
export const doc = new Document(
  'swaps',
  example,
  (opened) => (Array.isArray(opened) ? beginSet(opened) : beginPuzzle(opened)),
  nameOfSet,
);

/** @param {State} state */
export function nameOfSet({ set }) {
  return set?.attempts.length ? `your set of ${counted(set.attempts.length, 'puzzle')}` : undefined;
}

/** The puzzle of the set that is on screen, if one is. */
export function puzzleInSet() {
  const { state, view } = doc;
  const attempts = (view.mode === 'set' || view.isOfSet ? state.set?.attempts : undefined) ?? [];
  const index = Math.min(view.puzzle ?? 0, attempts.length - 1);
  return { attempts, index, attempt: attempts.at(index) };
}
