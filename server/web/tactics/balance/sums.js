// Adds up the reports of `tactics/simulate`, so that many games can be asked for in parts.
import { sameCell } from '../../lib/grid.js';

/**
 * @typedef {Omit<import('../../lib/exchange.js').Schemas['SimulationReply'], 'rounds'> &
 *   {rounds: {mean: number, min: number, max: number} | null}} Report A median does not add up.
 */

const Z = 1.959964;

/** Wilson's 95% interval, as the API gives for one call. @param {number} wins @param {number} games */
export function interval(wins, games) {
  const middle = (wins + Z ** 2 / 2) / (games + Z ** 2);
  const half = (Z / (games + Z ** 2)) * Math.sqrt((wins * (games - wins)) / games + Z ** 2 / 4);
  return {
    rate: wins / games,
    low: wins === 0 ? 0 : middle - half,
    high: wins === games ? 1 : middle + half,
  };
}

/** The change in a win rate over games on the same dice, with the 95% interval that `compare` gives.
 * @param {{gained: number, lost: number}} changes @param {number} games */
export function difference({ gained, lost }, games) {
  const n = games + 2;
  const middle = (gained - lost) / n;
  const half = (Z / n) * Math.sqrt(gained + lost + 2 - (gained - lost) ** 2 / n);
  return {
    rate: (gained - lost) / games,
    low: Math.max(-1, middle - half),
    high: Math.min(1, middle + half),
  };
}

/** Two values of one shape, number by number.
 * @param {any} a @param {any} b @param {(a: number, b: number) => number} join @returns {any} */
function zipped(a, b, join) {
  if (a === undefined || b === undefined) return undefined;
  if (typeof a === 'number') return join(a, b);
  if (Array.isArray(a)) return a.map((item, i) => zipped(item, b[i], join));
  return Object.fromEntries(Object.keys(a).map((key) => [key, zipped(a[key], b[key], join)]));
}

/** The mean of whole numbers, from the means of two parts. @param {number} m @param {number} n */
const meanOver = (m, n) => (/** @type {number} */ a, /** @type {number} */ b) =>
  (Math.round(a * m) + Math.round(b * n)) / (m + n);

/** @param {Report} a @param {Report} b @returns {Report['rounds']} */
function roundsOf(a, b) {
  const [first, second] = [a.rounds, b.rounds];
  const only = first ?? second;
  if (!first || !second) return only && { mean: only.mean, min: only.min, max: only.max };
  return {
    mean: meanOver(a.games - a.draws, b.games - b.draws)(first.mean, second.mean),
    min: Math.min(first.min, second.min),
    max: Math.max(first.max, second.max),
  };
}

/** @param {Report['deaths']} all */
function deathsOf(all) {
  /** @type {Report['deaths']} */
  const cells = [];
  for (const cell of all.toSorted((a, b) => a.y - b.y || a.x - b.x)) {
    const last = cells.at(-1);
    if (last && sameCell(last, cell)) last.count += cell.count;
    else cells.push({ ...cell });
  }
  return cells;
}

/** @param {Report | undefined} a @param {Report} b @returns {Report} */
export function added(a, b) {
  if (!a) return { ...b, complete: true, stopped_by: undefined };
  /** @param {(keyof Report)[]} keys @param {(a: number, b: number) => number} join */
  const joined = (keys, join) =>
    Object.fromEntries(keys.map((key) => [key, zipped(a[key], b[key], join)]));
  /** @type {Report} */
  const sum = {
    ...a,
    ...joined(
      ['games', 'wins', 'draws', 'endings', 'stalled', 'losses', 'clean_wins'],
      (x, y) => x + y,
    ),
    ...joined(['survival', 'units', 'triggers'], meanOver(a.games, b.games)),
    rounds: roundsOf(a, b),
    deaths: deathsOf([...a.deaths, ...b.deaths]),
  };
  const rates = Object.entries(sum.wins).map(([side, wins]) => [side, interval(wins, sum.games)]);
  return { ...sum, win_rates: Object.fromEntries(rates) };
}
