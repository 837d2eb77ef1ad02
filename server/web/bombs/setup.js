// A board, and the settings of each question about it.
import {
  either,
  isCell,
  isGrid,
  isName,
  isNumber,
  isText,
  listOf,
  oneOf,
  optional,
  record,
  valuesOf,
} from '../lib/checks.js';
import { cellOf, cellsOf, readGrid } from '../lib/grid.js';
import { lookUp, without } from '../lib/names.js';

/** @import {Cell, Rows} from '../lib/grid.js' */
/**
 * @typedef {Cell & {timer: number, radius?: number}} Bomb
 *
 * @typedef {object} Live What only `bomb/live` takes.
 * @property {Bomb[]} [bombs]
 * @property {(Cell & {ticks: number})[]} [flames]
 * @property {(Cell & {id: string | number})[]} [rivals]
 * @property {number} [flame_ticks]
 * @property {boolean} [bombs_stop_rays]
 * @property {boolean} [players_block]
 *
 * @typedef {object} Setup
 * @property {'placement' | 'plan' | 'live'} question
 * @property {Rows} grid
 * @property {Record<string, any>} [symbols]
 * @property {string} [otherwise]
 * @property {Cell} [start]
 * @property {number} [radius]
 * @property {number} [fuse]
 * @property {number} [bombs]
 * @property {string} [goal]
 * @property {Live} [live]
 */

export const goals = ['enemies', 'blocks'];
/** With their default symbols. @type {Record<string, string>} */
export const kinds = { floor: '.', enemy: 'G', block: 'B', wall: '#' };

const UNCHECKED_FIELDS = [
  'flame_ticks',
  'bombs_stop_rays',
  'players_block',
  'top',
  'heatmap',
  'time_limit_ms',
  'pickups',
  'effort',
  'seed',
];

const cells = optional(listOf(isCell));

const checks = {
  question: optional(oneOf(['placement', 'plan', 'live'])),
  grid: isGrid,
  symbols: optional(valuesOf(either(isName, listOf(isName)))),
  otherwise: optional(isText),
  start: optional(isCell),
  player: optional(isCell),
  radius: optional(isNumber),
  fuse: optional(isNumber),
  bombs: either(isNumber, cells),
  flames: cells,
  rivals: cells,
  goal: optional(isText),
  live: optional(record({ bombs: cells, flames: cells, rivals: cells })),
};

export const isSetup = record(checks);

/** @param {object} request */
export const unknownFields = (request) =>
  Object.keys(without(request, ...Object.keys(checks), ...UNCHECKED_FIELDS));

/** @param {Pick<Setup, 'symbols'>} setup @param {string} kind */
const ownSymbols = ({ symbols }, kind) => [lookUp(symbols, kind) ?? []].flat().map(String);

/** @param {Pick<Setup, 'symbols'>} setup */
const allOwnSymbols = (setup) => Object.keys(kinds).flatMap((kind) => ownSymbols(setup, kind));

/** The position of a `bomb/move` request, as `bomb/live` takes it. @param {any} request */
const asLive = ({ player, rivals = [], bombs = [], ...rest }) => ({
  ...without(rest, 'pickups', 'effort', 'seed'),
  start: cellOf(player),
  radius: player.radius,
  bombs: [bombs]
    .flat()
    .filter(isCell)
    .map((/** @type {object} */ bomb) => without(bomb, 'heading')),
  rivals: rivals.map((/** @type {object} */ rival) => without(rival, 'bombs', 'radius', 'kicks')),
});

/** From a link, or from a request to any bomb route. @param {any} request @returns {Setup} */
export function setupOf(request) {
  if (request.player) return setupOf(asLive(request));
  const { bombs, flames, rivals, flame_ticks, bombs_stop_rays, players_block, ...rest } = request;
  const setup = { ...rest, grid: readGrid(rest.grid, allOwnSymbols(rest)) };
  if (Array.isArray(bombs) || flames || rivals || flame_ticks) {
    return {
      ...setup,
      question: 'live',
      live: { bombs, flames, rivals, flame_ticks, bombs_stop_rays, players_block },
    };
  }
  return {
    ...setup,
    bombs,
    question: rest.question ?? (bombs || rest.goal ? 'plan' : 'placement'),
  };
}

/** @param {Setup} setup @param {string} symbol */
export function kindOf(setup, symbol) {
  const names = Object.keys(kinds);
  return (
    names.find((kind) => ownSymbols(setup, kind).includes(symbol)) ??
    names.find((kind) => kinds[kind] === symbol.toUpperCase() && !lookUp(setup.symbols, kind)) ??
    names.find((kind) => kind === setup.otherwise?.toLowerCase())
  );
}

/** @param {Setup} setup @param {string} kind */
export const symbolOf = (setup, kind) => ownSymbols(setup, kind)[0] ?? kinds[kind];

/** @param {Setup} setup @param {string} kind */
export const cellsOfKind = (setup, kind) =>
  cellsOf(setup.grid).flatMap(({ x, y, symbol }) =>
    kindOf(setup, symbol) === kind ? [{ x, y }] : [],
  );

/** What every bomb route takes. @param {Setup} setup */
export const boardOf = ({ grid, symbols, otherwise }) => ({ grid, symbols, otherwise });

/** @param {Setup} setup */
export function requestOf(setup) {
  const { question, start, radius, fuse, bombs, goal, live } = setup;
  const board = { ...boardOf(setup), start };
  if (question === 'plan') return { ...board, radius, bombs, goal };
  if (question === 'placement') return { ...board, radius, fuse: start && fuse };
  return {
    ...board,
    ...live,
    bombs: live?.bombs ?? [],
    ...(start && fuse !== undefined && { fuse, radius }),
  };
}

/** Rows, perhaps between the lines that a contest gives: `ROWS COLS`, and the start as `ROW COL`.
 * @param {Setup} setup @param {string} text @returns {{grid: Rows, start?: Cell, fault?: string}} */
export function readPasted(setup, text) {
  const lines = text.trim().split(/\s*\n/);
  const own = allOwnSymbols(setup);
  /** @param {string | undefined} line @param {number[]} counts */
  function numbers(line = '', ...counts) {
    const words = line.trim().split(/\s+/);
    const fits = counts.includes(words.length) && words.every((word) => /^\d+$/.test(word));
    return fits && !words.every((word) => own.includes(word)) ? words.map(Number) : undefined;
  }
  const first = lines.length > 1 ? numbers(lines[0], 2, 4) : undefined;
  const last = lines.length > 1 ? numbers(lines.at(-1), 2) : undefined;
  const grid = readGrid(lines.slice(first ? 1 : 0, last ? -1 : undefined).join('\n'), own);
  const [y, x] = last ?? first?.slice(2) ?? [];
  const [rows, columns] = [grid.length, [...(grid[0] ?? [])].length];
  const disagrees = first && (first[0] !== rows || first[1] !== columns);
  return {
    grid,
    start: x === undefined ? undefined : { x, y },
    fault: disagrees
      ? `The first line says ${first[0]} rows of ${first[1]}, but there are ${rows} of ${columns}.`
      : undefined,
  };
}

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
  live: {
    bombs: [
      { x: 2, y: 0, timer: 6, radius: 2 },
      { x: 2, y: 2, timer: 2, radius: 2 },
      { x: 6, y: 4, timer: 4, radius: 3 },
      { x: 8, y: 4, timer: 9, radius: 2 },
    ],
    rivals: [{ id: 'Rival', x: 12, y: 8 }],
    flame_ticks: 2,
  },
};

export const blank = { grid: Array(9).fill('.'.repeat(13)) };
