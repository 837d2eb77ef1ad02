// A client that is still sending must get its 413, not a broken pipe.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { after, test } from 'node:test';
import { startServer } from '../support/server.js';

const server = await startServer();
after(async () => assert.equal(await server.stop(), 0));

const url = `${server.url}/v1/bomb/placement`;
const pieces = Array(40).fill(Buffer.alloc(1 << 20, ' '));
const body = Buffer.concat(pieces);

const run = (program, ...words) => execFileSync(program, words, { input: body, encoding: 'utf8' });
const curl = (...flags) =>
  run('curl', '-sS', '--noproxy', '*', '--data-binary', '@-', ...flags, url);
const python = (data) =>
  run(
    'python3',
    '-c',
    `import sys, urllib.request as web
try: web.build_opener(web.ProxyHandler({})).open("${url}", ${data})
except web.HTTPError as error: print(error.read().decode())`,
  );

async function nodeHttp(headers) {
  const call = request(url, { method: 'POST', headers, agent: false });
  Readable.from(pieces).pipe(call);
  return text((await once(call, 'response'))[0]);
}

async function nodeFetch(content) {
  return (await fetch(url, { method: 'POST', body: content, duplex: 'half' })).text();
}

const clients = {
  'curl, which asks first': () => curl(),
  'curl, without asking': () => curl('-H', 'Expect:'),
  'curl, in chunks': () => curl('-H', 'Transfer-Encoding: chunked'),
  'node:http': () => nodeHttp({ 'Content-Length': body.length }),
  'node:http, in chunks': () => nodeHttp({}),
  fetch: () => nodeFetch(body),
  'fetch, in chunks': () => nodeFetch(Readable.from(pieces)),
  Python: () => python('sys.stdin.buffer.read()'),
  'Python, in chunks': () => python('sys.stdin.buffer'),
};

for (const [name, send] of Object.entries(clients)) {
  test(`a body that is too large is refused in words to ${name}`, async () => {
    assert.equal(JSON.parse(await send()).code, 'body_too_large');
  });
}
