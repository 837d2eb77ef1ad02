// A player's moves in a live level.
import { counted, listed, titled } from '../lib/format.js';
import { table } from '../ui/cards.js';

/** @import {Cell} from '../lib/grid.js' */
/** @typedef {import('../lib/questions.js').Answer<'/v1/bomb/live'>} Reply */
/** @typedef {NonNullable<Reply['moves']>} Moves */

/** @type {Record<string, number[]>} */
export const offsets = { stay: [0, 0], up: [0, -1], left: [-1, 0], right: [1, 0], down: [0, 1] };

/** @param {Cell} cell @param {string} move */
export function after({ x, y }, move) {
  const [dx, dy] = offsets[move] ?? offsets.stay;
  return { x: x + dx, y: y + dy };
}

/** @param {Cell} start @param {Moves} moves */
export const stepMarks = (start, moves = []) =>
  moves
    .filter(({ move }) => move in offsets)
    .map(({ move, safe }) => ({ ...after(start, move), safe }));

/** The cells that burn on a tick, and those that burn later.
 * @param {Reply | undefined} reply @param {number} tick */
export function fireMarks(reply, tick) {
  const fire = reply?.fire ?? [];
  return {
    fire: fire.filter(({ ticks }) => ticks.includes(tick)),
    doomed: fire.flatMap(({ x, y, ticks }) => {
      const next = ticks.find((each) => each > tick);
      return next ? [{ x, y, tick: next }] : [];
    }),
  };
}

/** @param {Moves} moves */
export function safeMoves(moves) {
  const safe = moves.filter((move) => move.safe).map(({ move }) => move);
  return safe.length > 0 ? `Safe: ${listed(safe)}.` : 'No move is safe.';
}

/** @param {Moves} moves @param {number} now The tick that the reply counts from. */
export const moveTable = (moves, now = 0) =>
  table(
    'Moves',
    [`Move on tick ${now + 1}`, 'Result'],
    moves.map(({ move, safe, dies_at, shelters }) => [
      titled(move),
      safe ? `Safe, with ${counted(shelters, 'shelter')}` : `Dies by tick ${now + (dies_at ?? 0)}`,
    ]),
  );
