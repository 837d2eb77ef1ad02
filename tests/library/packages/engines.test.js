// examples/engines, with the library and the program of the test build.
import assert from 'node:assert/strict';
import { cpSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { test } from 'node:test';
import { program, root } from '../../support/server.js';
import { BATTLE, servedBattle } from '../battle.js';
import { parseLines, read, run, scratchFolder } from '../compare.js';

const cwd = scratchFolder();
const PATH = `${dirname(program)}:${process.env.PATH}`;
const env = { ...process.env, PATH, BATTLE, HOME: cwd };
const shell = (command) => run('bash', ['-ec', command], { cwd, env, timeout: 25000 });
cpSync(`${root}examples/engines`, cwd, { recursive: true });
cpSync(`${dirname(program)}/libtilewise.so`, `${cwd}/libtilewise.so`, { dereference: true });

test('the C# example answers, is refused, and cancels under Mono', () => {
  const [placement, refusal, simulation] = shell(
    `mcs -warnaserror Example.cs ${root}bindings/dotnet/Tilewise.cs && mono Example.exe`,
  ).split('\n');
  assert.equal(JSON.parse(placement).best.kills, 2);
  assert.equal(refusal, 'Refused: invalid_request at /grid/1.');
  assert.equal(JSON.parse(simulation).complete, false);
});

test('the Godot 3 example answers and is refused', () => {
  assert.match(
    shell('godot3-server --script godot3.gd'),
    /A bomb at 1, 0 kills 2.\nRefused: invalid_request at \/grid\/1./,
  );
});

/** Runs LÖVE with no screen or sound. */
function love(main) {
  writeFileSync(`${cwd}/love/main.lua`, main);
  writeFileSync(
    `${cwd}/love/conf.lua`,
    `function love.conf(c)
       for _, name in ipairs({ "audio", "graphics", "joystick", "window" }) do c.modules[name] = false end
     end`,
  );
  return shell('love love');
}

test("LÖVE plays a battle with the server's replies", async () => {
  // To Lua, a null is a field left out.
  const replies = JSON.stringify((await servedBattle()).replies, (_, value) => value ?? undefined);
  const printed = love(read('tests/library/packages/battle.lua'));
  assert.deepEqual(parseLines(printed), JSON.parse(replies));
});

test('the LÖVE example is played to its end, and says why an action is refused', () => {
  const player = `
    love.load()
    love.mousepressed(0, 0) love.mousepressed(2 * SIZE, SIZE)
    print(message)
    for _ = 1, 50 do if not message:find("Won") then love.keypressed("space") end end
    print(message)
    os.exit(0)`;
  const [refusal, end] = love(read('examples/engines/love/main.lua') + player).split('\n');
  assert.doesNotMatch(refusal, /^Round/);
  assert.match(end, /^Won by (player|enemy)$/);
});
