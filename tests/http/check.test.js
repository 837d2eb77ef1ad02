// `tilewise check`, on levels whose odds are known.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { program, root } from '../support/server.js';

const cwd = mkdtempSync(join(tmpdir(), 'tilewise-check-'));
after(() => rmSync(cwd, { recursive: true }));

const run = (...words) => spawnSync(program, words, { cwd, encoding: 'utf8' });
const check = (...words) => run('check', ...words);
const read = (name) => readFileSync(join(cwd, name), 'utf8');

function save(name, json) {
  writeFileSync(join(cwd, name), JSON.stringify(json));
  return name;
}

/** The hero has one blow, which wins if it lands. The ogre never fights. */
const oneBlow = (hit, ...expect) => ({
  map: ['..'],
  max_rounds: 1,
  effort: 1,
  units: [
    {
      id: 'hero',
      team: 'player',
      x: 0,
      y: 0,
      move: 0,
      hp: 9,
      weapon: { type: 'axe', might: 9, hit },
    },
    { id: 'ogre', team: 'enemy', x: 1, y: 0, move: 0, hp: 9, behavior: 'idle' },
  ],
  expect,
});
const wins = (low, high, policy = 'careful') => ({ policy, measure: 'wins', between: [low, high] });
const judged = (level, ...flags) =>
  JSON.parse(check(save('level.json', level), '--json', ...flags).stdout).levels[0];

test('the status is 0 if all hold, 3 if one does not, and 1 for bad input', () => {
  const fair = save('fair.json', oneBlow(70, wins(0.6, 0.8)));
  const hard = save('hard.json', oneBlow(30, wins(0.6, 0.8)));
  assert.equal(check(fair).status, 0);
  const failed = check(hard, fair);
  assert.equal(failed.status, 3);
  assert.match(
    failed.stdout,
    /^hard\n[^]*FAIL {2}careful wins: [23]\d\.\d%, expected 60% to 80%\n/,
  );
  assert.match(failed.stdout, /2 levels\. 1 of 2 expectations met\.\n$/);
  const bad = check('absent.json', hard, '--json');
  assert.equal(bad.status, 1);
  assert.deepEqual(JSON.parse(bad.stdout).bad_files, ['absent.json']);
  assert.equal(check().status, 2);
});

test('it plays on only while a verdict is in doubt', () => {
  const level = oneBlow(100, wins(0.1, 1, 'novice'), wins(1, 1), wins(0, 1, 'classic'));
  const { players, expect } = judged(level);
  assert.deepEqual(
    Object.entries(players).map(([policy, { games, policies }]) => [
      policy,
      policies.player,
      games,
    ]),
    [
      ['novice', 'novice', 200],
      ['careful', 'careful', 2000],
      ['search', 'search', 40],
      ['classic', 'classic', 200],
    ],
  );
  assert.deepEqual(
    expect.map(({ clear }) => clear),
    [true, false, true],
  );
});

test('the figures are the same on any number of cores', () => {
  const level = oneBlow(70, wins(0.65, 0.75));
  assert.deepEqual(judged(level, '--workers', '1'), judged(level, '--workers', '3'));
});

test('each measure is that of the report', () => {
  const measures = ['wins', 'clean_wins', 'rounds', 'trigger:Ouch'];
  const level = oneBlow(50, ...measures.map((measure) => ({ ...wins(0, 1), measure })));
  level.units.push({ ...level.units[1], id: 'page', team: 'player', x: 2, hp: 1 });
  level.units[1] = { ...level.units[1], behavior: 'hold', weapon: level.units[0].weapon };
  level.triggers = [{ name: 'ouch', when: { dead: ['hero'] } }];
  const { players, expect } = judged({ ...level, map: ['...'], max_rounds: 9 });
  const { games, wins: won, clean_wins: clean, rounds, triggers } = players.careful;
  const wanted = [won.player / games, clean.player / games, rounds.mean, triggers.ouch];
  assert.equal(new Set(wanted).size, measures.length);
  expect.forEach(({ value }, i) => assert.ok(Math.abs(value - wanted[i]) < 1e-9, measures[i]));
});

