import { isFlag, isGrid, isName, listOf, optional, record } from '../lib/checks.js';
import { readGrid } from '../lib/grid.js';
import { without } from '../lib/names.js';

/** @import {Rows} from '../lib/grid.js' */
/**
 * @typedef {object} Setup
 * @property {Rows} board
 * @property {string[]} shape As it is drawn in the editor.
 * @property {boolean} [keepsMargins] Whether the shape's empty edges must lie on the board too.
 * @property {boolean} [rotations]
 * @property {(string | number)[]} [letters]
 */

const UNCHECKED_FIELDS = ['count_all', 'swaps', 'puzzles', 'seed', 'unique', 'time_limit_ms'];

const checks = {
  board: isGrid,
  shape: optional(isGrid),
  rotations: optional(isFlag),
  letters: optional(listOf(isName)),
};

export const isSetup = record(checks);

/** A saved set is a list of requests. @param {any} value */
export const isSet = (value) => listOf(isSetup)(value) && value.length > 0;

/** @param {object} request */
export const unknownFields = (request) =>
  Object.keys(without(request, ...Object.keys(checks), ...UNCHECKED_FIELDS));

/** A shape without its empty rows and columns at the edges. @param {string[]} shape */
function trimmed(shape) {
  const isFilled = (/** @type {string} */ row) => /[^.]/.test(row);
  const filled = shape.filter(isFilled);
  if (filled.length === 0) return shape;
  const left = Math.min(...filled.map((row) => row.search(/[^.]/)));
  const right = Math.max(...filled.map((row) => row.search(/[^.]\.*$/)));
  return shape
    .slice(shape.findIndex(isFilled), shape.findLastIndex(isFilled) + 1)
    .map((row) => row.slice(left, right + 1));
}

/** @param {string[]} shape */
export const hasMargins = (shape) => String(trimmed(shape)) !== String(shape);

/** A request's margins are meant: a shape of the board's size names exact cells.
 * @param {any} request @returns {Setup} */
export function setupOf({ board, shape = ['XX', 'XX'], rotations, letters }) {
  /** @type {(string | (string | number)[])[]} */
  const rows =
    typeof shape === 'string' ? shape.replace(/^[\r\n]+|[\r\n]+$/g, '').split(/\r\n?|\n/) : shape;
  const symbols = rows.map((row) => [...row].map(String));
  const isHole = (/** @type {string} */ symbol) => '.0 '.includes(symbol);
  const mark = symbols.flat().find((symbol) => !isHole(symbol));
  // A second kind of mark stays apart, for the API to refuse.
  const drawn = symbols.map((row) =>
    row.map((symbol) => (isHole(symbol) ? '.' : symbol === mark ? 'X' : '?')).join(''),
  );
  return {
    board: readGrid(board, letters?.map(String)),
    shape: drawn,
    keepsMargins: hasMargins(drawn) || undefined,
    rotations,
    letters,
  };
}

/** Typed text. A single line whose words are all as long, such as `AABB ABAB`, has a row in each.
 * @param {Setup} setup @param {string} text */
export function readBoard({ letters }, text) {
  const words = text.trim().split(/[ ,;/|]+/);
  const isRows = !letters && !text.trim().includes('\n') && words.length > 1;
  const isEven = words.every((word) => word.length > 1 && word.length === words[0].length);
  return readGrid(isRows && isEven ? words : text, letters?.map(String));
}

/** @param {Setup} setup */
export const puzzleOf = ({ board, shape, keepsMargins, rotations, letters }) => ({
  board,
  shape: keepsMargins ? shape : trimmed(shape),
  rotations,
  letters,
});

export const example = {
  board: ['ACBDABF', 'BD#CECD', 'EFEB#DA', 'DCADFAB', 'FE#CBEF'],
  shape: ['XX', 'XX'],
};

export const blank = { board: Array(5).fill('.....') };
