// A game against `bomb/move`, a tick for each of the user's moves. `bomb/live` says what burns.
import { byCell, cellOf, painted, sameCell } from '../lib/grid.js';
import { after } from './moves.js';
import { boardOf, cellsOfKind, symbolOf } from './setup.js';

/** @import {Cell} from '../lib/grid.js' */
/** @import {Bomb, Setup} from './setup.js' */
/**
 * @typedef {object} Game Plain data, saved at every tick.
 * @property {Setup} setup As it stands now.
 * @property {string} began The setup as it was, as JSON.
 * @property {(Cell & {id: string, isDead?: boolean})[]} players The user, then the bot.
 * @property {(Bomb & {owner?: number})[]} bombs
 * @property {Cell[]} fire What burned on the last tick.
 * @property {number} tick
 * @property {string} [order] The user's move, until it has been played.
 */

export const usual = { fuse: 5, radius: 2 };
export const BOMBS_EACH = 2;

/** @param {Setup} setup */
export const identityOf = (setup) => JSON.stringify({ ...setup, question: undefined });

/** @param {Setup} setup @returns {Game | undefined} Nothing if the board has no floor. */
export function newGame(setup) {
  const floor = cellsOfKind(setup, 'floor');
  const [you, bot] = [setup.start ?? floor[0], setup.live?.rivals?.[0] ?? floor.at(-1)];
  if (!you || !bot) return undefined;
  return {
    setup: structuredClone(setup),
    began: identityOf(setup),
    players: [
      { id: 'You', ...cellOf(you) },
      { id: 'Bot', ...cellOf(bot) },
    ],
    bombs: structuredClone(setup.live?.bombs ?? []),
    fire: [],
    tick: 0,
  };
}

/** @param {Game} game */
export const isOver = ({ players }) => players.some(({ isDead }) => isDead);

/** @param {Game} game @param {Game['bombs']} bombs */
function levelOf({ setup }, bombs) {
  const { rivals, players_block, ...live } = setup.live ?? {};
  return { ...boardOf(setup), ...live, bombs: bombs.map(({ owner, ...bomb }) => bomb) };
}

/** @param {Game} game @param {number} player */
function bomberOf({ setup, players, bombs }, player) {
  const dropped = bombs.filter(({ owner }) => owner === player).length;
  const { radius = usual.radius } = setup;
  return { ...cellOf(players[player]), bombs: BOMBS_EACH - dropped, radius };
}

/** For `bomb/live`: which of the user's moves are safe. @param {Game} game */
export function questionOf(game) {
  const { fuse = usual.fuse } = game.setup;
  const { bombs, radius, ...start } = bomberOf(game, 0);
  const { id, x, y } = game.players[1];
  return {
    ...levelOf(game, game.bombs),
    start,
    rivals: [{ id, x, y }],
    ...(bombs > 0 && { fuse, radius }),
  };
}

/** For `bomb/move`. @param {Game} game */
const botsQuestion = (game) => ({
  ...levelOf(game, game.bombs),
  player: bomberOf(game, 1),
  rivals: [{ id: game.players[0].id, ...bomberOf(game, 0) }],
  fuse: game.setup.fuse ?? usual.fuse,
  seed: game.tick,
});

/** Changes the game only once every call has been answered.
 * @param {Game} game @param {string} order @param {import('../lib/task.js').Steps} steps */
export async function playTick(game, order, { call }) {
  const { setup, players } = game;
  const { fuse = usual.fuse, radius = usual.radius } = setup;
  const moves = [order, (await call('/v1/bomb/move', botsQuestion(game))).move];
  const bombs = [...game.bombs];
  players.forEach((player, owner) => {
    if (moves[owner] !== 'bomb' || bombs.some((bomb) => sameCell(bomb, player))) return;
    bombs.push({ ...cellOf(player), timer: fuse + 1, radius, owner });
  });
  const { explosions } = await call('/v1/bomb/live', levelOf(game, bombs));
  // Without the later bombs, the fire is that of this tick and what it leaves burning.
  const due = bombs.filter((_, i) => explosions[i] === 1).map((bomb) => ({ ...bomb, timer: 1 }));
  const { fire, destroyed } = await call('/v1/bomb/live', levelOf(game, due));

  for (const cell of destroyed) setup.grid = painted(setup.grid, cell, symbolOf(setup, 'floor'));
  const flames = fire.flatMap(({ x, y, ticks }) =>
    ticks.length > 1 ? [{ x, y, ticks: ticks.length - 1 }] : [],
  );
  setup.live = { ...setup.live, flames };
  game.bombs = bombs
    .filter((_, i) => explosions[i] > 1)
    .map((bomb) => ({ ...bomb, timer: bomb.timer - 1 }));
  game.fire = fire.map(cellOf);
  players.forEach((player, i) => {
    Object.assign(player, after(player, moves[i]));
    player.isDead = !!byCell(game.fire)(player);
  });
  game.tick++;
  game.order = undefined;
}
