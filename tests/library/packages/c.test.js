// libtilewise, built with no server, installed, and used from C, C++ and C#; and Godot's way in.
import assert from 'node:assert/strict';
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { test } from 'node:test';
import { program, root } from '../../support/server.js';
import { parseLines, read, run, scratchFolder, version } from '../compare.js';
import { copyOfCheckout } from './checkout.js';

const cwd = scratchFolder();
const lib = `${cwd}/prefix/lib`;
const env = { ...process.env, LD_LIBRARY_PATH: lib, PKG_CONFIG_PATH: `${lib}/pkgconfig` };
const shell = (command, more) => run('bash', ['-ec', command], { cwd, env: { ...env, ...more } });

// pkg-config is shown every package but those that only the server needs.
mkdirSync(`${cwd}/known`);
for (const name of shell('pkg-config --list-all').match(/^\S+/gm))
  if (!/microhttpd|yaml|gmp/.test(name))
    symlinkSync(shell(`pkg-config --path ${name}`).trim(), `${cwd}/known/${name}.pc`);
shell(
  `git -C ${copyOfCheckout()} archive --prefix=source/ HEAD | tar -x
   cmake -S source -B build -G Ninja -DTILEWISE_SERVER=OFF -DCMAKE_INSTALL_LIBDIR=lib
   cmake --build build && cmake --install build --prefix prefix && rm -r source build`,
  { PKG_CONFIG_LIBDIR: `${cwd}/known` },
);

const [, example] = read('docs/library.md').match(/^```c\n(#include[^]*?)^```/m);
writeFileSync(`${cwd}/game.c`, example);
const assertAnswers = (output) => assert.equal(JSON.parse(output).best.kills, 2);

test("the manual's example links through pkg-config, as C and as C++", () => {
  const flags = '-Wall -Wextra -pedantic -Werror $(pkg-config --cflags --libs tilewise)';
  assertAnswers(shell(`cc -std=c99 game.c ${flags} && ./a.out`));
  assertAnswers(shell(`c++ -xc++ game.c ${flags} && ./a.out`));
  assertAnswers(
    shell('cc -static game.c $(pkg-config --static --cflags --libs tilewise); ./a.out'),
  );
  assert.equal(shell('pkg-config --modversion tilewise').trim(), version());
});

test('it links through the CMake package, shared and static', () => {
  writeFileSync(
    `${cwd}/CMakeLists.txt`,
    `cmake_minimum_required(VERSION 3.18)
     project(game C)
     find_package(tilewise 1.1 REQUIRED)
     add_executable(shared game.c)
     target_link_libraries(shared tilewise::tilewise)
     add_executable(static game.c)
     target_link_libraries(static tilewise::static)`,
  );
  shell('cmake -B game -DCMAKE_PREFIX_PATH=$PWD/prefix && cmake --build game');
  assertAnswers(shell('game/shared'));
  assertAnswers(shell('game/static'));
  assert.doesNotMatch(shell('ldd game/static'), /tilewise\.so|jansson/);
});

cpSync(`${root}examples/engines`, cwd, { recursive: true });

test('the C# example answers, is refused, and cancels', () => {
  const [placement, refusal, simulation] = parseLines(
    shell('mcs -warnaserror Example.cs Tilewise.cs && timeout 20 mono Example.exe'),
  );
  assert.equal(placement.best.kills, 2);
  assert.match(refusal.detail, /"é"/);
  assert.equal(simulation.complete, false);
});

test('the Godot 3 example answers and is refused', () => {
  const PATH = `${dirname(program)}:${process.env.PATH}`;
  assert.match(
    shell('timeout 20 godot3-server --script godot3.gd', { PATH, HOME: cwd }),
    /A bomb at 1, 0 kills 2.\nRefused: invalid_request at \/grid\/1./,
  );
});
