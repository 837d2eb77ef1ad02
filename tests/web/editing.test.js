import assert from 'node:assert/strict';
import { bandit, hero, sword, tactics } from './levels.js';
import { stories } from './user.js';

const faulty = (user) =>
  user.page
    .locator('[role=gridcell][aria-invalid]')
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
const isSound = async (user) =>
  assert.deepEqual(await user.page.getByRole('alert').allTextContents(), []);

stories('editing a level', {
  async 'builds one from a blank map, with own terrain, teams and objectives'(user) {
    await user.open('/');
    await user.press('Open…');
    await user.press('A blank board');
    await user.choose('Map');
    await user.fill('Type or paste', '....\n....');
    await user.fill('New terrain', 'swamp');
    await user.press('Add terrain');
    await user.click(1, 0);
    await user.fill('Cost', '3');
    await user.pick('For', 'Cavalry');
    await user.tick('Cannot be entered');
    await user.tick('Blocks sight');

    await user.choose('Teams and goals');
    await user.press('Add a team');
    await user.fill('Team', 'wolves', user.part('Phase 4'));
    await user.choose('Player');
    await user.click(0, 1);
    await user.choose('Move');
    await user.click(0, 0);
    await user.choose('Wolves');
    await user.click(3, 1);
    await user.pick('Behaves', 'Guard');
    await user.fill('Arrives in', '3');
    await user.choose('Teams and goals');
    await user.press('Add: defeat');
    await user.press('Add: reach');
    await user.click(3, 0);
    await user.choose('Unit');
    await user.fill('Name', 'Recruit 1');
    await user.sees('That name is taken.');
    await user.fill('Name', 'Alpha');

    await isSound(user);
    assert.match(await user.label(1, 0), /swamp, cost 3, blocks sight/);
    assert.match(await user.label(3, 0), /goal of player/);
    assert.match(
      await user.label(3, 1),
      /Alpha \(wolves, 20 HP, guard, arrives in round 3, an objective\)/,
    );
    const level = await user.save();
    assert.deepEqual(level.rules.terrain, {
      swamp: { cost: { default: 3, cavalry: false }, blocks_sight: true },
    });
    assert.deepEqual(level.objectives, [
      { side: 'player', defeat: ['Alpha'] },
      { side: 'player', reach: [{ x: 3, y: 0 }] },
    ]);
    assert.equal((await user.ask('/v1/tactics/simulate', { ...level, games: 1 })).games, 1);
  },

  async 'has a field for all that the contract gives a unit, a weapon and an item'(user) {
    const rules = {
      tags: ['big'],
      stats: { level: 1 },
      formulas: { damage: 'base + roll' },
      statuses: { dazed: { turns: 1 } },
      turn_order: 'initiative',
    };
    const catalog = { units: { any: {} }, weapons: { any: {} }, items: { any: {} } };
    await user.open(tactics(['....'], [hero], { rules, catalog }));
    await user.choose('Edit');
    await user.press('Add an item');
    // Sets every control of the form, in the page, as a user would one by one.
    await user.card('Unit').evaluate(async (card) => {
      const typed = { Dice: '1d6', X: '0', Y: '0', 'Goal y': '0' };
      const chosen = ['Type', 'Behaves', 'Area', 'Cooldown', 'From the catalog'];
      for (const control of card.querySelectorAll('input, textarea, select')) {
        const label = control.labels[0].firstChild.textContent;
        if (control.type === 'checkbox') control.click();
        else if (chosen.includes(label)) control.value = '1';
        else if (control.tagName !== 'SELECT') control.value = typed[label] ?? '2';
        if (control.type !== 'checkbox')
          control.dispatchEvent(new Event(control.onchange ? 'change' : 'input'));
        await null;
      }
    });
    await user.press('Add a weapon');
    await user.press('Equip');
    await isSound(user);
    const [unit] = (await user.save()).units;

    const { schemas } = (await (await fetch(`${user.url}/openapi.json`)).json()).components;
    const resolve = (schema) =>
      schema.$ref ? resolve(schemas[schema.$ref.split('/').at(-1)]) : schema;
    const fieldsOf = (schema) => {
      const { properties, allOf = [], items } = resolve(schema);
      return items ? fieldsOf(items) : Object.assign({}, properties, ...allOf.map(fieldsOf));
    };
    const lacking = (schema, value) =>
      Object.keys(fieldsOf(schema)).filter((key) => !(key in value));
    const fields = fieldsOf(schemas.Unit);
    assert.deepEqual(lacking(schemas.Unit, unit), ['weapon']);
    assert.deepEqual(lacking(fields.weapons, unit.weapons[0]), []);
    assert.deepEqual(lacking(fields.items, unit.items[0]), []);
    assert.deepEqual(lacking(fields.bonus, unit.bonus), []);
  },

  async 'keeps a terrain whole through a blank in its name, a new name and a new look'(user) {
    const rules = {
      terrain: { 'deep water': { cost: 3 } },
      formulas: { hit: "base + (self.terrain == 'deep water')" },
    };
    const looks = async (x) => (await user.cell(x, 0).getAttribute('class')).split(' ')[1];
    await user.open(tactics([['deep water', '.']], [], { rules }));
    await user.choose('Edit');
    await user.choose('Map');
    await user.field('Type or paste').press('Control+End');
    await user.keys('Space', 'F');
    assert.deepEqual((await user.save()).map, [['deep water', '.', 'F']]);
    assert.equal(await looks(0), 'river');

    await user.pick('Terrain', 'Deep water');
    await user.type('Called', 'Fudge');
    await isSound(user);
    assert.equal(await looks(0), 'hill', 'it is slow going');
    await user.pick('Looks like', 'Swamp');
    assert.deepEqual(await user.save(), {
      rules: {
        terrain: { Fudge: { cost: 3 } },
        formulas: { hit: "base + (self.terrain == 'Fudge')" },
      },
      map: [['Fudge', '.', 'F']],
      units: [],
    });
    const link = await user.copy('Copy link');
    await user.page.evaluate(() => localStorage.clear());
    await user.open(link.slice(user.url.length));
    assert.equal(await looks(0), 'swamp');
    await isSound(user);
  },

  async 'takes a removed stat, tag or type from all that use it'(user) {
    const rules = {
      stats: { rank: 1 },
      tags: ['big'],
      unit_types: { wyvern: 'flying' },
      terrain: { forest: { cost: { wyvern: 4 } } },
    };
    const weapon = sword(5, 90, { stats: { rank: 2 }, effective: ['big', 'wyvern', 'armored'] });
    const meta = { stats: { rank: 9 } };
    await user.open(
      tactics(
        ['..'],
        [{ ...hero, type: 'wyvern', stats: { rank: 3 }, tags: ['big'], weapon, meta }],
        { rules },
      ),
    );
    await user.choose('Rules');
    await user.choose('Types and tags');
    for (const name of ['rank', 'big', 'wyvern']) await user.press(`Remove ${name}`);
    await isSound(user);
    const [unit] = (await user.save()).units;
    assert.deepEqual([unit.type, unit.weapon.effective, unit.meta], ['flying', ['armored'], meta]);
  },

  async 'keeps the old name when a taken one is typed, and puts no unit in a wall'(user) {
    await user.open(tactics(['#...#'], [hero, bandit]));
    await user.press('Move it to a free tile');
    assert.match(await user.label(3, 0), /Bandit/);
    await user.choose('Edit');
    assert.equal((await user.figures('Forecast')).Kills, '90%');
    await user.type('Name', 'Bandit');
    await user.sees('That name is taken.');
    await user.click(0, 0);
    await user.sees('Hero cannot stand on wall, at (0, 0).');
    await user.choose('Enemy');
    await user.click(4, 0);
    assert.deepEqual(await user.picture({ H: 'Hero', B: 'Bandit', R: 'Recruit' }), ['.H.B.']);
    await user.fill('Max range', '1');
    await user.fill('Min range', '3');
    assert.match(await user.alert(), /Min range is 3, above Max range of 1/);
  },

  async 'names a terrain at fault, marks it and fixes it, with no unit too'(user) {
    await user.open(tactics(['.^', '?.'], []));
    assert.match(
      await user.alert(),
      /The classic rules have no peak, and there is one at \(1, 0\)/,
    );
    assert.deepEqual(await faulty(user), ['(1, 0) unknown symbol ^']);
    await user.press('Add peak to the rules');
    assert.match(await user.alert(), /“\?” at \(0, 1\) has no meaning/);
    await user.press('Make it impassable');
    await isSound(user);
    assert.match(await user.label(0, 1), /impassable/);
    await user.choose('Battle');
    assert.match(await user.says('Battle'), /takes units on two sides/);
  },

  async 'names a unit at fault, marks it and fixes it'(user) {
    await user.open(tactics(['....'], [hero, { ...bandit, weapon: sword(1000) }]));
    assert.match(await user.alert(), /Bandit stands off the map, at \(5, 0\)/);
    await user.press('Move it to a free tile');
    assert.match(await user.alert(), /Bandit’s weapon: Might /);
    assert.doesNotMatch(await user.alert(), /\/units/);
    assert.match((await faulty(user)).join(), /^\(3, 0\) Bandit/);
    await user.press('Show me');
    assert.equal(await user.field('Might').getAttribute('aria-invalid'), 'true');
    await user.fill('Might', '1');
    await isSound(user);
  },

  async 'changes the rules beside a forecast, and marks an error at its column'(user) {
    const damage = async () => (await user.table('Strikes'))[0][2];
    await user.open(tactics(['......'], [hero, bandit]));
    await user.choose('Rules');
    assert.equal(await damage(), '5');
    await user.choose('Types and tags');
    await user.fill('New stat', 'level');
    await user.press('Add stat');
    await user.fill('Level, if not set', '3');
    await user.choose('Formulas');
    await user.fill('Damage', 'base + levl * 2');
    assert.equal(await user.page.locator('.faulty mark').textContent(), 'levl');
    assert.equal(await damage(), '–');
    await user.fill('Damage', 'base + self.level + roll');
    await user.fill('Dice, whose total is roll', '1d4');
    assert.equal(await damage(), '9–12');

    await user.choose('JSON');
    await user.fill('The rules, as a request gives them', '{"formulas": {"damage": 7');
    await user.reload();
    assert.equal(await damage(), '9–12');
    await user.field('The rules, as a request gives them').press('Control+End');
    await user.keys('}', '}');
    assert.equal(await damage(), '7');
  },
});
