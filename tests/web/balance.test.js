import assert from 'node:assert/strict';
import { bandit, hero, sword, tactics } from './levels.js';
import { stories } from './user.js';

const tenths = (value) => String(Number(value.toFixed(1)));
const share = (count, games = 100) => `${tenths((count / games) * 100)}%`;
const row = async (user, table, label) =>
  (await user.table(table)).find(([first]) => first === label)?.slice(1);

const level = {
  map: ['...F..', '......'],
  units: [
    { ...hero, hp: 12, weapon: sword(5, 80) },
    { ...hero, id: 'Squire', x: 0, weapon: sword(2, 70) },
    { ...bandit, hp: 22, move: 2, weapon: sword(7, 80, { drain: true }) },
  ],
  seed: 7,
  effort: 1,
};
const simulate = (user, policy, more) =>
  user.ask('/v1/tactics/simulate', { ...level, policies: { player: policy }, ...more });

async function run(user, more) {
  await user.open(tactics(level.map, level.units, { ...level, ...more }));
  await user.choose('Balance');
  await user.press('Run');
}

async function giveHero(user, hp) {
  await user.choose('Edit');
  await user.fill('HP', hp);
  await user.choose('Balance');
}

stories('the balance report', {
  async 'sets three players side by side, each the sum of its parts, and is saved as a page'(user) {
    await run(user);
    const wholes = [];
    for (const policy of ['novice', 'careful', 'search']) wholes.push(await simulate(user, policy));
    const each = (cell) => wholes.map(cell);
    const end = (rate) =>
      rate > 0 && rate < 0.005
        ? '<1%'
        : rate < 1 && rate >= 0.995
          ? '>99%'
          : `${Math.round(rate * 100)}%`;
    const bounds = ({ low, high }) => `${end(low)} to ${end(high)}`;
    assert.deepEqual(
      await row(user, 'Players', 'Wins'),
      each(({ wins, win_rates }) => `${share(wins.player)} ${bounds(win_rates.player)}`),
    );
    assert.deepEqual(
      await row(user, 'Players', 'Wins with no unit lost'),
      each(({ clean_wins }) => share(clean_wins.player)),
    );
    assert.deepEqual(
      await row(user, 'Losses', '1 unit'),
      each(({ losses }) => share(losses.player[1])),
    );
    const careful = wholes[1];
    const { kills, damage_dealt, damage_taken } = careful.units.Hero;
    assert.deepEqual(await row(user, 'Units', 'Hero'), [
      share(careful.survival.Hero, 1),
      ...[kills, damage_dealt, damage_taken].map(tenths),
    ]);
    assert.ok(careful.deaths.length > 0);
    for (const { x, y, count } of careful.deaths)
      assert.match(await user.label(x, y), new RegExp(` ${count} death`));

    // The call on show gives the whole report, and not its last part.
    const [shown, real] = [
      await user.json('Reply'),
      await user.ask('/v1/tactics/simulate', await user.json('Request')),
    ];
    assert.equal(real.games, 100);
    for (const key of ['games', 'wins', 'endings', 'losses', 'survival', 'units', 'deaths'])
      assert.deepEqual(shown[key], real[key], key);

    const [before, html] = [
      await user.table('Players'),
      await user.download('Download the report'),
    ];
    await user.page.goto('about:blank');
    await user.page.setContent(html);
    assert.deepEqual(await user.table('Players'), before);
    assert.equal(await user.page.locator('script, link, img').count(), 0);
    const cell = await user.cell(0, 0).boundingBox();
    assert.ok(cell.width > 20 && Math.abs(cell.width - cell.height) < 1, 'the map has its styles');
  },

  async 'compares only with a version that was pinned, and says which'(user) {
    await run(user, { games: 40, objectives: [{ side: 'player', survive: 2 }] });
    const survivals = await row(user, 'Endings', 'Player survives round 2');
    await giveHero(user, '3');
    await user.sees('Changed since: Hero hp 12 → 3.');
    await user.press('Pin this report');
    await user.choose('Edit');
    await user.choose('Teams and goals');
    await user.press('Remove objective');
    await user.choose('Balance');
    await user.press('Run');
    await user.reload();
    assert.equal(
      await user.says('Pinned version'),
      'Changed since: Hero hp 12 → 3 and Objectives.',
    );
    assert.deepEqual(
      await row(user, 'Endings', 'Player survives round 2'),
      survivals.map((was) => `– was ${was}`),
    );
    const { units, objectives } = await user.save();
    const { variants } = await user.ask('/v1/tactics/compare', {
      ...level,
      games: 40,
      policies: { player: 'careful' },
      objectives: [{ side: 'player', survive: 2 }],
      variants: [{ name: 'now', patch: { units, objectives } }],
    });
    const { rate, low, high } = variants[0].difference;
    const points = (await row(user, 'Players', 'Points against the pinned version'))[1];
    assert.ok(rate < 0);
    assert.deepEqual(
      points
        .replaceAll('−', '-')
        .match(/[-+]\d+/g)
        .map(Number),
      [rate, low, high].map((each) => Math.round(each * 100)),
    );
    await user.press('Unpin');
    assert.doesNotMatch(await user.page.locator('.stage').textContent(), /was \d/);
    await user.follow(tactics(['..'], [{ ...hero, id: 'Other' }]));
    await user.choose('Balance');
    await user.sees('It is another level.');
  },

  async 'replays a lost game as it was played, until the level changes'(user) {
    await run(user, { games: 40 });
    const { results } = await simulate(user, 'careful', { games: 40, each_game: true });
    const [, second] = results.filter(({ winner }) => winner === 'enemy');
    await user.press('Replay a lost game');
    await user.press('Next lost game');
    assert.equal(await user.field('Game').inputValue(), String(second.game + 1));
    await user.page.getByRole('slider').press('End');
    assert.match(await user.says('Replay'), new RegExp(`^Round ${second.rounds}: .* Enemy wins`));
    const { state } = await user.json('Reply');
    const { x, y, hp } = state.units[2];
    assert.match(await user.label(x, y), new RegExp(`Bandit \\(enemy, ${hp} HP`));
    assert.equal((await user.picture({ p: '(player' })).join('').includes('p'), false);
    await giveHero(user, '13');
    assert.equal(await user.card('Replay').count(), 0);
  },

  async 'says which units matter, and tunes the level'(user) {
    await user.open(tactics(level.map, level.units, { ...level, games: 40 }));
    await user.choose('Balance');
    await user.press('Find out');
    const question = { ...level, policies: { player: 'careful' } };
    const { variants } = await user.ask('/v1/tactics/compare', {
      ...question,
      games: 40,
      without_each: 'player',
    });
    for (const { name, difference } of variants) {
      const [points] = await row(user, 'Absences', name);
      assert.equal(parseInt(points.replace('−', '-')), Math.round(difference.rate * 100) + 0);
    }
    assert.equal(variants.length, 2);

    await user.pick('By adding to', 'Max HP');
    await user.fill('From', '-20');
    await user.press('Tune to 70%');
    const knob = { team: 'enemy', add: { max_hp: 1 }, from: -20, to: 4 };
    const { patch, curve } = await user.ask('/v1/tactics/tune', { ...question, knob, target: 0.7 });
    assert.equal(await user.page.locator('.curve circle').count(), curve.length);
    await user.press('Apply');
    assert.notDeepEqual(patch.units, level.units);
    assert.deepEqual((await user.save()).units, patch.units);
    await user.press('Bring mine back');
    assert.deepEqual((await user.save()).units, level.units);
  },

  async 'explains a draw'(user) {
    await run(user, { map: ['...#..'], games: 4, max_rounds: 9 });
    assert.match(await user.card('How games end').textContent(), /In 12 draws, no strike took HP/);
  },
});
