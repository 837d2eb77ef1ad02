import assert from 'node:assert/strict';
import { bandit, hero, sword, tactics } from './levels.js';
import { stories } from './user.js';

const ranges = { m: 'move range', a: 'attack range' };

stories('exploring a level', {
  async 'shows range, danger, the forecast and the reasons of the AI'(user) {
    const far = { ...bandit, id: 'Lookout', x: 8, move: 0, weapon: undefined };
    const [map, units] = [['...F.....'], [{ ...hero, x: 2 }, far, bandit]];
    await user.open(tactics(map, units));
    assert.deepEqual(await user.picture(ranges), ['mmmmma...']);
    assert.match(await user.label(2, 0), / 0% chance of death$/);
    assert.equal(await user.cell(3, 0).textContent(), '60%');
    assert.equal(await user.cell(4, 0).textContent(), '80%');
    assert.match(
      await user.label(3, 0),
      /forest, cost 2, defense \+1, avoid \+20, .* open to Bandit/,
    );
    await user.point(8, 0);
    await user.sees('Lookout is out of reach');

    await user.point(5, 0);
    assert.deepEqual(await user.figures('Forecast'), {
      Kills: '90%',
      'Dies trying': '8%',
      'Dies by next turn': '9.6%',
    });
    assert.deepEqual(await user.table('Outcomes'), [
      ['6 HP', 'Dies', '90%'],
      ['Dies', '5 HP', '8%'],
      ['6 HP', '5 HP', '2%'],
    ]);

    await user.press('Advise this unit');
    assert.equal((await user.table('Reasons')).at(-1)[0], 'Score');
    await user.choose('Classic');
    await user.sees('The classic AI follows a fixed table');
    await user.sees('Cover on the tile');
    const { best } = await user.ask('/v1/tactics/ai-action', { map, units, unit: 'Hero' });
    assert.match(await user.says('Advice'), new RegExp(`^Hero .* \\(${best.x}, 0\\)`));
    assert.deepEqual((await user.table('Reasons')).at(-1), ['Score', `+${best.score}`]);

    await user.click(5, 0);
    await user.click(5, 0);
    assert.match(await user.card('Danger').textContent(), /^DangerBandit/);
  },

  async 'attacks from the tile where the counter cannot kill'(user) {
    const mage = {
      ...hero,
      id: 'Mage',
      x: 0,
      hp: 10,
      weapon: { type: 'anima', might: 1, hit: 90 },
    };
    const brute = { ...bandit, x: 3, move: 2, hp: 20, weapon: sword(12, 80) };
    // The forest is the safer tile to wait on, but lies beside the foe.
    await user.open(tactics(['..F.'], [mage, brute]));
    await user.click(3, 0);
    await user.sees('Attacking Bandit from (1, 0)');
    assert.equal((await user.figures('Forecast'))['Dies trying'], '0%');
    await user.click(2, 0);
    assert.equal((await user.figures('Forecast'))['Dies trying'], '60%');
  },

  async 'counts the wound of the counter in the danger of an attack, and chooses by that'(user) {
    const weapons = [sword(20, 50), { type: 'bow', might: 1, hit: 100 }];
    const brute = { ...bandit, x: 3, move: 2, hp: 20, weapon: sword(6) };
    // The brute needs two strikes, and gets the first only if it can counter.
    await user.open(
      tactics(['....'], [{ ...hero, x: 0, hp: 10, weapon: undefined, weapons }, brute]),
    );
    await user.click(3, 0);
    await user.sees('Attacking Bandit from (1, 0)');
    assert.equal((await user.figures('Forecast'))['Dies by next turn'], '0%');
    assert.match(await user.label(2, 0), / 50% chance of death if it attacks/);
    await user.choose('Sword');
    assert.deepEqual(await user.figures('Forecast'), {
      Kills: '50%',
      'Dies trying': '0%',
      'Dies by next turn': '50%',
    });
    assert.match(await user.card('Danger').textContent(), /^DangerHero50%/);
  },

  async 'steps through the plan of ai-turn'(user) {
    const map = ['......', '......'];
    const units = [
      hero,
      { ...hero, id: 'Squire', x: 0 },
      { ...bandit, x: 3, hp: 30, weapon: undefined },
    ];
    await user.open(tactics(map, units));
    await user.press('Plan the turn');
    const { actions } = await user.ask('/v1/tactics/ai-turn', { map, units, team: 'player' });
    assert.equal(await user.page.locator('.plan li').count(), 2);
    for (const { unit, x, y } of actions) {
      assert.match(
        await user.page.locator('.plan [aria-current]').textContent(),
        new RegExp(`^${unit} .*\\(${x}, ${y}\\)`),
      );
      await user.press('Next');
    }
    for (const { unit, x, y } of actions) assert.match(await user.label(x, y), new RegExp(unit));
    await user.press('Close');
    assert.match(await user.label(0, 0), /Squire/);
  },

  async 'draws each grid where its neighbours are'(user) {
    const centre = async (x, y) => {
      const box = await user.cell(x, y).boundingBox();
      return [box.x + box.width / 2, box.y + box.height / 2];
    };
    await user.open(
      tactics(['...', '...', '...'], [{ ...hero, y: 1, move: 1, weapon: undefined }]),
    );
    await user.choose('Edit');
    await user.choose('Map');
    await user.pick('Grid', 'Square diagonal');
    assert.deepEqual(await user.picture(ranges), ['mmm', 'mmm', 'mmm']);
    for (const grid of ['odd rows', 'even rows', 'odd columns', 'even columns']) {
      await user.pick('Grid', `Hex ${grid}`);
      const [cx, cy] = await centre(1, 1);
      const drawn = [];
      for (const y of [0, 1, 2]) {
        const row = await Promise.all([0, 1, 2].map((x) => centre(x, y)));
        drawn.push(row.map(([x, y]) => (Math.hypot(x - cx, y - cy) < 75 ? 'm' : '.')).join(''));
      }
      assert.deepEqual(await user.picture(ranges), drawn, grid);
      assert.equal(drawn.join('').replaceAll('.', '').length, 7);
    }
  },

  async 'measures distance on each grid as the API does'(user) {
    await user.open(tactics(['.'], []));
    const units = [{ ...hero, x: 2, y: 3, move: 99 }];
    for (const kind of [
      'square',
      'square_diagonal',
      'hex_odd_rows',
      'hex_even_rows',
      'hex_odd_columns',
      'hex_even_columns',
    ]) {
      const question = {
        rules: { grid: kind },
        map: Array(7).fill('.......'),
        units,
        unit: 'Hero',
      };
      const { tiles } = await user.ask('/v1/tactics/move-range', question);
      const distances = await user.page.evaluate(
        async ([kind, from, tiles]) => {
          const { geometries } = await import('/assets/lib/geometry.js');
          return tiles.map((tile) => geometries[kind].distance(from, tile));
        },
        [kind, units[0], tiles],
      );
      assert.deepEqual(
        distances,
        tiles.map(({ cost }) => cost),
        kind,
      );
    }
  },

  async 'knows what is out of sight, for each weapon and for the counter'(user) {
    const bow = { type: 'bow', might: 9, hit: 100 };
    const weapons = [
      { ...bow, name: 'Longbow' },
      { ...bow, name: 'Mortar', might: 1, arcs: true },
    ];
    await user.open(
      tactics(
        ['.#.', '...', '...'],
        [
          { ...hero, x: 0, move: 0, weapon: undefined, weapons },
          { ...bandit, x: 2, move: 0, weapon: bow },
          { ...bandit, id: 'Thief', x: 0, y: 2, move: 0, weapon: undefined },
        ],
        { rules: { terrain: { wall: { blocks_sight: true } } } },
      ),
    );
    assert.match(await user.label(2, 0), /out of sight/);
    assert.doesNotMatch(await user.label(0, 2), /out of sight/);
    await user.click(2, 0);
    assert.deepEqual(await user.figures('Forecast'), {
      Kills: '0%',
      'Dies trying': '0%',
      'Dies by next turn': '0%',
    });
    await user.click(0, 2);
    assert.equal((await user.figures('Forecast')).Kills, '100%');
    await user.choose('Mortar');
    assert.equal((await user.figures('Forecast')).Kills, '0%');
  },

  async 'numbers the rows and columns, and tells two weapons of one type apart'(user) {
    const weapons = [sword(5, 90), sword(9, 60)];
    await user.open(
      tactics(['......', '......'], [{ ...hero, weapon: undefined, weapons }, bandit]),
    );
    await user.choose('Sword (might 9, hit 60)');
    assert.equal((await user.figures('Forecast')).Kills, '60%');
    const cell = await user.cell(4, 1).boundingBox();
    const column = await user.page.locator('.ruler.x [data-number="4"]').boundingBox();
    const row = await user.page.locator('.ruler.y [data-number="1"]').boundingBox();
    assert.ok(column.x > cell.x && column.x < cell.x + cell.width);
    assert.ok(row.y > cell.y && row.y < cell.y + cell.height);
  },

  async 'gives a flier only the cover that it gets'(user) {
    const units = [{ ...hero, x: 0, type: 'flying' }];
    await user.open(tactics(['.F'], units, { rules: 'gba' }));
    assert.match(await user.label(1, 0), /forest, cost 1, in move range/);
    await user.follow(tactics(['.F'], units));
    assert.match(await user.label(1, 0), /forest, cost 1, defense \+1, avoid \+20/);
  },

  async "keeps a unit's name as text everywhere"(user) {
    const name = '<img src=x onerror=alert(1)>';
    const shows = async (card) => {
      await user.card(card).getByText(name).first().waitFor();
      assert.equal(await user.page.locator('main img').count(), 0);
    };
    await user.open(tactics(['......'], [hero, bandit]));
    await user.choose('Edit');
    await user.fill('Name', name);
    await user.choose('Explore');
    await shows('Forecast');
    await shows('API calls');
    await user.choose('Battle');
    await user.press('Wait at');
    await shows('Log');
    await user.choose('Balance');
    await user.press('Run');
    await shows('Units');
  },
});
