// Statuses, areas, initiative and triggers are made in the editor, and then seen in play.
import assert from 'node:assert/strict';
import { bandit, hero, sword, tactics } from './levels.js';
import { stories } from './user.js';

const idle = { ...bandit, move: 0, hp: 20, behavior: 'idle', weapon: undefined };

stories('in the editor and then in a battle', {
  async 'a status is inflicted, shows its turns, and runs out'(user) {
    await user.open(
      tactics(
        ['...'],
        [
          { ...hero, weapon: sword(5) },
          { ...idle, x: 2 },
        ],
      ),
    );
    await user.choose('Rules');
    await user.choose('Statuses');
    await user.fill('New status', 'poisoned');
    await user.press('Add status');
    await user.fill('HP each turn', '-3');
    await user.choose('Edit');
    await user.unfold('More about the weapon');
    await user.tick('poisoned', user.part('Inflicts'));
    await user.choose('Battle');
    await user.click(2, 0);
    await user.sees('Bandit is left poisoned: 100%.');
    await user.press('Attack');
    assert.match(await user.label(2, 0), /12 HP, idle, poisoned for 1 turn/);
    assert.equal(await user.page.locator('.piece .ailment').getAttribute('data-text'), 'Po1');
    await user.press('End turn');
    assert.match(await user.label(2, 0), /9 HP, idle\)/);
    assert.ok((await user.log()).includes('Bandit is no longer poisoned.'));
  },

  async 'an area is drawn where it is aimed, and strikes all on it'(user) {
    const mage = { ...hero, x: 0, y: 1, move: 0, weapon: { type: 'anima', might: 4, hit: 100 } };
    const foes = [
      { ...idle, x: 2, y: 1 },
      { ...idle, id: 'Thief', x: 1, y: 0 },
    ];
    await user.open(tactics(['....', '....', '....'], [mage, ...foes]));
    await user.choose('Edit');
    await user.unfold('More about the weapon');
    await user.pick('Area', 'Burst');
    await user.choose('Battle');
    await user.click(2, 1);
    await user.point(3, 2);
    assert.deepEqual(
      await user.picture({ a: 'in the area' }),
      ['.a..', 'aaa.', '.a..'],
      'the aim that strikes both',
    );
    await user.point(2, 1);
    assert.deepEqual(await user.picture({ a: 'in the area' }), ['..a.', '.aaa', '..a.']);
    await user.point(1, 1);
    assert.deepEqual(
      (await user.table('Victims')).map(([name]) => name),
      ['Bandit', 'Thief'],
    );
    await user.press('Attack');
    assert.deepEqual(await user.picture({ x: '16 HP' }), ['.x..', '..x.', '....']);
  },

  async 'initiative gives each unit a turn of its own'(user) {
    const units = [
      { ...hero, speed: 1 },
      { ...idle, speed: 5 },
      { ...hero, id: 'Squire', x: 0 },
    ];
    await user.open(tactics(['......'], units));
    await user.choose('Rules');
    await user.pick('Turn order', 'Initiative');
    await user.choose('Edit');
    await user.fill('Initiative', '9');
    await user.choose('Battle');
    const strip = user.page.getByRole('list', { name: 'Order of turns' });
    assert.deepEqual(await strip.locator('li').allTextContents(), ['Hero', 'Bandit', 'Squire']);
    await user.press('Wait at');
    assert.equal(await strip.locator('[aria-current]').textContent(), 'Squire');
    assert.deepEqual(await user.log(), [
      'Bandit waits at (5, 0).',
      'Hero waits at (1, 0).',
      'Round 1',
    ]);
    await user.press('Plan the turn');
    assert.match(await user.page.locator('.plan').textContent(), /^Squire/);
  },

  async 'a trigger opens a door and springs an ambush, which follows its orders'(user) {
    await user.open(tactics(['...#...'], [hero, { ...idle, x: 6, move: 1, behavior: undefined }]));
    await user.choose('Edit');
    await user.click(6, 0);
    await user.tick('In reserve, until a trigger brings it on');
    await user.fill('Goal x', '5');
    await user.choose('Triggers');
    await user.press('Add a trigger');
    await user.fill('Name', 'lever');
    await user.pick('Add a condition', 'A unit stops on a tile');
    await user.click(2, 0);
    await user.press('Remove From a round on');
    await user.pick('Add an effect', 'Terrain changes');
    await user.click(3, 0);
    await user.pick('Add an effect', 'These come from reserve');
    await user.choose('Teams and goals');
    await user.tick('A side also wins when no foe is left');
    await user.choose('Battle');
    const marks = { t: 'sets off lever', '#': 'wall', r: 'in reserve', H: 'Hero (', B: 'Bandit (' };
    assert.deepEqual(await user.picture(marks), ['.Ht#..r']);
    await user.click(2, 0);
    await user.click(2, 0);
    assert.deepEqual(await user.picture(marks), ['..H..B.']);
    assert.deepEqual((await user.log()).slice(-4, -2), ['Bandit arrives.', 'Trigger: lever.']);
  },
});
