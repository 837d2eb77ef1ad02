// Builds the Dockerfile with buildah, which needs no engine, and asks the image about every route.
import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { test } from 'node:test';
import { parse } from 'yaml';
import { root } from '../../support/server.js';

const read = (path) => readFileSync(root + path, 'utf8');
const buildah = (...words) => execFileSync('buildah', words, { encoding: 'utf8' }).trim();
const tag = `tilewise-test-${process.pid}`;
const names = { rules: 'gba', assets: 'index.html' };

async function askEveryRoute(url) {
  for (const [path, methods] of Object.entries(parse(read('openapi.yaml')).paths)) {
    const example = `examples/requests/${path.slice('/v1/'.length).replace('/', '-')}.json`;
    const address = url + path.replace(/(\w+)\/\{\w+\}/, (_, kind) => `${kind}/${names[kind]}`);
    const reply = await fetch(address, methods.post && { method: 'POST', body: read(example) });
    assert.equal(reply.status, 200, `${path}: ${await reply.text()}`);
  }
}

test('the image answers every route, is healthy, is not root, and stops cleanly', async (t) => {
  // The OCI format has no health check.
  const flags = ['--format=docker', '--isolation=chroot', '--pull=missing', `--tag=${tag}`];
  execFileSync('buildah', ['bud', ...flags, root], { stdio: ['ignore', 2, 2] });
  const container = buildah('from', '--pull-never', tag);
  t.after(() => [buildah('rm', container), buildah('rmi', tag)]);
  const { config } = JSON.parse(buildah('inspect', '--type=image', tag)).Docker;
  assert.ok(config.Env.includes('TILEWISE_HOST=0.0.0.0'));

  // With no engine the container shares this machine's network, so the server is kept to loopback.
  const inside = (port, ...command) => [
    ...['run', '--isolation=chroot', '--env=TILEWISE_HOST=127.0.0.1'],
    ...[`--env=TILEWISE_PORT=${port}`, container, '--', ...command],
  ];
  assert.notEqual(buildah(...inside(0, 'id', '-u')), '0');
  // The shell tells its id and then becomes the server, since buildah does not pass SIGTERM on.
  const server = spawn(
    'buildah',
    inside(0, 'sh', '-c', 'echo $$; exec "$@"', 'sh', ...config.Entrypoint),
  );
  const exited = once(server, 'exit');
  const firstLine = async (input) => (await once(createInterface({ input }), 'line'))[0];
  const [pid, line] = await Promise.all([server.stdout, server.stderr].map(firstLine));
  const { url } = JSON.parse(line);
  const isHealthy = () =>
    spawnSync('buildah', inside(new URL(url).port, ...config.Healthcheck.Test.slice(1))).status ===
    0;
  try {
    await askEveryRoute(url);
    assert.ok(isHealthy());
  } finally {
    process.kill(Number(pid), 'SIGTERM');
  }
  assert.deepEqual(await exited, [0, null]);
  assert.ok(!isHealthy());
});