test('a fault in a level names the file and the place', () => {
  for (const [change, place] of [
    [{ between: [60, 80] }, 'between/0'],
    [{ between: [0.8, 0.6] }, 'between'],
    [{ between: [0.5] }, 'between'],
    [{ measure: 'win' }, 'measure'],
    [{ measure: 'trigger:none' }, 'measure'],
    [{ policy: undefined }, 'policy'],
  ]) {
    const { status, stderr } = check(save('bad.json', oneBlow(70, { ...wins(0, 1), ...change })));
    assert.equal(status, 1);
    assert.match(stderr, RegExp(`^tilewise: bad.json: \\w+ at /expect/0/${place}: .*\n$`));
  }
});

test('a report never overwrites a level', () => {
  const level = save('level.json', oneBlow(70));
  assert.equal(check('--report', level, level).status, 2);
  assert.deepEqual(JSON.parse(read(level)), oneBlow(70));
  assert.match(check(level, '--report', 'absent/page.html').stderr, /cannot write/);
});

test('the report says what to change, and which units matter', () => {
  const level = oneBlow(70, wins(0.6, 0.8));
  level.units[1].hp = 12;
  const { expect, without } = judged(level, '--report', 'page.html');
  assert.ok(expect[0].remedy.holds && expect[0].remedy.max_hp.ogre <= -3);
  assert.equal(without.ogre.wins.rate, 1);
  assert.match(read('page.html'), /Too hard.*change max_hp by -\d+ for ogre/);
});

test('names stay text, in the report and on the terminal', () => {
  const name = `<img src=x>"'&\u001b[2J\u202e`;
  const level = oneBlow(10, wins(0.6, 0.8));
  level.units[0].id = name;
  level.units[1] = { ...level.units[1], id: `${name}2`, team: name };
  level.teams = [{ name: 'player' }, { name }];
  level.objectives = [{ side: 'player', defeat: [`${name}2`] }];
  const file = save(`${name}.json`, level);
  const printed = check(file, file, '--report', 'page.html').stdout + check(file, '--json').stdout;
  assert.match(printed, /2 levels.*\n.*"holds":false/);
  for (const text of [printed, read('page.html')])
    assert.ok(!text.includes('\u001b') && !text.includes('\u202e'));
  assert.doesNotMatch(read('page.html'), /<img|<script|<link|url\(/);
  assert.ok(read('page.html').includes('&#60;img src=x&#62;&#34;&#39;&#38;'));
});

test('--with lies under a level, for solve too', () => {
  const { units, ...level } = oneBlow(100, wins(0.9, 1));
  const flags = [save('level.json', level), '--with', save('game.json', { units, max_rounds: 0 })];
  assert.equal(check(...flags).status, 0);
  assert.equal(JSON.parse(run('solve', 'tactics/simulate', ...flags).stdout).wins.player, 100);
});

test('every level of an LDtk project is checked, unless one is named', () => {
  const level = (identifier) => ({
    identifier,
    layerInstances: [
      {
        __identifier: 'Land',
        __type: 'IntGrid',
        __gridSize: 8,
        __cWid: 2,
        __cHei: 1,
        intGridCsv: [0, 0],
      },
    ],
  });
  const project = save('game.ldtk', { defs: { layers: [] }, levels: ['Cave', 'Hill'].map(level) });
  const flags = [project, '--json', '--with', save('game.json', { units: oneBlow(70).units })];
  const names = (...more) =>
    JSON.parse(check(...flags, ...more).stdout).levels.map(({ name }) => name);
  assert.deepEqual(names(), ['Cave', 'Hill']);
  assert.deepEqual(names('--level', 'Hill'), ['game']);
});

test("the example game's workflow passes", () => {
  const game = `${root}examples/campaign`;
  const workflow = readFileSync(`${game}/.github/workflows/balance.yml`, 'utf8');
  const command = workflow.match(/tools\/tilewise\/run (check .*(?:\n +--.*)*)/)[1];
  const line = command.replaceAll('\n', '').replace('balance.html', join(cwd, 'game.html'));
  const { status, stdout } = spawnSync('sh', ['-c', `"${program}" ${line} --games 20`], {
    cwd: game,
    encoding: 'utf8',
  });
  assert.equal(status, 0, stdout);
  assert.equal(
    read('game.html').match(/<svg class=map/g).length,
    readdirSync(`${game}/levels`).length,
  );
});
