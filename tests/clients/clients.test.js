import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { test } from 'node:test';
import { promisify } from 'node:util';
import ts from 'typescript';
import { root, startServer } from '../support/server.js';

const run = promisify(execFile);
const clients = `${root}examples/clients`;
const expected = `A bomb at 1, 0 kills 2.
The attack kills with chance 0.5.
Refused: invalid_request at /grid/1.
`;

async function serverFor(t) {
  const server = await startServer();
  t.after(server.stop);
  return server.url;
}

test('the Python client gets answers and refusals', async (t) => {
  const { stdout } = await run('python3', [`${clients}/tilewise.py`, await serverFor(t)]);
  assert.equal(stdout, expected);
});

test('the TypeScript client gets answers and refusals', async (t) => {
  const folder = await mkdtemp(`${tmpdir()}/tilewise-client-`);
  t.after(() => rm(folder, { recursive: true }));
  for (const name of ['client', 'example']) {
    const source = await readFile(`${clients}/${name}.ts`, 'utf8');
    await writeFile(
      `${folder}/${name}.js`,
      ts.transpile(source, { target: 'es2022', module: 'commonjs' }),
    );
  }
  const script = `require('./example.js').example('${await serverFor(t)}')`;
  const { stdout } = await run(process.execPath, ['-e', script], { cwd: folder });
  assert.equal(stdout, expected);
});

test("the Python client's error survives pickling", async () => {
  const script = `import pickle, tilewise
error = pickle.loads(pickle.dumps(tilewise.TilewiseError({"code": "c", "detail": "d"})))
print(error, error.problem["code"])`;
  assert.equal((await run('python3', ['-B', '-c', script], { cwd: clients })).stdout, 'd c\n');
});
