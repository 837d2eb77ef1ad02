// Runs the bot in the arena, and shows the game if the output is a terminal:
//   node examples/bot/play.mjs [URL [SEED]]
import { setTimeout as sleep } from 'node:timers/promises';
import { advance, draw, makeLevel, rules } from './arena.mjs';
import { chooseMove } from './bot.mjs';

/** @import {Game} from './arena.mjs' */

const MOST_BOMBS = 3;
const MOST_TICKS = 2000;
const [url = 'http://127.0.0.1:8080', seed = '1'] = process.argv.slice(2);

/**
 * @param {Game} game
 * @returns {Promise<string>} how it ended
 */
async function play(game) {
  for (let tick = 1; tick <= MOST_TICKS; tick++) {
    const { start, ...board } = game;
    const { radius, ...timing } = rules;
    const player = { ...start, bombs: MOST_BOMBS - game.bombs.length, radius };
    const lives = advance(game, await chooseMove(url, { ...board, ...timing, player, seed: tick }));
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
