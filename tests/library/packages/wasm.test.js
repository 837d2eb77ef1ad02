// The npm package that `./run wasm` made, installed outside the checkout.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { root } from '../../support/server.js';
import { launchBrowser } from '../../web/browser.js';
import { assertSameAsHttp, read, run, scratchFolder, version, withoutImport } from '../compare.js';
import { copyOfCheckout } from './checkout.js';

function install(source) {
  const cwd = scratchFolder();
  writeFileSync(`${cwd}/package.json`, '{"type": "module"}');
  run('npm', ['install', '--no-audit', '--no-fund', source], { cwd });
  return cwd;
}

const game = install(`${root}build/tilewise-${version()}.tgz`);
writeFileSync(`${game}/entry.js`, "export * from 'tilewise';");
const { load, TilewiseError } = await import(`${game}/entry.js`);
const tilewise = await load();

function answer({ route, body }) {
  try {
    return { status: 200, body: tilewise.call(route, body) };
  } catch (error) {
    if (!(error instanceof TilewiseError)) throw error;
    return { status: error.problem.status, body: error.problem };
  }
}

test('it gives the replies of HTTP', () =>
  assertSameAsHttp(withoutImport, withoutImport.map(answer)));

test('it keeps to time and memory limits, and answers afterwards', () => {
  const battle = JSON.parse(read('examples/requests/tactics-simulate.json'));
  const long = { ...battle, games: 100000, time_limit_ms: 100 };
  assert.equal(tilewise.call('tactics/simulate', long).complete, false);
  const large = { grid: Array(1024).fill('.G'.repeat(512)), time_limit_ms: 30000 };
  assert.throws(() => tilewise.call('bomb/placement', large, { memoryLimit: 5000 }), /5000 bytes/);
  assert.equal(tilewise.call('bomb/placement', large).candidates, 512 * 1024);
});

test('what C would misread is refused', () => {
  assert.throws(() => tilewise.call('limits\0'), TypeError);
  assert.throws(() => tilewise.call('limits', '', { memoryLimit: -1 }), RangeError);
});

test('loading and refusals leave the process alone', async () => {
  const listeners = () => process.eventNames().map((name) => process.listenerCount(name));
  const before = listeners();
  const another = await load();
  for (let i = 0; i < 20000; i++) assert.throws(() => another.call('batch', {}), TilewiseError);
  assert.equal(another.version, version());
  assert.deepEqual(listeners(), before);
});

test('it is under 400 KB gzipped', () => {
  const files = ['index.js', 'dist/tilewise.js', 'dist/tilewise.wasm'];
  const bytes = files.map((name) =>
    readFileSync(`${game}/node_modules/tilewise/bindings/js/${name}`),
  );
  assert.ok(gzipSync(Buffer.concat(bytes)).length < 400000);
});

test('the route decides the types of question and answer', () => {
  writeFileSync(
    `${game}/typed.ts`,
    `import { load } from 'tilewise';
     const tilewise = await load();
     export const kills: number | undefined = tilewise.call('bomb/placement', { grid: ['G.'] }).best?.kills;
     export const units: number = tilewise.call('limits').units;
     // @ts-expect-error
     tilewise.call('bomb/placment', { grid: ['G.'] });
     // @ts-expect-error
     tilewise.call('bomb/placement', { grid: ['G.'], radius: 'far' });
     // @ts-expect-error
     tilewise.call('bomb/placement', { grid: ['G.'] }).outcomes;`,
  );
  const flags = ['--strict', '--noEmit', '--module', 'nodenext', '--target', 'es2022'];
  run(`${root}tests/node_modules/.bin/tsc`, [...flags, 'typed.ts'], { cwd: game });
});

/** Serves the game's folder during a test, and gives its address. */
async function serveGame(t) {
  const types = { '.html': 'text/html', '.js': 'text/javascript', '.wasm': 'application/wasm' };
  const server = createServer(async ({ url }, response) => {
    const body = await readFile(game + url).catch(() => null);
    response.writeHead(body ? 200 : 404, { 'Content-Type': types[extname(url)] ?? '' }).end(body);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

test('under Node it loads from a path, an address or bytes', async (t) => {
  const wasm = '/node_modules/tilewise/bindings/js/dist/tilewise.wasm';
  const site = await serveGame(t);
  const file = pathToFileURL(game + wasm);
  for (const source of [game + wasm, file, file.href, site + wasm, readFileSync(file)])
    assert.equal((await load(source)).version, version());
  await assert.rejects(load(`${site}/absent.wasm`), /status 404/);
});

test('it answers in a page and in a worker', async (t) => {
  const site = await serveGame(t);
  const browser = await launchBrowser();
  t.after(() => browser.close());

  writeFileSync(`${game}/index.html`, '<!doctype html>');
  writeFileSync(
    `${game}/kills.js`,
    `import { load } from './node_modules/tilewise/bindings/js/index.js';
     export const { kills } = (await load()).call('bomb/placement', { grid: ['G.G'] }).best;
     if (!self.document) postMessage(kills);`,
  );
  const page = await browser.newPage();
  await page.goto(`${site}/index.html`);
  assert.equal(await page.evaluate("import('/kills.js').then(({ kills }) => kills)"), 2);
  const inWorker = `new Promise((resolve, onerror) => Object.assign(
    new Worker('/kills.js', { type: 'module' }), { onmessage: ({ data }) => resolve(data), onerror }))`;
  assert.equal(await page.evaluate(inWorker), 2);
});

test("from a git URL, with the manual's example", () => {
  const cwd = install(`git+file://${copyOfCheckout()}`);
  writeFileSync(`${cwd}/example.js`, read('docs/library.md').match(/^```js\n([^]*?)^```/m)[1]);
  assert.equal(run(process.execPath, ['example.js'], { cwd }), '2\n');
});
