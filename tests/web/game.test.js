import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { root, startServer } from '../support/server.js';
import { playGame } from './game.js';

test('the example game is played to its end on the server', async (t) => {
  const server = await startServer();
  t.after(server.stop);
  await playGame(t, `?server=${server.url}`);
});

test('the example game has under 200 lines', () => {
  const files = ['index.html', 'game.css', 'game.js', 'level.json'];
  const text = files
    .map((name) => readFileSync(`${root}examples/web-game/${name}`, 'utf8'))
    .join('');
  assert.ok(text.split('\n').length < 200);
});
