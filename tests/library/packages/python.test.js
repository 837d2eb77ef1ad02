// The Python package, installed outside the checkout. It is built with the system's setuptools.
import assert from 'node:assert/strict';
import { readdirSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { root, startServer } from '../../support/server.js';
import { BATTLE, servedBattle } from '../battle.js';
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

run(PYTHON, ['-m', 'build', '--no-isolation'], { cwd: checkout });
const wheel = readdirSync(`${checkout}/dist`).find((name) => name.endsWith('.whl'));
const python = install(`${checkout}/dist/${wheel}`);
const [, example] = read('docs/library.md').match(/^```python\n([^]*?)^```/m);

async function assertPlays(python) {
  const printed = python([`${root}tests/library/packages/battle.py`, BATTLE]);
  assert.deepEqual(parseLines(printed), (await servedBattle()).replies);
  assert.equal(python(['-c', `${example}print(tilewise.__version__)`]), `2\n${version()}\n`);
}

test('a wheel, built from the source archive, gives the replies of HTTP', async (t) => {
  const input = JSON.stringify(requestsAndMalformed);
  await assertSameAsHttp(requestsAndMalformed, parseLines(python(['-c', ANSWER_ALL], { input })));

  const server = await startServer();
  t.after(server.stop);
  const env = { URL: server.url };
  python([`${root}tests/library/packages/python_package.py`], { env, timeout: 20000 });
});

test("it plays a battle, and the manual's example", () => assertPlays(python));

test('it needs only the C library', () => {
  const library = python(['-c', 'import tilewise; print(tilewise.library._library._name)']);
  const needed = run('objdump', ['-p', library.trim()]).match(/(?<=NEEDED +)\w+/g);
  assert.deepEqual(needed.filter((name) => name !== 'ld').sort(), ['libc', 'libm']);
});

test('the route decides the types of request and reply', () => {
  const typed = `${scratchFolder()}/typed.py`;
  // Strict mypy refuses an "ignore" that is not needed.
  writeFileSync(
    typed,
    `${example}
from tilewise.types import Unit
rows = ["G."]
unit: Unit = {"id": 1, "team": "a", "x": 0, "y": 0, "move": 1, "hp": 1}
tilewise.call("/v1/tactics/move-range", {"map": rows, "units": [unit], "unit": 1})
tilewise.call("bomb/plan", '{"grid": ["G."]}')
most: int = tilewise.Tilewise().ask("limits")["units"]
tilewise.call("bomb/placment", {"grid": rows})  # type: ignore
tilewise.call("bomb/placement", {"grid": rows, "radius": "far"})  # type: ignore
tilewise.Tilewise().ask("bomb/placement", {"grid": rows})["outcomes"]  # type: ignore
text: str = tilewise.call("bomb/placement", {"grid": rows})["candidates"]  # type: ignore
`,
  );
  python(['-m', 'mypy', '--strict', typed]);
  python(['-c', 'import tilewise.types']);
});

test('it installs from a git URL', { skip: !process.env.SLOW && 'set SLOW=1' }, () =>
  assertPlays(install(`git+file://${checkout}`)),
);
