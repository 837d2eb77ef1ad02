// Every release's saved requests still get the replies that it gave, in the parts that are fixed.
// Its playground links are in tests/web/links.test.js.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { root, startServer } from '../support/server.js';
import { ask, flags } from './replay.js';

const server = await startServer();
after(server.stop);

/** An object may have gained fields, and a sum its last digits. */
function assertKept(got, wanted, place) {
  if (typeof wanted === 'number' && typeof got === 'number')
    return assert.ok(Math.abs(got - wanted) <= 1e-11, `${place} is ${got}, not ${wanted}`);
  if (!wanted || !got || typeof wanted !== 'object') return assert.equal(got, wanted, place);
  if (Array.isArray(wanted)) assert.equal(got.length, wanted.length, `${place} has other items`);
  for (const key of Object.keys(wanted)) assertKept(got[key], wanted[key], `${place}/${key}`);
}

for (const name of readdirSync(`${root}tests/release`).filter((file) => file.endsWith('.jsonl'))) {
  const lines = readFileSync(`${root}tests/release/${name}`, 'utf8').trim().split('\n');
  const [head, ...calls] = lines.map((line) => JSON.parse(line));
  // The changelog's step for keeping the old default player.
  for (const { route, request } of calls)
    if (name === '1.0.jsonl' && route === 'tactics/simulate')
      request.policies = { player: 'classic', enemy: 'classic', ...request.policies };

  test(`${name}: flags`, () => assertKept(flags(), head.flags, 'flags'));

  test(`${name}: replies`, async () => {
    assert.ok(calls.length > 30);
    for (const [i, { route, request, ...wanted }] of calls.entries())
      assertKept(await ask(server.url, route, request), wanted, `line ${i + 2}, ${route}`);
  });

  test(`${name}: a saved rule document still means its preset`, async () => {
    for (const { route, request, ...wanted } of calls) {
      const saved = calls.find((call) => call.route === `rules/${request?.rules}`);
      if (saved)
        assertKept(await ask(server.url, route, { ...request, rules: saved.reply }), wanted, route);
    }
  });
}
