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
import { level, playBattle, servedBattle } from '../battle.js';
import {
  assertSameAsHttp,
  read,
  requestsAndMalformed,
  run,
  scratchFolder,
  version,
} from '../compare.js';
import { copyOfCheckout } from './checkout.js';

function install(...sources) {
  const cwd = scratchFolder();
  writeFileSync(`${cwd}/package.json`, '{"type": "module"}');
  run('npm', ['install', '--no-audit', '--no-fund', ...sources], { cwd });
  return cwd;
}

const tarball = `${root}build/tilewise-${version()}.tgz`;
const game = install(tarball);
writeFileSync(`${game}/entry.js`, "export * from 'tilewise';");
const { load, startWorker, TilewiseError } = await import(`${game}/entry.js`);
const tilewise = await load();
const { replies } = await servedBattle();
const [, example] = read('docs/library.md').match(/^```js\n([^]*?)^```/m);

function answer({ route, body }) {
  try {
    return { status: 200, body: tilewise.call(route, body) };
  } catch (error) {
    if (!(error instanceof TilewiseError)) throw error;
    return { status: error.problem.status, body: error.problem };
  }
}

test('it gives the replies of HTTP', () =>
  assertSameAsHttp(requestsAndMalformed, requestsAndMalformed.map(answer)));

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

test('what JSON would turn into a default is refused, with its place', () => {
  for (const defense of [NaN, Infinity, -Infinity, () => 3, new Map(), Promise.resolve(3)]) {
    const units = [level.units[0], { ...level.units[1], defense }];
    assert.throws(
      () => tilewise.call('tactics/play', { ...level, units }),
      ({ problem }) => problem.pointer === '/units/1/defense' && problem.code === 'malformed_json',
    );
  }
  const units = [{ ...level.units[0], defense: undefined, meta: new Date() }, level.units[2]];
  assert.equal(tilewise.call('tactics/play', { ...level, units }).over, false);
});

test('it plays a battle on this thread and on a worker', async (t) => {
  const worker = await startWorker();
  t.after(worker.close);
  assert.deepEqual(await playBattle(tilewise.call, level), replies);
  assert.deepEqual(await playBattle(worker.call, level), replies);
  await assert.rejects(worker.call('batch', {}), TilewiseError);
});

const endless = { ...level, games: 100000, time_limit_ms: 30000, policies: { player: 'search' } };

test('a cancelled call ends, and the others go on', { timeout: 20000 }, async () => {
  const worker = await startWorker();
  const simulate = (signal) => worker.call('tactics/simulate', endless, { signal });
  const running = simulate(AbortSignal.timeout(300));
  const waiting = simulate(AbortSignal.timeout(50));
  const last = worker.call('limits');
  await assert.rejects(waiting, { name: 'TimeoutError' });
  await assert.rejects(running, { name: 'TimeoutError' });
  assert.deepEqual(await last, tilewise.call('limits'));
  await assert.rejects(simulate(AbortSignal.abort()), { name: 'AbortError' });

  const unfinished = simulate();
  worker.close();
  await assert.rejects(unfinished, /closed/);
  await assert.rejects(worker.call('limits'), /closed/);
  await assert.rejects(startWorker(new Uint8Array(8)), /worker failed/);
});

test('loading and refusals leave the process alone', async () => {
  const listeners = () => process.eventNames().map((name) => process.listenerCount(name));
  const before = listeners();
  const another = await load();
  for (let i = 0; i < 20000; i++) assert.throws(() => another.call('batch', {}), TilewiseError);
  assert.equal(another.version, version());
  assert.deepEqual(listeners(), before);
});

test('it is under 600 KB gzipped', () => {
  const files = ['index.js', 'dist/tilewise.js', 'dist/tilewise.wasm'];
  const bytes = files.map((name) =>
    readFileSync(`${game}/node_modules/tilewise/bindings/js/${name}`),
  );
  assert.ok(gzipSync(Buffer.concat(bytes)).length < 600000);
});

test('the route decides the types of question and answer', () => {
  writeFileSync(
    `${game}/typed.ts`,
    `${example}
     import { load } from 'tilewise';
     const blocking = await load();
     export const plan: boolean = blocking.call('/v1/bomb/plan', { grid: ['G.'], radius: null }).optimal;
     export const later: Promise<{ units: number }> = tilewise.call('/v1/limits');
     export const kills: number | undefined = blocking.call('bomb/placement', { grid: ['G.'] }).best?.kills;
     export const units: number = blocking.call('limits').units;
     // @ts-expect-error
     blocking.call('bomb/placment', { grid: ['G.'] });
     // @ts-expect-error
     blocking.call('bomb/placement', { grid: ['G.'], radius: 'far' });
     // @ts-expect-error
     blocking.call('bomb/placement', { grid: ['G.'] }).outcomes;`,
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

for (const vite of ['vite@7.3.8', 'vite@8.3.4']) {
  test(`it plays a battle under ${vite}, served and built, with no settings`, async (t) => {
    const root = install(tarball, vite);
    writeFileSync(`${root}/index.html`, '<script type="module" src="main.js"></script>');
    writeFileSync(
      `${root}/main.js`,
      `import { load, startWorker } from 'tilewise';
       ${playBattle}
       globalThis.played = Promise.all([load, startWorker].map(async (start) =>
         playBattle((await start()).call, ${JSON.stringify(level)})));`,
    );
    writeFileSync(`${root}/tool.js`, "export * from 'vite';");
    const browser = await launchBrowser();
    t.after(() => browser.close());

    const { build, createServer, preview } = await import(`${root}/tool.js`);
    const address = { host: '127.0.0.1', port: 0 };
    const settings = { root, logLevel: 'error', server: address, preview: address };
    const ways = {
      development: async () => (await createServer(settings)).listen(),
      production: () => build(settings).then(() => preview(settings)),
    };
    for (const [mode, serve] of Object.entries(ways)) {
      process.env.NODE_ENV = mode;
      const server = await serve();
      t.after(() => server.close());
      const page = await browser.newPage();
      await page.goto(server.resolvedUrls.local[0]);
      assert.deepEqual(await page.evaluate('played'), [replies, replies]);
    }
    delete process.env.NODE_ENV;
  });
}

test("from a git URL, it plays a battle and the manual's example", async () => {
  const cwd = install(`git+file://${copyOfCheckout()}`);
  writeFileSync(`${cwd}/example.js`, example);
  assert.equal(run(process.execPath, ['example.js'], { cwd, timeout: 20000 }), '2\n');
  writeFileSync(`${cwd}/entry.js`, "export * from 'tilewise';");
  const { call } = await (await import(`${cwd}/entry.js`)).load();
  assert.deepEqual(await playBattle(call, level), replies);
});
