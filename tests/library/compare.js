// The requests on which every way of calling Tilewise must agree with HTTP.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { program, root, startServer } from '../support/server.js';

export const read = (path) => readFileSync(root + path, 'utf8');

export const run = (command, words, options) =>
  execFileSync(command, words, { encoding: 'utf8', stdio: 'pipe', maxBuffer: 2 ** 30, ...options });

export const version = () => run(program, ['--version']).trim().split(' ')[1];

/** A folder outside the checkout, removed when the tests end. */
export function scratchFolder() {
  const folder = mkdtempSync(`${tmpdir()}/tilewise-`);
  process.on('exit', () => rmSync(folder, { recursive: true }));
  return folder;
}

export const parseLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

// With the longest time limit, a slower build still finishes.
const unhurried = (request) => JSON.stringify(request && { time_limit_ms: 30000, ...request });

const released = parseLines(read('tests/release/1.0.jsonl'))
  .slice(1)
  .map(({ route, request }) => ({ route, body: unhurried(request) ?? '' }));

const examples = [...read('openapi.yaml').matchAll(/^ {2}\/v1\/(.+):\n {4}post:/gm)].map(
  ([, route]) => ({
    route,
    body: unhurried(JSON.parse(read(`examples/requests/${route.replace('/', '-')}.json`))),
  }),
);
assert.ok(examples.length > 10);

// Its count has over a hundred digits.
const longSwap = { board: ['AAA' + '.'.repeat(80)], shape: ['.'.repeat(80) + 'XXX'] };

const unusual = [
  ['bomb/placment', '{}'],
  ['rules/none', ''],
  ['limits', '{}'],
  ['bomb/placement', '{"grid": ["🧱.é"], "symbols": {"enemy": "é", "wall": "🧱"}, "top": 2.0}'],
  ['bomb/placement', '{"grid": ["G.G"], "radius": 1.5}'],
  ['bomb/placement', '{"grid": ["G.G"], "radius": 99999999999999999999}'],
  ['bomb/placement', '{"grid": ["G.G"], "🧱": 1}'],
  ['swap-puzzle/count', unhurried(longSwap)],
  [
    'tactics/combat',
    `{"attacker": {"hp": 1, "type": "INFANTRY", "speed": 9, "weapon": {"type": "axe", "might": 1,
      "hit": 3, "brave": true, "crit": 1}}, "defender": {"hp": 12}}`.replace('\n', ''),
  ],
].map(([route, body]) => ({ route, body }));

/** Each is `{route, body}`, the body being JSON on one line, or empty for a GET. */
export const requests = [...released, ...examples, ...unusual];

/** The same, and bodies that are refused before they are read as a question. */
export const requestsAndMalformed = [
  ...requests,
  ...['{"grid": [', '[1,]', '\ufeff{"grid": ["G."]}', '['.repeat(5000), ' '.repeat(9 << 20)].map(
    (body) => ({ route: 'bomb/placement', body }),
  ),
];

export const withoutImport = requestsAndMalformed.filter(({ route }) => route !== 'map/import');

/** `replies` has a `{status, body}` for each request. */
export async function assertSameAsHttp(asked, replies) {
  assert.equal(replies.length, asked.length);
  const server = await startServer();
  try {
    for (const [i, { route, body }] of asked.entries()) {
      const response = await fetch(
        `${server.url}/v1/${route}`,
        body ? { method: 'POST', body } : {},
      );
      const wanted = { status: response.status, body: await response.json() };
      assert.deepEqual(replies[i], wanted, `${route} ${body.slice(0, 2000)}`);
    }
  } finally {
    await server.stop();
  }
}

/** The replies by way of replay.c. `start` runs it on a file, and gives what it printed. */
export function replay(asked, start) {
  const file = `${scratchFolder()}/requests`;
  const entry = ({ route, body }) => `${route} ${Buffer.byteLength(body)}\n${body}`;
  writeFileSync(file, asked.map(entry).join(''));
  return parseLines(start(file).replace(/^(\d+) (.*)/gm, '{"status": $1, "body": $2}'));
}
