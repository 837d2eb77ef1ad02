import assert from 'node:assert/strict';
import { bandit, hero, tactics } from './levels.js';
import { stories } from './user.js';

const policies = { player: 'classic', enemy: 'classic' };
const tenths = (value) => String(Number(value.toFixed(1)));

stories('the balance report', {
  async 'adds its parts up to the answer of one call, and sets the last run beside it'(user) {
    const level = {
      map: ['...F..'],
      units: [
        { ...hero, hp: 12 },
        { ...bandit, hp: 14 },
      ],
      policies,
      seed: 7,
    };
    await user.open(tactics(level.map, level.units, level));
    await user.choose('Simulate');
    await user.press('Run');
    const whole = await user.ask('/v1/tactics/simulate', level);
    const { low, high } = whole.win_rates.player;
    const first = [
      'Player',
      `${whole.wins.player}%`,
      `${Math.round(low * 100)}% to ${Math.round(high * 100)}%`,
    ];
    assert.deepEqual((await user.table('Win rates'))[0], first);
    assert.deepEqual(await user.table('Endings'), [
      ['One side is left', `${whole.endings.rout}%`],
      ['Draw', `${whole.draws}%`],
      ['Rounds to a win, on average', tenths(whole.rounds.mean)],
      ['Shortest and longest', `${whole.rounds.min} and ${whole.rounds.max}`],
    ]);
    assert.deepEqual((await user.table('Survival'))[0], [
      'Hero',
      `${Math.round(whole.survival.Hero * 100)}%`,
    ]);
    const { kills, damage_dealt, damage_taken } = whole.units.Hero;
    assert.deepEqual((await user.table('Shares'))[0], [
      'Hero',
      ...[kills, damage_dealt, damage_taken].map(tenths),
      '100%',
    ]);
    assert.ok(whole.deaths.length > 0);
    for (const { x, y, count } of whole.deaths)
      assert.match(await user.label(x, y), new RegExp(` ${count} death`));

    await user.press('Replay a game');
    const { log } = await user.ask('/v1/tactics/simulate', { ...level, games: 1, log: true });
    await user.page.getByRole('slider').press('End');
    assert.match(
      await user.says('Replay'),
      new RegExp(`^Round ${log.rounds}: .* ${log.winner} wins`, 'i'),
    );
    const last = log.actions.at(-1);
    const survivor = `${last.unit_hp || last.target_hp} HP`;
    assert.equal((await user.picture({ S: survivor, x: ' HP' }))[0].replaceAll('.', ''), 'S');
    await user.press('Back to the report');

    await user.choose('Edit');
    await user.fill('HP', '500');
    await user.choose('Simulate');
    await user.sees('from before the last change');
    await user.press('Run');
    assert.equal((await user.table('Win rates'))[0].at(-1), first[1]);
  },

  async 'explains a draw'(user) {
    await user.open(tactics(['...#..'], [hero, bandit], { policies, games: 4, max_rounds: 9 }));
    await user.choose('Simulate');
    await user.press('Run');
    assert.match(
      await user.card('How games end').textContent(),
      /nobody has won after 9 rounds. In 4 draws, no strike took HP/,
    );
  },
});
