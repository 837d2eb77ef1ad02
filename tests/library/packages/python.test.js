// The Python package, installed outside the checkout. It is built with the system's setuptools.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { root, startServer } from '../../support/server.js';
import {
  assertSameAsHttp,
  parseLines,
  read,
  requestsAndMalformed,
  run,
  scratchFolder,
  version,
} from '../compare.js';
import { copyOfCheckout } from './checkout.js';

const PYTHON = '/usr/bin/python3';
const checkout = copyOfCheckout();

/** Installs the package, and gives a way to run Python beside it. */
function install(source) {
  const cwd = scratchFolder();
  run(PYTHON, [
    '-m',
    'pip',
    'install',
    '--no-index',
    '--no-build-isolation',
    '--target',
    cwd,
    source,
  ]);
  return (words, { env, ...options } = {}) =>
    run(PYTHON, words, { cwd, env: { PYTHONPATH: cwd, ...env }, ...options });
}

const ANSWER_ALL = `
import json, sys, tilewise
for request in json.load(sys.stdin):
    try:
        status, body = 200, tilewise.call(request["route"], request["body"])
    except tilewise.TilewiseError as error:
        status, body = error.problem["status"], error.problem
    print(json.dumps({"status": status, "body": body}))`;

test('a wheel, built from the source archive, gives the replies of HTTP', async (t) => {
  run(PYTHON, ['-m', 'build', '--no-isolation'], { cwd: checkout });
  const wheel = readdirSync(`${checkout}/dist`).find((name) => name.endsWith('.whl'));
  const python = install(`${checkout}/dist/${wheel}`);

  const input = JSON.stringify(requestsAndMalformed);
  await assertSameAsHttp(requestsAndMalformed, parseLines(python(['-c', ANSWER_ALL], { input })));

  const server = await startServer();
  t.after(server.stop);
  const env = { URL: server.url };
  python([`${root}tests/library/packages/python_package.py`], { env, timeout: 20000 });
});

test("from a git URL, with the manual's example", () => {
  const python = install(`git+file://${checkout}`);
  const [, example] = read('docs/library.md').match(/^```python\n([^]*?)^```/m);
  assert.equal(python(['-c', `${example}print(tilewise.__version__)`]), `2\n${version()}\n`);
});
