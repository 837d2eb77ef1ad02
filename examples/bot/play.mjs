// Runs the bot in the arena, and shows the game if the output is a terminal:
//   node examples/bot/play.mjs [URL [SEED]]
import { setTimeout as sleep } from 'node:timers/promises';
import { advance, draw, makeLevel, rules } from './arena.mjs';
import { chooseMove } from './bot.mjs';

/** @import {Game} from './arena.mjs' */
/** @import {LiveReply} from './bot.mjs' */

const MOST_BOMBS = 3;
const MOST_TICKS = 2000;
const [url = 'http://127.0.0.1:8080', seed = '1'] = process.argv.slice(2);

/**
 * @param {Game} game
 * @returns {Promise<LiveReply>}
 */
async function ask(game) {
  const fuse = game.bombs.length < MOST_BOMBS ? rules.fuse : null;
  const response = await fetch(`${url.replace(/\/$/, '')}/v1/bomb/live`, {
    method: 'POST',
    body: JSON.stringify({ ...game, ...rules, fuse }),
  });
  const reply = await response.json();
  if (!response.ok) throw new Error(reply.detail);
  return reply;
}

/**
 * @param {Game} game
 * @returns {Promise<string>} how it ended
 */
async function play(game) {
  for (let tick = 1; tick <= MOST_TICKS; tick++) {
    const lives = advance(game, chooseMove(await ask(game)));
    if (process.stdout.isTTY) {
      console.clear();
      console.log(draw(game));
      await sleep(60);
    }
    if (!lives) return `Died on tick ${tick}.`;
    const targetsLeft = game.grid.flat().some((symbol) => symbol === 'B' || symbol === 'G');
    if (!targetsLeft && game.bombs.length + game.flames.length === 0) return 'Cleared the level.';
  }
  return `Gave up after ${MOST_TICKS} ticks.`;
}

if (/^[1-9]\d{0,8}$/.test(seed)) {
  console.log(await play(makeLevel(Number(seed))));
} else {
  console.error(`The seed must be a whole number from 1 to 999999999, not "${seed}".`);
  process.exitCode = 2;
}
