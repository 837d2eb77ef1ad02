// The requests on which every way of calling Tilewise must agree with HTTP. $MORE_REQUESTS may name
// a folder of .jsonl files with more: on each line a `route`, and a `request` or its `raw` text.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { isDeepStrictEqual } from 'node:util';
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
const unhurried = (request) =>
  JSON.stringify(request?.constructor === Object ? { time_limit_ms: 30000, ...request } : request);

const released = parseLines(read('tests/release/1.0.jsonl'))
  .slice(1)
  .map(({ route, request }) => ({ route, body: unhurried(request) ?? '' }));

// The library leaves out table/import.
const examples = [...read('openapi.yaml').matchAll(/^ {2}\/v1\/(?!table\/)(.+):\n {4}post:/gm)].map(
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

/** @param {string} folder */
function linesIn(folder) {
  const files = readdirSync(folder).filter((name) => name.endsWith('.jsonl'));
  assert.ok(files.length > 0, `${folder} has no .jsonl file`);
  return files.flatMap((name) => parseLines(readFileSync(`${folder}/${name}`, 'utf8')));
}

const more = (process.env.MORE_REQUESTS ? linesIn(process.env.MORE_REQUESTS) : []).filter(({ route }) => !route.includes('table/'));

/** Each is `{route, body}`, the body being JSON on one line, or empty for a GET. */
export const requests = [
  ...released,
  ...examples,
  ...unusual,
  ...more
    .filter((line) => 'request' in line)
    .map(({ route, request }) => ({ route, body: unhurried(request) })),
];

/** The same, and bodies that are refused before they are read as a question. */
export const requestsAndMalformed = [
  ...requests,
  ...more.filter((line) => 'raw' in line).map(({ route, raw }) => ({ route, body: raw })),
  ...[
    '',
    '{"grid": [',
    '[1,]',
    '\ufeff{"grid": ["G."]}',
    '['.repeat(5000),
    ' '.repeat(9 << 20),
  ].map((body) => ({ route: 'bomb/placement', body })),
];

/** @param {string} url @param {{route: string, body: string}} request */
async function askOverHttp(url, { route, body }) {
  const isLookup = !body && /^(limits|rules\/)/.test(route);
  const response = await fetch(`${url}/v1/${route}`, isLookup ? {} : { method: 'POST', body });
  return { status: response.status, body: await response.json() };
}

/** `replies` has a `{status, body}` for each request. */
export async function assertSameAsHttp(asked, replies) {
  assert.equal(replies.length, asked.length);
  const server = await startServer();
  const unlike = [];
  try {
    for (const [i, request] of asked.entries()) {
      const wanted = await askOverHttp(server.url, request);
      if (!isDeepStrictEqual(replies[i], wanted)) unlike.push({ ...request, i, wanted });
    }
  } finally {
    await server.stop();
  }
  console.log(`${asked.length - unlike.length} of ${asked.length} replies are those of HTTP`);
  const names = unlike.map(({ route, body }) => `${route} ${body.slice(0, 500)}`).join('\n');
  for (const { i, wanted } of unlike) assert.deepEqual(replies[i], wanted, names);
}

/** The replies by way of replay.c. `start` runs it on a file, and gives what it printed. */
export function replay(asked, start) {
  const file = `${scratchFolder()}/requests`;
  const entry = ({ route, body }) => `${route} ${Buffer.byteLength(body)}\n${body}`;
  writeFileSync(file, asked.map(entry).join(''));
  return parseLines(start(file).replace(/^(\d+) (.*)/gm, '{"status": $1, "body": $2}'));
}
