import assert from 'node:assert/strict';
import { bandit, duel, hero, sword, tactics } from './levels.js';
import { stories } from './user.js';

const idle = { ...bandit, move: 0, behavior: 'idle' };
const blows = (user) => user.page.locator('.blow').allTextContents();

async function begin(user, ...level) {
  await user.open(tactics(...level));
  await user.choose('Battle');
}

async function attack(user, x, y) {
  await user.click(x, y);
  await user.click(x, y);
}

stories('a battle', {
  async 'goes to the chosen tile, whatever the mouse crosses on its way to Wait'(user) {
    await begin(
      user,
      ['......'],
      [
        { ...hero, x: 2 },
        { ...bandit, move: 0 },
      ],
    );
    await user.click(0, 0);
    await user.moveTo(user.cell(5, 0));
    await user.sees('If it attacks Bandit from (4, 0)');
    await user.moveTo(user.button('Wait at'));
    await user.page.mouse.down();
    await user.page.mouse.up();
    await user.sees('Round 2: your turn');
    assert.match(await user.label(0, 0), /Hero/);
  },

  async 'shows each strike, and wears out the weapons that strike'(user) {
    const glass = sword(2, 100, { name: 'Glass sword', crit: 100, uses: 1 });
    const weapons = [
      { type: 'bow', might: 9, hit: 100 },
      { type: 'anima', might: 9, hit: 0, uses: 1 },
    ];
    await begin(
      user,
      ['..'],
      [
        { ...hero, x: 0, weapon: glass },
        { ...idle, x: 1, hp: 20, weapon: undefined, weapons },
      ],
      {
        rules: { counter_weapon: 'first_able' },
      },
    );
    await attack(user, 1, 0);
    assert.equal(
      (await user.log()).at(-2),
      'Hero attacks Bandit from (0, 0): Hero lands a critical for 6, Bandit misses. Hero’s Glass sword breaks. Bandit’s Anima breaks.',
    );
    assert.deepEqual(await blows(user), ['Miss', 'Crit −6']);
    assert.match(await user.label(1, 0), /14 HP/);
    await user.sees('Hero is unarmed');
  },

  async 'plays the strikes one by one'(user) {
    await user.open(duel);
    await user.page.emulateMedia({ reducedMotion: 'no-preference' });
    await user.choose('Battle');
    await user.click(3, 0);
    await user.page.evaluate(() => {
      window.seen = new Set();
      const texts = () =>
        [...document.querySelectorAll('.health, .blow')].map((node) => node.textContent);
      const watch = { subtree: true, childList: true, characterData: true };
      new MutationObserver(() => window.seen.add(texts().join(' '))).observe(document.body, watch);
    });
    await user.press('Attack');
    assert.deepEqual(await user.page.evaluate(() => [...window.seen]), [
      '20 15',
      '20 10 −5',
      '17 10 −3 −5',
    ]);
  },

  async 'has items, healing ground, arrivals and objectives'(user) {
    const healer = {
      ...hero,
      x: 0,
      hp: 2,
      max_hp: 20,
      items: [{ name: 'Herb', heal: 5, uses: 1 }],
    };
    const late = { ...idle, id: 'Late', x: 0, arrives: 2 };
    await begin(user, ['F.....'], [healer, idle, late], {
      rules: { terrain: { forest: { heal: 10 } }, formulas: { regain: 'base * 2' } },
      objectives: [{ side: 'player', reach: [{ x: 2, y: 0 }] }],
    });
    await user.press('Use Herb on Hero');
    assert.match(await user.label(0, 0), /Hero \(player, 15 HP\), Late .* arrives in round 3/);
    assert.equal(await user.button('Use Herb').count(), 0);
    await attack(user, 1, 0);
    assert.deepEqual(await user.picture({ H: 'Hero', L: 'Late (enemy, 5 HP, idle)' }), ['LH....']);
    await attack(user, 2, 0);
    assert.equal(await user.says('Battle'), 'You win in round 3.');
    await attack(user, 3, 0);
    assert.match(await user.label(2, 0), /Hero/, 'play is over');
  },

  async 'follows the order of the teams, and ends with a round'(user) {
    await begin(
      user,
      ['..'],
      [
        { ...hero, x: 0, team: 'blue', hp: 20, weapon: undefined },
        { ...bandit, x: 1, team: 'red', weapon: sword(3) },
      ],
      {
        teams: [{ name: 'red' }, { name: 'blue' }],
        objectives: [{ side: 'blue', survive: 2 }],
      },
    );
    await user.pick('The AI plays by', 'Classic');
    await user.pick('You play', 'Blue');
    await user.press('End turn');
    assert.match(await user.label(0, 0), /14 HP/);
    await user.press('Play for me');
    assert.equal(await user.says('Battle'), 'You win in round 2.');
  },

  async 'gives the best chance to kill as a hint'(user) {
    const units = [
      { ...hero, weapon: sword(5, 50) },
      { ...hero, id: 'Squire', x: 5, weapon: sword(5, 50) },
    ];
    await begin(user, ['......'], [...units, { ...idle, x: 3, weapon: undefined }]);
    await user.press('Best chance to kill Bandit');
    assert.deepEqual(await user.figures('Best chance to kill'), {
      'Chance to kill Bandit this turn': '75%',
    });
    await user.press('Choose the first action');
    await user.press('Attack');
    assert.match((await user.log()).at(-2), /attacks Bandit/);
  },

  async 'has a log that adds up to each unit’s HP, with drain, from its first round'(user) {
    const extras = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].map((x) => ({
      ...idle,
      id: `Idler${x}`,
      x,
      y: 2,
      weapon: undefined,
    }));
    const units = [
      { ...hero, x: 0, move: 0, hp: 300, weapon: sword(9, 80) },
      { ...bandit, x: 1, move: 0, hp: 200, weapon: sword(7, 80, { drain: true }) },
    ];
    await begin(user, ['..........', '##########', '..........'], [...units, ...extras]);
    await user.pick('The AI plays by', 'Greedy');
    for (let round = 1; round <= 8; round++) await user.press('End turn');
    const log = (await user.log()).reverse();
    assert.ok(log.length > 100);
    assert.deepEqual(
      log.filter((line) => /^Round/.test(line)),
      [1, 2, 3, 4, 5, 6, 7, 8, 9].map((round) => `Round ${round}`),
    );
    const hp = { Hero: 300, Bandit: 200 };
    for (const [, name, damage, drained = 0] of log
      .join()
      .matchAll(/(\w+) hits for (\d+)(?: and drains (\d+))?/g)) {
      hp[name === 'Hero' ? 'Bandit' : 'Hero'] -= damage;
      hp[name] += Number(drained);
    }
    assert.match(log.join(), /drains/);
    assert.deepEqual(
      (
        await user.picture({
          H: `Hero (player, ${hp.Hero} HP`,
          B: `Bandit (enemy, ${hp.Bandit} HP`,
        })
      )[0],
      'HB........',
    );
  },

  async 'spends one turn on a double click, and keeps a loss a loss'(user) {
    const doomed = { ...hero, x: 0, move: 0, hp: 1, weapon: undefined };
    await begin(
      user,
      ['...'],
      [doomed, { ...doomed, id: 'Squire', x: 2 }, { ...bandit, x: 1, weapon: sword(5) }],
    );
    await user.doubleClick('Wait at');
    assert.equal(await user.says('Battle'), 'Round 1: your turn, 1 to move.');
    await user.press('End turn');
    await user.press('End turn');
    assert.equal(await user.says('Battle'), 'Enemy wins in round 2.');
    await user.pick('You play', 'Enemy');
    assert.match(await user.says('Battle'), /^Round 1: your turn/);
    await user.press('Bring mine back');
    assert.equal(await user.says('Battle'), 'Enemy wins in round 2.');
  },

  async 'is drawn when the user has fallen and the others stand off'(user) {
    const units = [
      { ...hero, x: 0, hp: 1, weapon: undefined },
      { ...bandit, x: 1, weapon: sword(5) },
      { ...idle, id: 'Friend', team: 'ally', x: 3 },
    ];
    await begin(user, ['..#.'], units);
    await user.press('End turn');
    assert.equal(await user.says('Battle'), 'It is a draw in round 31.');
  },

  async 'fits a laptop’s screen, with its log, its hint and the AI’s advice'(user) {
    await user.page.setViewportSize({ width: 1280, height: 800 });
    await user.open('/');
    await user.choose('Battle');
    for (const part of [user.card('Log'), user.part('Ask the AI'), user.page.locator('.caption')]) {
      const { y, height } = await part.boundingBox();
      assert.ok(y + height <= 800);
    }
  },

  async 'keeps an order through a failure'(user) {
    await user.open(duel);
    await user.choose('Battle');
    await user.click(3, 0);
    await user.failOnce('play');
    await user.press('Attack');
    await user.press('Try again');
    assert.deepEqual(await user.picture({ H: '17 HP', B: '10 HP' }), ['..HB..']);
  },

  async 'ends as the simulator has it end, when no strike is left to chance'(user) {
    const weapons = [
      sword(2),
      sword(6, 100, { uses: 3, brave: true }),
      { type: 'bow', might: 4, hit: 100, uses: 1 },
    ];
    const level = {
      rules: { terrain: { forest: { heal: 10, avoid: 0 } }, counter_weapon: 'first_able' },
      map: ['.F...', '..F..'],
      units: [
        { ...hero, hp: 40, weapon: undefined, weapons },
        { ...bandit, x: 4, hp: 14, move: 2, weapon: sword(4, 100, { uses: 2, drain: true }) },
        {
          ...bandit,
          id: 'Witch',
          x: 4,
          y: 1,
          hp: 9,
          move: 2,
          arrives: 2,
          weapon: { type: 'dark', might: 3, hit: 100 },
        },
      ],
    };
    const policies = { player: 'classic', enemy: 'classic' };
    const { log } = await user.ask('/v1/tactics/simulate', {
      ...level,
      policies,
      games: 1,
      log: true,
    });
    await begin(user, level.map, level.units, level);
    await user.pick('The AI plays by', 'Classic');
    for (let round = 1; round <= log.rounds; round++) await user.press('Play for me');
    assert.match(await user.says('Battle'), new RegExp(`^You win in round ${log.rounds}`));
    const damages = (await user.log())
      .reverse()
      .join()
      .match(/(?<=hits for )\d+/g)
      .map(Number);
    assert.ok(damages.length > 8);
    assert.deepEqual(
      damages,
      log.actions.flatMap(({ strikes }) => strikes.map(({ damage }) => damage)),
    );
  },
});
