import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { unknownFields as bombFields } from '../../server/web/bombs/setup.js';
import { Contract } from '../../server/web/docs/contract.js';
import { unknownFields as swapFields } from '../../server/web/swaps/setup.js';
import { root } from '../support/server.js';
import { hero, tactics } from './levels.js';
import { stories } from './user.js';

const tmx = `<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="3" height="1" tilewidth="16" tileheight="16">
 <tileset firstgid="1" source="../tiles/ground.tsx"/>
 <layer name="Ground" width="3" height="1"><data encoding="csv">1,2,3</data></layer>
 <objectgroup name="Units"><object id="1" name="Ann" x="0" y="0" width="16" height="16"><properties>
  <property name="team" value="player"/><property name="hp" type="int" value="9"/><property name="move" type="int" value="2"/>
 </properties></object></objectgroup>
 <objectgroup name="Decor"><object id="2" type="Statue" x="32" y="0" width="16" height="16"/></objectgroup>
</map>`;
const tsx = `<tileset name="ground" tilewidth="16" tileheight="16" tilecount="3" columns="3">
 <tile id="0" type="plain"/><tile id="1" type="forest"/><tile id="2" type="gloop"/></tileset>`;

const ldtkLevel = (identifier, intGridCsv) => ({
  identifier,
  layerInstances: [
    {
      __identifier: 'Ground',
      __type: 'IntGrid',
      __cWid: 2,
      __cHei: 1,
      __gridSize: 16,
      layerDefUid: 1,
      visible: true,
      intGridCsv,
    },
  ],
});
const intGridValues = [
  { value: 1, identifier: 'plain' },
  { value: 2, identifier: 'forest' },
];
const ldtk = {
  __header__: { fileType: 'LDtk Project JSON' },
  jsonVersion: '1.5.3',
  defs: { layers: [{ uid: 1, identifier: 'Ground', __type: 'IntGrid', intGridValues }] },
  levels: [ldtkLevel('Meadow', [1, 1]), ldtkLevel('Woods', [2, 1])],
};

const examples = (folder) =>
  readdirSync(`${root}examples/${folder}`)
    .filter((name) => name.endsWith('.json'))
    .map((name) => [name, readFileSync(`${root}examples/${folder}/${name}`, 'utf8')]);
const alerts = (user) => user.page.getByRole('alert').allTextContents();

