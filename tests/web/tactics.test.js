import assert from 'node:assert/strict';
import { linkTo, stories } from './user.js';

const sword = (might, hit) => ({ type: 'sword', might, hit });
const hero = { id: 'Hero', team: 'player', x: 1, y: 0, move: 3, hp: 6, weapon: sword(5, 90) };
const bandit = { id: 'Bandit', team: 'enemy', x: 5, y: 0, move: 1, hp: 5, weapon: sword(8, 80) };
const tactics = (map, ...units) => linkTo('tactics', { rules: 'classic', map, units });

stories('the tactics tab', {
  async 'shows range, danger, the forecast and the reasons of the AI'(user) {
    const far = { ...bandit, id: 'Lookout', x: 8, move: 0, weapon: undefined };
    await user.open(tactics(['...F.....'], { ...hero, x: 2 }, far, bandit));
    assert.deepEqual(await user.picture({ m: 'move range', a: 'attack range' }), ['mmmmma...']);
    assert.match(await user.label(2, 0), / 0% chance of death$/);
    assert.equal(await user.cell(3, 0).textContent(), '60%');
    assert.equal(await user.cell(4, 0).textContent(), '80%');
    assert.match(
      await user.label(3, 0),
      /forest, cost 2, defense \+1, avoid \+20, .* open to Bandit/,
    );
    await user.sees('Lookout is out of reach');

    await user.point(5, 0);
    assert.deepEqual(await user.figures('Forecast'), { Kills: '90%', 'Dies trying': '8%' });
    assert.deepEqual(await user.table('Outcomes'), [
      ['6 HP', 'Dies', '90%'],
      ['Dies', '5 HP', '8%'],
      ['6 HP', '5 HP', '2%'],
    ]);

    await user.press('Ask the AI');

    const { best } = await user.ask('/v1/tactics/ai-action', {
      map: ['...F.....'],
      units: [{ ...hero, x: 2 }, far, bandit],
      unit: 'Hero',
    });
    assert.equal(await user.says('Advice'), `Wait at (${best.x}, 0).`);
    assert.deepEqual((await user.table('Reasons')).at(-1), ['Score', `+${best.score}`]);

    await user.choose('Search AI');
    assert.equal((await user.table('Reasons')).at(-1)[0], 'Score');

    await user.click(5, 0);
    assert.match(await user.card('Danger').textContent(), /^DangerBandit/);
  },

  async 'paints terrain, and adds, moves, edits and removes units'(user) {
    const marks = { H: 'Hero', R: 'Recruit 1', F: 'forest', O: 'fort' };
    await user.open(tactics(['....', '....'], hero));
    await user.choose('Edit');
    await user.click(0, 1);
    await user.choose('Forest');
    await user.click(2, 0);
    await user.choose('Enemy');
    await user.click(3, 1);
    await user.fill('HP', '7');
    assert.equal(await user.page.getByRole('radio', { name: 'Fort' }).count(), 0);
    await user.choose('gba');
    await user.choose('Fort');
    await user.click(1, 1);
    assert.deepEqual(await user.picture(marks), ['..F.', 'HO.R']);
    assert.match(await user.label(3, 1), /Recruit 1 \(enemy, 7 HP\)/);

    await user.fill('Might', '1000');
    assert.equal(await user.field('Might').getAttribute('aria-invalid'), 'true');
    assert.equal(await user.cell(3, 1).getAttribute('aria-invalid'), 'true');
    await user.press('Remove unit');
    await user.choose('classic');
    assert.deepEqual(await user.picture(marks), ['..F.', 'HO..']);
    assert.equal(await user.cell(1, 1).getAttribute('aria-invalid'), 'true');
  },

  async 'forecasts on a tap, and paints under a finger'(user) {
    await user.open(
      tactics(['......', '......'], hero, bandit, { ...bandit, id: 'Thief', x: 3, y: 1 }),
    );
    await user.touch([3, 1]);
    await user.sees('Attacking Thief');
    await user.choose('Edit');
    await user.choose('River');
    await user.touch([0, 1], [1, 1], [2, 1]);
    await user.page.getByRole('gridcell', { name: '(2, 1) river' }).waitFor();
    assert.deepEqual(await user.picture({ '~': 'river' }), ['......', '~~~...']);
  },

  async 'plays a battle against the AI'(user) {
    const log = () => user.page.locator('.log li').allTextContents();
    await user.open(
      tactics(
        ['......'],
        { ...hero, x: 0, move: 2, hp: 20, weapon: sword(5, 100) },
        { ...bandit, move: 2, hp: 10, weapon: sword(3, 100) },
      ),
    );
    await user.choose('Battle');
    await user.pick('The AI plays by', 'classic');
    await user.click(2, 0);
    await user.click(2, 0);
    await user.sees('Round 2: your turn');
    await user.point(3, 0);
    await user.sees('Attacking Bandit from (2, 0)');
    await user.press('Attack');
    await user.sees('You win in round 2.');
    assert.deepEqual(await log(), [
      'Hero attacks: Bandit falls, Hero is unhurt (100% likely).',
      'Bandit attacks: Hero 20 → 17 HP, Bandit 10 → 5 HP (100% likely).',
      'Hero waits at (2, 0).',
    ]);

    await user.press('Restart');
    assert.deepEqual(await user.picture({ H: '20 HP', B: '10 HP' }), ['H....B']);
    await user.press('Play for me');
    await user.sees('Round 2: your turn');
  },

  async 'rolls a fight from its outcomes'(user) {
    await user.open(tactics(['..'], { ...hero, x: 0 }, { ...bandit, x: 1 }));
    // In the API's order: the hero dies (8%), kills (90%), or both miss (2%).
    for (const [die, ending] of [
      [0.079, 'The enemy wins in round 1.'],
      [0.081, 'You win in round 1.'],
    ]) {
      await user.page.evaluate((die) => void (Math.random = () => die), die);
      await user.choose('Battle');
      await user.click(1, 0);
      await user.sees(ending);
      await user.press('Restart');
    }
  },

  async 'simulates in parts that add up to the whole, and cancels'(user) {
    await user.open(tactics(['...F..'], hero, bandit));
    await user.choose('Simulate');
    await user.pick('Player AI', 'classic');
    await user.fill('Seed', '7');
    await user.press('Run');
    await user.sees('Played 100 games.');
    const whole = await user.ask('/v1/tactics/simulate', {
      map: ['...F..'],
      units: [hero, bandit],
      games: 100,
      seed: 7,
    });
    assert.deepEqual(await user.figures('Results'), {
      'Player wins': `${whole.wins.player}%`,
      Draws: `${whole.draws}%`,
      'Enemy wins': `${whole.wins.enemy}%`,
    });
    assert.deepEqual((await user.table('Survival'))[0], [
      'Hero',
      `${Math.round(whole.survival.Hero * 100)}%`,
    ]);

    // Only the first part comes back.
    await user.page.route(
      '**/simulate',
      (route) => route.request().postDataJSON().first_game === 0 && route.continue(),
    );
    await user.press('Run');
    await user.sees('Playing: 1 of 100 games');
    await user.press('Cancel');
    assert.equal(await user.says('Results'), 'Stopped at 1 of 100 games.');
  },

  async "keeps a unit's name as text everywhere"(user) {
    const name = '<img src=x onerror=alert(1)>';
    const shows = async (card) => {
      await user.card(card).getByText(name).first().waitFor();
      assert.equal(await user.page.locator('main img').count(), 0);
    };
    await user.open(tactics(['......'], hero, bandit));
    await user.choose('Edit');
    await user.fill('Name', name);
    await user.choose('Explore');
    await user.point(5, 0);
    await shows('Forecast');
    await shows('API calls');
    await user.choose('Battle');
    await user.press('Wait at');
    await shows('Log');
    await user.choose('Simulate');
    await user.press('Run');
    await shows('Results');
  },
});
