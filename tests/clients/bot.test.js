import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { after, test } from 'node:test';
import { promisify } from 'node:util';
import { advance, makeLevel } from '../../examples/bot/arena.mjs';
import { chooseMove } from '../../examples/bot/bot.mjs';
import { root, startServer } from '../support/server.js';

const server = await startServer();
after(server.stop);

for (const seed of ['1', '2', '3', '4', '5']) {
  test(`the bot clears level ${seed} and outlives its bombs`, async () => {
    const command = [`${root}examples/bot/play.mjs`, server.url, seed];
    const { stdout } = await promisify(execFile)(process.execPath, command);
    assert.equal(stdout, 'Cleared the level.\n');
  });
}

test('the arena kills a player who stays on its bomb, when the fuse ends', () => {
  const game = makeLevel(1);
  const lives = ['bomb', ...Array(9).fill('stay')].map((move) => advance(game, move));
  assert.equal(lives.indexOf(false), 9);
});

test('with no way out, the bot puts death off', async () => {
  const bombs = [
    { x: 0, y: 0, timer: 1, radius: 1 },
    { x: 3, y: 0, timer: 5 },
  ];
  const position = { grid: ['....'], bombs, player: { x: 1, y: 0 } };
  assert.equal(await chooseMove(server.url, position), 'right');
});

test('the bot throws the reason for a refusal', async () => {
  await assert.rejects(chooseMove(server.url, { grid: ['.'] }), /"player"/);
});
