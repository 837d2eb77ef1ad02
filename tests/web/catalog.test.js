import assert from 'node:assert/strict';
import { hero, tactics } from './levels.js';
import { stories } from './user.js';

const weapons = 'Name;Type;Mt;Hit\r\nIron Axe;axe;8;75%\r\nSling;sling;2;90%\r\n';
const units = (hp) =>
  `Name\tHP\tMove\tStr\tWeapons\nBrigand\t${hp}\t4\t5\tIron Axe\nScout\t9\t6\t1\tSling\n`;

stories('a spreadsheet', {
  async 'becomes the catalog and the palette, and its units follow it'(user) {
    await user.open(tactics(['....'], [{ ...hero, x: 0 }]));
    await user.drop({ 'weapons.csv': weapons, 'units.tsv': units(21) });
    await user.sees('Took 2 weapons and 2 units into the catalog');
    await user.pick('Add to', 'Enemy');
    await user.choose('Brigand');
    await user.click(2, 0);
    assert.match(await user.label(2, 0), /Brigand 1 \(enemy, 21 HP\)/);
    assert.deepEqual((await user.table('Strikes'))[0], ['Brigand 1', '21', '12', '75%', '0%']);
    assert.equal(await user.field('Strength').getAttribute('placeholder'), '5');
    await user.press('Change its weapons');
    await user.press('Change its numbers');
    await user.fill('Might', '1');
    await user.pasteOnPage(units(30));
    assert.deepEqual((await user.table('Strikes'))[0], ['Brigand 1', '30', '5', '75%', '0%']);
    assert.deepEqual((await user.save()).units[1], {
      id: 'Brigand 1',
      team: 'enemy',
      x: 2,
      y: 0,
      like: 'Brigand',
      weapon: { like: 'Iron Axe', might: 1 },
    });
    await user.choose('Battle');
    await user.press('End turn');
    assert.match((await user.log()).join(), /Brigand 1 attacks Hero/);

    await user.drop({ 'units.csv': 'Name,HP\nOgre,lots\n' });
    assert.match(await user.alert(), /units.csv: .*[Rr]ow 2/);
  },

  async 'and the API spell out a unit alike'(user) {
    const catalog = {
      weapons: {
        Axe: { type: 'axe', might: 8, hit: 75, stats: { rank: 2 } },
        Heavy: { like: 'axe', might: 11 },
      },
      units: {
        foot: { hp: 20, move: 1, bonus: { hit: 5, damage: 1 }, weapons: ['Axe', 'Axe'] },
        Chief: {
          like: 'FOOT',
          strength: 3,
          bonus: { damage: 2 },
          weapon: { like: 'heavy', hit: 50 },
        },
      },
    };
    const rules = { stats: { rank: 0 }, formulas: { damage: 'base + self.weapon.rank' } };
    const level = {
      rules,
      catalog,
      map: ['..'],
      units: [
        { id: 'A', team: 'player', x: 0, y: 0, like: 'chief', bonus: { crit: 9 } },
        { id: 'B', team: 'enemy', x: 1, y: 0, like: 'foot' },
      ],
    };
    await user.open(tactics(level.map, level.units, level));
    const action = { unit: 'A', x: 0, y: 0, target: 'B' };
    const { attacker, defender } = await user.ask('/v1/tactics/combat', { ...level, action });
    assert.deepEqual(
      (await user.table('Strikes')).map((row) => row.slice(2)),
      [attacker, defender].map(({ damage, hit, crit }) => [`${damage}`, `${hit}%`, `${crit}%`]),
    );
  },
});
