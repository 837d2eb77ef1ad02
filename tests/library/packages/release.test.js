// The archives and wheels that `./run release` made for $SYSTEMS, or for all. Those of Linux and of
// Windows on x64 are run, and the rest are only looked at.
import assert from 'node:assert/strict';
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { program, root } from '../../support/server.js';
import { BATTLE, servedBattle } from '../battle.js';
import {
  assertSameAsHttp,
  parseLines,
  replay,
  requests,
  requestsAndMalformed,
  run,
  scratchFolder,
  version,
} from '../compare.js';

const ARM = ['qemu-aarch64', '-L', '/usr/aarch64-linux-gnu'];
const systems = {
  'linux-x64': { kind: /ELF.*x86-64/, target: 'x86_64-linux-gnu', runner: ['env'] },
  'linux-arm64': { kind: /ELF.*aarch64/, target: 'aarch64-linux-gnu', runner: ARM },
  'win-x64': { kind: /PE32.*x86-64/, target: 'x86_64-windows-gnu', runner: ['wine'] },
  'win-arm64': { kind: /PE32.*(Aarch64|ARM64)/ },
  'osx-x64': { kind: /Mach-O.*x86_64/ },
  'osx-arm64': { kind: /Mach-O.*arm64/ },
};
const LIBRARIES = {
  linux: 'lib/libtilewise.so',
  win: 'bin/tilewise.dll',
  osx: 'lib/libtilewise.dylib',
};
const battle = await servedBattle();

for (const name of process.env.SYSTEMS?.match(/\S+/g) ?? Object.keys(systems)) {
  const { kind, target, runner } = systems[name];
  const isWindows = name.startsWith('win');
  const archive = `tilewise-${version()}-${name}`;
  const folder = scratchFolder();
  const file = `${root}dist/${archive}.${isWindows ? 'zip' : 'tar.gz'}`;
  run('cmake', ['-E', 'tar', 'xf', file], { cwd: folder });
  const cwd = `${folder}/${archive}`;
  const library = LIBRARIES[name.split('-')[0]];
  const command = isWindows ? 'bin/tilewise.exe' : 'bin/tilewise';

  test(`${name}: it has the library, the command, the header and the licences`, () => {
    for (const path of [library, command]) assert.match(run('file', ['-L', path], { cwd }), kind);
    for (const path of ['include/tilewise.h', 'LICENSE']) assert.ok(existsSync(`${cwd}/${path}`));
    for (const part of ['expat', 'jansson', 'libcsv', 'utf8proc', 'zlib', 'zstd'])
      assert.ok(readdirSync(`${cwd}/licenses/${part}`).length > 0, part);
  });
  if (!runner) continue;

  const wine = { WINEPREFIX: `${root}build/wine`, WINEDEBUG: '-all', LC_ALL: 'C.UTF-8' };
  const env = { ...process.env, ...wine, LD_LIBRARY_PATH: `${cwd}/lib` };
  const start = (words, input) =>
    run(runner[0], [...runner.slice(1), ...words], { cwd, env, input });
  // Emulation is too slow for the searches among the examples.
  const asked = (all) => [...battle.requests, ...(runner === ARM ? all.slice(0, 300) : all)];

  test(`${name}: the library plays a battle, and gives the replies of HTTP`, async () => {
    const host = [`${root}tests/library/replay.c`, '-Iinclude', '-pthread', '-o', 'bin/replay.exe'];
    const linked = isWindows ? 'lib/libtilewise.dll.a' : library;
    run('zig', ['cc', '-target', target, '-O2', '-s', ...host, linked], { cwd });
    const all = asked(requestsAndMalformed);
    const locale = isWindows ? ['Turkish'] : [];
    await assertSameAsHttp(
      all,
      replay(all, (path) => start(['bin/replay.exe', path, ...locale])),
    );
  });

  test(`${name}: the command plays a battle, and gives the replies of HTTP`, async () => {
    const all = asked(requests);
    const lines = all.map(({ route, body }) => `{"route": "${route}", "body": ${body || null}}`);
    await assertSameAsHttp(
      all,
      parseLines(start([command, 'solve', '--lines'], lines.join('\r\n'))),
    );
  });

  test(`${name}: the command imports and checks levels, in a folder of any name`, () => {
    cpSync(`${root}examples/tiled`, `${cwd}/été 地図`, { recursive: true });
    writeFileSync(`${cwd}/été.json`, readFileSync(BATTLE));
    const level = ['été 地図', 'crossing.tmx'];
    assert.equal(
      start([command, 'import', level.join(isWindows ? '\\' : '/')]),
      run(program, ['import', level.join('/')], { cwd }),
    );
    if (runner === ARM) return;
    const words = ['check', '--json', 'été.json'];
    assert.equal(start([command, ...words]), run(program, words, { cwd }));
    assert.throws(() => start([command]), /not the server/);
  });

  if (name !== 'linux-x64') continue;
  test(`${name}: the wheel plays a battle`, () => {
    const PYTHONPATH = scratchFolder();
    const from = ['--no-index', '--find-links', `${root}dist`, '--target', PYTHONPATH];
    run('/usr/bin/python3', ['-m', 'pip', 'install', ...from, `tilewise==${version()}`]);
    const script = [`${root}tests/library/packages/battle.py`, BATTLE];
    const printed = run('/usr/bin/python3', script, { env: { PYTHONPATH } });
    assert.deepEqual(parseLines(printed), battle.replies);
  });
}
