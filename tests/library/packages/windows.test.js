// The DLL that `./run windows` made, under Wine.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { root } from '../../support/server.js';
import { assertSameAsHttp, read, replay, run, withoutImport } from '../compare.js';

const cwd = `${root}build/windows/bindings/windows`;

test('it exports the functions of the header, and needs only what Windows has', () => {
  const tables = run('x86_64-w64-mingw32-objdump', ['-p', 'tilewise.dll'], { cwd });
  assert.deepEqual(
    tables.match(/(?<=^\t\[ *\d+\] )\w+$/gm),
    read('bindings/c/tilewise.h')
      .match(/tilewise_\w+(?=\()/g)
      .sort(),
  );
  assert.deepEqual(tables.match(/(?<=DLL Name: ).*/g), ['KERNEL32.dll', 'msvcrt.dll']);
});

test('it gives the replies of HTTP, on four threads and in a Turkish locale', async () => {
  const host = [`${root}tests/library/replay.c`, `-I${root}bindings/c`, 'tilewise.dll'];
  run('x86_64-w64-mingw32-gcc', [...host, '-static', '-pthread', '-o', 'replay.exe'], { cwd });
  const env = { ...process.env, WINEPREFIX: `${root}build/wine`, WINEDEBUG: '-all' };
  const start = (file) => run('wine', ['replay.exe', file, 'Turkish'], { cwd, env });
  await assertSameAsHttp(withoutImport, replay(withoutImport, start));
});