stories('a file', {
  async 'from Tiled opens by drop, asks for its tileset, and has its guesses mended'(user) {
    await user.open('/#bombs');
    await user.drop({ 'glade.tmx': tmx });
    await user.sees('ground.tsx". Add that file.');
    await user.pickFiles('Add files', { 'ground.tsx': tsx });
    await user.sees('Guessed from the file');
    assert.deepEqual(await user.picture({ A: 'Ann (player, 9 HP)', F: 'forest', g: 'gloop' }), [
      'AFg',
    ]);
    assert.match(await user.card('Guessed from the file').textContent(), /gloop/);

    await user.click(2, 0);
    await user.press('Blocked');
    assert.match(await user.label(2, 0), /gloop, impassable, object Statue/);
    await user.pick('It is really', 'Forest');
    await user.pick('Make them units of', 'Enemy');
    assert.match(await user.label(2, 0), /Statue 1 \(enemy, 20 HP\), forest/);
    await user.click(0, 0);
    await user.press('Not a unit');
    assert.doesNotMatch(await user.label(0, 0), /Ann/);
    assert.deepEqual(await alerts(user), []);
  },

  async 'from LDtk opens by button, on any of its levels'(user) {
    await user.open('/');
    await user.press('Open…');
    await user.pickFiles('A file…', { 'world.ldtk': ldtk });
    await user.press('Woods');
    assert.deepEqual(await user.picture({ F: 'forest' }), ['F.']);
  },

  async 'that is a request opens on its tab, in any form, and is saved whole'(user) {
    const unit = { ...hero, id: 7, team: 'Player', meta: { sprite: [1, null] }, luck: null };
    const request = {
      map: '\n  17, 17, 3\r\n  3, 17, 3\n',
      legend: { 17: 'plain', 3: 'Forest' },
      units: [unit],
      unit: 7,
    };
    await user.open('/#swaps');
    await user.drop({ 'range.json': `\uFEFF${JSON.stringify(request)}` });
    await user.sees('It has no foe');
    assert.deepEqual(await user.picture({ 7: '7 (Player', F: 'forest' }), ['.7F', 'F.F']);
    const saved = await user.save();
    assert.deepEqual(saved.units[0].meta, unit.meta);
    const range = (body) => user.ask('/v1/tactics/move-range', body);
    assert.deepEqual(await range(saved), await range(request));

    await user.drop({ 'bomb.json': { grid: [[0, 0, 9]], symbols: { floor: 0, enemy: 9 } } });
    await user.sees('with 1 kill');
    await user.drop({ 'notes.txt': 'Buy milk' });
    await user.sees('notes.txt is neither JSON, nor a table');
  },

  async 'that any tab saves is a request to its route, and opens as it was'(user) {
    const saves = [
      ['tactics', 'Explore', 'tactics/simulate'],
      ['bombs', 'One bomb', 'bomb/placement'],
      ['bombs', 'Several bombs', 'bomb/plan'],
      ['bombs', 'Live', 'bomb/live'],
      ['swaps', 'Try it', 'swap-puzzle/count'],
    ];
    for (const [tab, mode, route] of saves) {
      await user.open(`/#${tab}`);
      await user.choose(mode);
      const saved = await user.save();
      assert.equal((await user.ask(`/v1/${route}`, saved)).detail, undefined);
      await user.press('Open…');
      await user.press('A blank board');
      await user.drop({ 'saved.json': saved });
      assert.deepEqual(await user.save(), saved);
    }
  },

  async 'whose lines end in CR alone has its rows'(user) {
    await user.open('/');
    await user.drop({ 'swap.json': { board: 'A B\rB A', shape: 'X\rX' } });
    assert.deepEqual(await user.save(), { board: ['AB', 'BA'], shape: ['X', 'X'] });
  },

  async 'with a misspelt field names it'(user) {
    await user.open('/');
    await user.drop({ 'bomb.json': { grid: ['G..G'], raduis: 1, top: 2 } });
    await user.sees('so they are ignored: raduis.');
    await user.drop({ 'swap.json': { board: ['AB', 'BA'], rotation: true, count_all: true } });
    await user.sees('so they are ignored: rotation.');
  },

  async 'with every field of its routes has none ignored'(user) {
    const contract = new Contract(await (await fetch(`${user.url}/openapi.json`)).json());
    for (const { path, requestBody } of contract.operations) {
      const unknownFields = { bomb: bombFields, 'swap-puzzle': swapFields }[path.split('/')[2]];
      if (!unknownFields) continue;
      const { schema } = contract.resolve(requestBody).content['application/json'];
      const names = contract.fieldsOf(schema).map(({ name }) => [name, 0]);
      assert.ok(names.length > 3);
      assert.deepEqual(unknownFields(Object.fromEntries(names)), [], path);
    }
  },

  async 'of each kind in examples/ opens as what it is'(user) {
    await user.open(tactics(['.'], []));
    const opens = async (files, tab) => {
      await user.drop(files);
      await user.page.locator(`main.${tab}:not([data-waiting])`).waitFor();
      assert.deepEqual(await alerts(user), [], Object.keys(files).join());
    };
    const requests = examples('requests');
    assert.ok(requests.length >= 10);
    for (const [name, text] of requests) {
      const { map, grid, board, file } = JSON.parse(text);
      if (map ?? grid ?? board ?? file) {
        await opens(
          { [name]: text },
          { bomb: 'bombs', swap: 'swaps' }[name.split('-')[0]] ?? 'tactics',
        );
      } else {
        await user.drop({ [name]: text });
        assert.match(await user.alert(), /^Cannot open that/, name);
        await user.press('Dismiss');
      }
    }
    const boards = Object.fromEntries(examples('rules/requests'));
    for (const [name, text] of examples('rules')) {
      await opens({ 'empty.json': { map: ['.'] } }, 'tactics');
      await opens({ [name]: text }, 'tactics');
      assert.deepEqual(await user.save(), { rules: JSON.parse(text), map: ['.'], units: [] });
      if (boards[name]) await opens({ [name]: text, 'board.json': boards[name] }, 'tactics');
    }
    const tiled = ['crossing.tmx', 'tiles.tsx'].map((name) => [
      name,
      readFileSync(`${root}examples/tiled/${name}`, 'utf8'),
    ]);
    await opens(Object.fromEntries(tiled), 'tactics');
    await user.sees('Guessed from the file');

    const campaign = (...paths) =>
      Object.fromEntries(
        paths.map((path) => [
          basename(path),
          readFileSync(`${root}examples/campaign/${path}`, 'utf8'),
        ]),
      );
    await opens(campaign('rules.json', 'weapons.csv', 'units.csv'), 'tactics');
    const names = readdirSync(`${root}examples/campaign/levels`);
    await opens(campaign('tiles.tsx', ...names.map((name) => `levels/${name}`)), 'tactics');
    const maps = new Set();
    for (const name of names) {
      await user.press(name);
      const { rules, map, units } = await user.save();
      assert.equal(rules.base, 'gba');
      assert.ok(units.length > 4 && units.every(({ like }) => like), name);
      assert.deepEqual(await alerts(user), [], name);
      maps.add(map.join());
    }
    assert.equal(maps.size, names.length);
  },

  async 'with a stray comma is refused with its line'(user) {
    await user.open(tactics(['.'], []));
    await user.drop({ 'level.json': '{\n"map": ["..",\n"..",],\n"units": []}' });
    assert.match(await user.alert(), /level.json: Not valid JSON at line 3, column/);
  },

  async 'or a grid or a link can be pasted on the page'(user) {
    await user.open(tactics(['..'], [hero]));
    await user.pasteOnPage('F.\r\n.F');
    assert.deepEqual(await user.picture({ H: 'Hero', F: 'forest' }), ['FH', '.F']);
    await user.press('Bring mine back');
    assert.deepEqual(await user.picture({ H: 'Hero', F: 'forest' }), ['.H']);
    await user.pasteOnPage('{"board": ["AB", "BA"]}');
    await user.sees('no letter has more than 2');
    await user.pasteOnPage('AABB ABAB CDCD CCDD');
    assert.equal((await user.figures('Answer'))['Fewest swaps'], '1');
    await user.pasteOnPage(user.url + tactics(['~'], []));
    await user.page.getByRole('gridcell', { name: 'river' }).waitFor();
  },

  async 'of each example level is in the gallery, and begins a battle'(user) {
    await user.open('/');
    const levels = [...examples('levels'), ...examples('rules/requests')].map(([, text]) =>
      JSON.parse(text),
    );
    assert.ok(levels.length > 0);
    for (const [i, { units }] of levels.entries()) {
      await user.press('Open…');
      await user.part('Example levels').getByRole('button').nth(i).click();
      assert.deepEqual((await user.save()).units, units);
      await user.choose('Battle');
      assert.deepEqual(await alerts(user), []);
      assert.match(await user.says('Battle'), /^Round \d+: your turn/);
    }
  },
});
