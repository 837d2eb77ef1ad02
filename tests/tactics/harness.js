// What the tests of this folder share: the real program, and comparing with the slow rules.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { startServer } from '../support/server.js';
import { Random } from './random.js';

const server = await startServer();
after(server.stop);

/** The status and the reply. */
export async function post(route, request) {
  const body = JSON.stringify({ time_limit_ms: 30000, ...request });
  const response = await fetch(`${server.url}/v1/tactics/${route}`, { method: 'POST', body });
  return [response.status, await response.json()];
}

export async function ask(route, request) {
 const [status, reply] = await post(route, request);
 assert.equal(status, 200, `${reply.pointer}: ${reply.detail}`);
 return reply;
}

/** Each preset's whole document. The release tests pin them. */
export const presets = await Promise.all(
  ['classic', 'gba'].map(async (name) => (await fetch(`${server.url}/v1/rules/${name}`)).json()),
);

/** Like deepEqual, but numbers need only be close, and objects may have more fields. */
export function assertMatches(got, wanted, place = '') {
  if (typeof wanted === 'number' && typeof got === 'number')
    return assert.ok(
      Math.abs(got - wanted) <= 1e-9 * Math.max(1, Math.abs(wanted)),
      `${place} is ${got}, not ${wanted}`,
    );
  if (!wanted || !got || typeof wanted !== 'object')
    return assert.equal(got, wanted, `${place} is ${got}, not ${wanted}`);
  if (Array.isArray(wanted))
    assert.equal(
      got.length,
      wanted.length,
      `${place} has ${got.length} items, not ${wanted.length}`,
    );
  for (const key of Object.keys(wanted)) assertMatches(got[key], wanted[key], `${place}/${key}`);
}

/**
 * A test that is run once for each seed. A run gives true if its case was a telling one, and a
 * tenth of them must. $SEEDS multiplies their number, and $SEED picks one.
 */
export function forSeeds(name, count, run) {
  const { SEEDS = 1, SEED } = process.env;
  test(name, async () => {
    const seeds = SEED ? [Number(SEED)] : [...Array(Math.ceil(count * SEEDS)).keys()];
    let telling = 0;
    for (const seed of seeds) {
      try {
        telling += Boolean(await run(new Random(seed), seed));
      } catch (error) {
        throw new Error(`Seed ${seed}: ${error.message}`, { cause: error });
      }
    }
    assert.ok(telling >= Math.floor(seeds.length / 10), `only ${telling} telling cases`);
  });
}
