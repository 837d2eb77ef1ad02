// A bot that plays by the reply of bomb/live alone.

/** @typedef {{x: number, y: number}} Cell */
/** @typedef {'stay' | 'up' | 'left' | 'right' | 'down' | 'bomb'} Move */
/**
 * @typedef {object} LiveReply The parts of the reply that the bot reads.
 * @property {{move: Move, safe: boolean, dies_at: number | null, shelters: number}[]} [moves]
 * @property {{tick: number, trapped: unknown[], kills: number, blocks: number, walk: Cell[]} | null} [best]
 */

/**
 * Heads for the best placement if a bomb there does any good. Otherwise it keeps the most shelters
 * open or, if no move is safe, puts death off for longest.
 * @param {LiveReply} reply to a request with `start`, and with `fuse` if the bot has a bomb in hand
 * @returns {Move}
 */
export function chooseMove({ moves = [], best }) {
  if (best && best.trapped.length + best.kills + best.blocks > 0) {
    return best.tick === 1 ? 'bomb' : stepBetween(best.walk[0], best.walk[1]);
  }
  return moves
    .filter(({ move }) => move !== 'bomb')
    .sort((a, b) => b.shelters - a.shelters || (b.dies_at ?? 0) - (a.dies_at ?? 0))[0].move;
}

/**
 * @param {Cell} from
 * @param {Cell} to the same cell or a neighbour
 * @returns {Move}
 */
function stepBetween(from, to) {
  if (to.x !== from.x) return to.x < from.x ? 'left' : 'right';
  if (to.y !== from.y) return to.y < from.y ? 'up' : 'down';
  return 'stay';
}
