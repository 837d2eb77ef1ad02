// A whole bot: one call of bomb/move on each tick.

/** @typedef {{x: number, y: number}} Cell */
/** @typedef {'stay' | 'up' | 'left' | 'right' | 'down' | 'bomb'} Move */

/**
 * @param {string} url the server's
 * @param {object} position the board, `player` and any `rivals`, with the tick as `seed`
 * @returns {Promise<Move>}
 */
export async function chooseMove(url, position) {
  const response = await fetch(`${url.replace(/\/$/, '')}/v1/bomb/move`, {
    method: 'POST',
    body: JSON.stringify(position),
  });
  const reply = await response.json();
  if (!response.ok) throw new Error(reply.detail);
  return reply.move;
}
