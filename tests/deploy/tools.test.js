// Compose and Prometheus accept what is written for them.
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { root, startServer } from '../support/server.js';

test('the Compose file is valid', () => {
  execFileSync('docker-compose', ['-f', `${root}examples/deploy/compose.yaml`, 'config', '-q']);
});

test('promtool accepts the metrics', async (t) => {
  const server = await startServer();
  t.after(server.stop);
  await fetch(`${server.url}/v1/batch`, { method: 'POST', body: '{"requests": []}' });
  const input = await (await fetch(`${server.url}/metrics`)).text();
  execFileSync('promtool', ['check', 'metrics'], { input });
});
