// The shared library that is built beside the program.
import assert from 'node:assert/strict';
import { dirname } from 'node:path';
import { test } from 'node:test';
import ts from 'typescript';
import { program } from '../support/server.js';
import {
  assertSameAsHttp,
  read,
  replay,
  requestsAndMalformed,
  run,
  scratchFolder,
  version,
} from './compare.js';

const build = dirname(program);

test('it gives the replies of HTTP, on four threads and in a Turkish locale', async () => {
  const LOCPATH = scratchFolder();
  run('localedef', ['-i', 'tr_TR', '-f', 'ISO-8859-9', `${LOCPATH}/tr`]);
  const start = (file) =>
    run(`${build}/tests/library/replay`, [file, 'tr'], { env: { ...process.env, LOCPATH } });
  await assertSameAsHttp(requestsAndMalformed, replay(requestsAndMalformed, start));
});

const names = (...words) => run('nm', words).match(/(?<= [A-Z] )\w+/g);

test('both libraries offer the functions of the header, and no name that could clash', () => {
  const declared = read('bindings/c/tilewise.h')
    .match(/tilewise_\w+(?=\()/g)
    .sort();
  assert.deepEqual(names('--defined-only', '-D', `${build}/libtilewise.so`).sort(), declared);
  const archived = names('--defined-only', '-g', `${build}/libtilewise.a`);
  assert.deepEqual(
    archived.filter((name) => !name.startsWith('tilewise_private_')).sort(),
    declared,
  );
});

test('it has no way to exit, to print, or to change the state of the process', () => {
  const used = names('--undefined-only', `${build}/libtilewise.a`);
  const unwelcome =
    /^(_?exit|abort|stdout|stderr|(__)?v?printf.*|puts|perror|setlocale|localeconv|s?rand|signal|sigaction|json_.*|MHD_.*)$/;
  assert.ok(used.includes('malloc'));
  assert.deepEqual(
    used.filter((name) => unwelcome.test(name)),
    [],
  );
});

test('the TypeScript client refuses NaN, which JSON would turn into a default', async () => {
  const source = ts.transpile(read('examples/clients/client.ts'), { target: 'es2022' });
  const { Tilewise } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  await assert.rejects(new Tilewise('').ask('/v1/batch', { defense: NaN }), /"defense" is NaN/);
});

test('the packages have the version of the program', () => {
  assert.equal(JSON.parse(read('package.json')).version, version());
  assert.equal(read('pyproject.toml').match(/^version = "(.*)"/m)[1], version());
});
