// Runs the example's haproxy.cfg as it stands, with two replicas on loopback addresses.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { root, startServer } from '../support/server.js';

const hosts = ['127.0.0.2', '127.0.0.3'];

// Stands in for Docker's DNS: any name has the replicas' addresses.
async function startDns() {
  const socket = createSocket('udp4');
  socket.on('message', (query, from) => {
    const question = query.subarray(12, query.indexOf(0, 12) + 5);
    const wantsIpv4 = question.readUInt16BE(question.length - 4) === 1;
    const records = (wantsIpv4 ? hosts : []).map((host) =>
      Buffer.from([0xc0, 12, 0, 1, 0, 1, 0, 0, 0, 60, 0, 4, ...host.split('.')]),
    );
    const head = Buffer.from([query[0], query[1], 0x81, 0x80, 0, 1, 0, records.length, 0, 0, 0, 0]);
    socket.send(Buffer.concat([head, question, ...records]), from.port, from.address);
  });
  await once(socket.bind(0, '127.0.0.1'), 'listening');
  return socket;
}

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

async function until(condition) {
  const giveUp = Date.now() + 30000;
  while (!(await condition().catch(() => false))) {
    assert.ok(Date.now() < giveUp, `never true: ${condition}`);
    await sleep(20);
  }
}

async function answered(replica) {
  const metrics = await (await fetch(`${replica.url}/metrics`)).text();
  return Number(metrics.match(/_total{route="\/v1\/batch",status="200"} (\d+)/)[1]);
}

test('restarting each of two replicas under load loses no request, and /metrics is private', async (t) => {
  const replicas = [await startServer('--host', hosts[0])];
  const start = (index) => startServer('--host', hosts[index], '--port', `${replicas[0].port}`);
  replicas.push(await start(1));
  t.after(() => Promise.all(replicas.map((replica) => replica.stop())));

  const dns = await startDns();
  t.after(() => dns.close());
  const LISTEN = `127.0.0.1:${await freePort()}`;
  const DNS = `127.0.0.1:${dns.address().port}`;
  const proxy = spawn('haproxy', ['-f', `${root}examples/deploy/haproxy.cfg`], {
    env: { ...process.env, LISTEN, DNS, REPLICAS: `tilewise:${replicas[0].port}` },
    stdio: 'ignore',
  });
  t.after(() => proxy.kill());
  await until(async () => (await fetch(`http://${LISTEN}/readyz`)).ok);
  for (const path of ['/metrics', '/metrics?a', '/%6detrics', '/metrics%00x'])
    assert.equal((await fetch(`http://${LISTEN}${path}`)).status, 404, path);

  const request = readFileSync(`${root}examples/requests/batch.json`, 'utf8');
  const failures = [];
  let running = true;
  const clients = Array.from({ length: 16 }, async (_, index) => {
    const body = request.padEnd(index * 3000);
    while (running) {
      try {
        const reply = await fetch(`http://${LISTEN}/v1/batch`, { method: 'POST', body });
        const text = await reply.text();
        if (!reply.ok) failures.push(text);
      } catch (error) {
        failures.push(error);
      }
    }
  });
  const bothAreInUse = async () => Math.min(...(await Promise.all(replicas.map(answered)))) >= 100;
  try {
    for (const index of [0, 1]) {
      await until(bothAreInUse);
      assert.equal(await replicas[index].stop(), 0);
      await sleep(200);
      replicas[index] = await start(index);
    }
    await until(bothAreInUse);
  } finally {
    running = false;
    await Promise.all(clients);
  }
  assert.deepEqual(failures, []);
});
