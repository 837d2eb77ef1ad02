// libtilewise in a game's build: installed, and by FetchContent.
import assert from 'node:assert/strict';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { test } from 'node:test';
import { program, root } from '../../support/server.js';
import { servedBattle } from '../battle.js';
import { assertSameAsHttp, read, replay, run, scratchFolder, version } from '../compare.js';
import { copyOfCheckout } from './checkout.js';

const cwd = scratchFolder();
const shell = (command) => run('bash', ['-ec', command], { cwd });
shell(`cmake --install ${dirname(program)} --prefix prefix`);

const manual = read('docs/library.md');
writeFileSync(`${cwd}/game.c`, manual.match(/^```c\n(#include[^]*?)^```/m)[1]);
const assertAnswers = (output) => assert.equal(JSON.parse(output).best.kills, 2);

test("the manual's example links through pkg-config, as C and as C++", () => {
  const withPaths = (command) =>
    shell(`lib=$(echo $PWD/prefix/lib*); export LD_LIBRARY_PATH=$lib PKG_CONFIG_PATH=$lib/pkgconfig
           ${command}`);
  const flags = '-Wall -Wextra -pedantic -Werror $(pkg-config --cflags --libs tilewise)';
  assertAnswers(withPaths(`cc -std=c99 game.c ${flags} && ./a.out`));
  assertAnswers(withPaths(`c++ -xc++ game.c ${flags} && ./a.out`));
  assertAnswers(
    withPaths('cc -static game.c $(pkg-config --static --cflags --libs tilewise); ./a.out'),
  );
  assert.equal(withPaths('pkg-config --modversion tilewise').trim(), version());
});

const project = (lines) => `cmake_minimum_required(VERSION 3.18)\nproject(game C)\n${lines}`;

test('it links through the CMake package, shared and static', () => {
  writeFileSync(
    `${cwd}/CMakeLists.txt`,
    project(`find_package(tilewise 1.1 REQUIRED)
             add_executable(shared game.c)
             target_link_libraries(shared tilewise::tilewise)
             add_executable(static game.c)
             target_link_libraries(static tilewise::static)`),
  );
  shell('cmake -B game -DCMAKE_PREFIX_PATH=$PWD/prefix && cmake --build game');
  assertAnswers(shell('game/shared'));
  assertAnswers(shell('game/static'));
  assert.doesNotMatch(shell('ldd game/static'), /tilewise\.so|jansson/);
});

test('a game takes it by FetchContent, keeps its own flags, and plays in Debug', async () => {
  mkdirSync(`${cwd}/fetching`);
  cpSync(`${cwd}/game.c`, `${cwd}/fetching/game.c`);
  const [, fetching] = manual.match(/^```cmake\n([^]*?)^```/m);
  writeFileSync(
    `${cwd}/fetching/CMakeLists.txt`,
    project(`add_compile_options(-ffast-math -Werror -Wpedantic -Wshadow)
             add_executable(game game.c)
             ${fetching.replace('URL', copyOfCheckout()).replace('GIT_TAG main', 'GIT_TAG HEAD')}
             add_executable(replay ${root}tests/library/replay.c)
             target_link_libraries(replay tilewise::static -pthread)`),
  );
  const configure = (flags) => {
    shell(`cmake -S fetching -B fetched -G Ninja -DCMAKE_EXPORT_COMPILE_COMMANDS=ON ${flags}`);
    return JSON.parse(shell('cat fetched/compile_commands.json'))
      .find(({ file }) => file.endsWith('/game.c'))
      .command.match(/ -[^Ioc]\S*/g)
      .join('');
  };
  assert.equal(configure(''), ' -ffast-math -Werror -Wpedantic -Wshadow');
  assert.doesNotMatch(shell('cat fetched/CMakeCache.txt'), /BUILD_TESTING|microhttpd|criterion/);
  // The command is built here too, as nothing else in CI builds it.
  const debug = configure('-DCMAKE_BUILD_TYPE=Debug -DTILEWISE_COMMAND=ON');
  assert.equal(debug, ' -g -ffast-math -Werror -Wpedantic -Wshadow');

  shell('cmake --build fetched');
  assertAnswers(shell('fetched/game'));
  const command = 'fetched/_deps/tilewise-build/bindings/command/tilewise';
  assertAnswers(shell(`echo '{"grid": ["G.G"]}' | ${command} solve bomb/placement`));
  const { requests } = await servedBattle();
  const start = (file) => shell(`fetched/replay ${file}`);
  await assertSameAsHttp(requests, replay(requests, start));
});
