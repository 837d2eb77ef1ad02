// No work is ever lost.
import assert from 'node:assert/strict';
import { bandit, bombs, duel, hero, letters, swaps, sword, tactics } from './levels.js';
import { stories } from './user.js';

const field = tactics(['....', '....'], [hero]);
const marks = { H: 'Hero', F: 'forest', '~': 'river' };

async function plantForest(user, ...cell) {
  await user.choose('Edit');
  await user.choose('Forest');
  await user.click(...cell);
}

async function strikeOnce(user) {
  await user.open(duel);
  await user.choose('Battle');
  await user.click(3, 0);
  await user.press('Attack');
}

const fought = async (user) =>
  assert.deepEqual(await user.picture({ H: '17 HP', B: '10 HP' }), ['..HB..']);

// Never change this: browsers hold work in this form. A new form adds its own sample.
const stored = {
  'tilewise.1.tactics':
    '{"past":[{"state":{"setup":{"rules":{},"map":["F.."],"units":[]}},"view":{"mode":"edit","selection":{}}}],"present":{"state":{"setup":{"rules":{"base":"gba"},"map":["..."],"units":[{"id":"A","team":"player","x":0,"y":0,"move":1,"hp":9},{"id":"B","team":"enemy","x":2,"y":0,"move":0,"hp":9}]},"battle":{"level":{"rules":{"base":"gba"},"map":["..."],"round":4,"units":[{"id":"A","team":"player","x":1,"y":0,"move":1,"hp":2,"max_hp":9},{"id":"B","team":"enemy","x":2,"y":0,"move":0,"hp":9,"max_hp":9}]},"began":"","player":"player","policy":"greedy","phase":0,"hasRegained":true,"acted":[],"isUnderWay":true,"log":[{"unit":"A","text":"A moves to (1, 0)."}],"blows":[]}},"view":{"mode":"battle","selection":{},"orders":{"unit":0}}},"future":[]}',
  'tilewise.1.bombs':
    '{"past":[],"present":{"state":{"setup":{"question":"plan","grid":["G.G"],"bombs":1,"live":{"bombs":[{"x":1,"y":0,"timer":2}]}}},"view":{"tool":"wall"}},"future":[]}',
  'tilewise.1.swaps':
    '{"past":[],"present":{"state":{"setup":{"board":["ABCA"],"shape":["XX"]},"order":{},"attempt":{"puzzle":{"board":["ABCA"],"shape":["XX"]},"swaps":[[{"x":0,"y":0},{"x":1,"y":0}]]}},"view":{"mode":"play"}},"future":[]}',
};

const simulations = {
  'tilewise.1.tactics':
    '{"past":[],"present":{"state":{"setup":{"rules":{},"map":[".."],"units":[{"id":"A","team":"player","x":0,"y":0,"move":1,"hp":9},{"id":"B","team":"enemy","x":1,"y":0,"move":0,"hp":9}]}},"view":{"mode":"simulate","selection":{}}},"future":[]}',
  'tilewise.1.simulations':
    '{"current":{"question":{"rules":{},"map":[".."],"units":[{"id":"A","team":"player","x":0,"y":0,"move":1,"hp":9},{"id":"B","team":"enemy","x":1,"y":0,"move":0,"hp":9}],"policies":{"player":"greedy","enemy":"greedy"}},"wanted":20,"games":20,"wins":[15,5],"objectives":[],"routs":20,"draws":0,"stalled":0,"units":[{"survived":15,"kills":15,"dealt":100,"taken":40},{"survived":5,"kills":5,"dealt":40,"taken":100}],"deaths":[{"x":1,"y":0,"count":15},{"x":0,"y":0,"count":5}],"rounds":{"total":50,"min":1,"max":4},"isTooSlow":false},"previous":{"question":{"rules":{},"map":[".."],"units":[{"id":"A","team":"player","x":0,"y":0,"move":1,"hp":5},{"id":"B","team":"enemy","x":1,"y":0,"move":0,"hp":9}],"policies":{"player":"greedy","enemy":"greedy"}},"wanted":2,"games":2,"wins":[1,1],"objectives":[],"routs":2,"draws":0,"stalled":0,"units":[{"survived":1,"kills":1,"dealt":9,"taken":5},{"survived":1,"kills":1,"dealt":5,"taken":9}],"deaths":[],"rounds":{"total":4,"min":1,"max":3},"isTooSlow":false}}',
};

stories('work is kept', {
  async 'with Undo and Redo for each drag, each field typed in, Reset and a link'(user) {
    await user.open(field);
    await user.choose('Edit');
    await user.field('HP').selectText();
    await user.keys('1', '2');
    await user.choose('River');
    await user.drag([0, 1], [3, 1]);
    assert.deepEqual(await user.picture(marks), ['.H..', '~~~~'], 'a fast drag skips no cell');

    await user.press('Open…');
    await user.press('Reset to the example');
    await user.follow(tactics(['FF'], []));
    await user.reload();
    await user.press('Undo');
    assert.match(await user.label(4, 4), /Duelist/);
    await user.keys('Control+z');
    assert.deepEqual(await user.picture(marks), ['.H..', '~~~~']);
    await user.keys('Control+z');
    assert.deepEqual(await user.picture({ ...marks, H: '12 HP' }), ['.H..', '....']);
    await user.field('HP').focus();
    await user.keys('Control+z');
    assert.equal(await user.field('HP').inputValue(), '6');
    await user.keys('Control+Shift+z', 'Control+y');
    await user.press('Redo');
    await user.press('Redo');
    assert.deepEqual(await user.picture(marks), ['FF']);
  },

  async 'through a reload at once, another tab, the reference and Back'(user) {
    await user.open(field);
    await plantForest(user, 0, 0);
    await user.page.mouse.move(300, 300, { steps: 5 });
    await user.reload();
    assert.deepEqual(await user.picture(marks), ['FH..', '....']);

    await user.go('Bombs');
    await user.reload();
    await user.go('Tactics');
    await user.click(2, 0);
    await user.go('API reference');
    await user.go('Tactics');
    await user.click(3, 0);
    for (const page of ['API reference', 'Tactics', 'Bombs', 'Tactics']) await user.back(page);
    assert.deepEqual(await user.picture(marks), ['FHFF', '....']);
  },

  async 'when Back comes to a link that was opened before'(user) {
    await user.open(field);
    await user.go('Bombs');
    await user.go('Tactics');
    await plantForest(user, 0, 0);
    await user.back('Bombs');
    await user.back('Tactics');
    assert.deepEqual(await user.picture(marks), ['FH..', '....']);
    assert.match(user.page.url(), /#tactics$/);
  },

  async 'while an unreadable link shows'(user) {
    await user.open(bombs({ grid: ['G..'] }));
    await user.follow('/#v2.bombs.damaged');
    assert.match(await user.alert(), /Unreadable link/);
    await user.choose('Wall');
    await user.click(2, 0);
    await user.reload();
    assert.deepEqual(await user.picture({ G: 'enemy', '#': 'wall' }), ['G.#']);
  },

  async 'when a second window opens a link or edits'(user) {
    await user.open(field);
    await plantForest(user, 0, 0);
    const other = await user.twin(tactics(['~~'], []));
    await user.sees('Another window changed this board.');
    await user.press('Bring mine back');
    await other.page.getByRole('gridcell', { name: '(0, 0) forest' }).waitFor();
    await user.reload();
    assert.deepEqual(await user.picture(marks), ['FH..', '....']);
  },

  async 'when a second window edits again and again'(user) {
    await user.open(field);
    await plantForest(user, 0, 0);
    const other = await user.twin(tactics(['~~'], []));
    await user.press('OK');
    await plantForest(other, 0, 0);
    await other.click(1, 0);
    await user.page.getByRole('gridcell', { name: '(1, 0) forest' }).waitFor();
    await user.press('Bring mine back');
    assert.deepEqual(await user.picture(marks), ['FH..', '....']);
  },

  async 'in the rules, through an example’s rules and an old draft'(user) {
    const rules = { grid: 'hex_odd_rows', formulas: { hit: 70 } };
    const json = 'The rules, as a request gives them';
    await user.open(tactics(['....'], [hero], { rules }));
    await user.choose('Rules');
    await user.press('D20');
    await user.sees('Took the rules of D20, in place of your grid and formulas.');
    await user.press('Bring mine back');
    assert.deepEqual((await user.save()).rules, rules);

    await user.choose('JSON');
    await user.fill(json, '{"grid": "square"');
    await user.choose('Basics');
    await user.fill('Lead to double', '9');
    await user.choose('JSON');
    assert.match(await user.field(json).inputValue(), /"double_threshold": 9/);
    await user.press('Go back to that text');
    assert.equal(await user.field(json).inputValue(), '{"grid": "square"');
  },

  async 'on a bomb board, through a paste of two characters'(user) {
    await user.open(bombs({ grid: ['G..'], start: { x: 2, y: 0 } }));
    await user.page.evaluate(() => navigator.clipboard.writeText('.G'));
    await user.unfold('Size and text');
    await user.field('Type or paste').focus();
    await user.keys('Control+End', 'Control+v');
    const { grid, start } = await user.save();
    assert.deepEqual([grid, start], [['G...G'], { x: 2, y: 0 }]);
  },

  async 'in a battle, through a reload, an edit, other rules and Restart'(user) {
    await strikeOnce(user);
    await user.reload();
    await fought(user);
    await plantForest(user, 5, 0);
    await user.choose('Rules');
    await user.choose('gba');
    await user.drop({ 'rules.json': { base: 'gba', grid: 'square' } });
    await user.choose('Battle');
    await fought(user);
    await user.sees('The level has changed since this battle began');

    await user.doubleClick('Restart');
    assert.deepEqual(await user.picture({ ...marks, B: '15 HP' }), ['H..B.F']);
    await user.press('Undo');
    await fought(user);
  },

  async 'in a battle that is reloaded in the AI’s turn, which one Undo takes back with the order'(
    user,
  ) {
    await user.open(duel);
    await user.choose('Battle');
    await user.click(3, 0);
    const release = await user.stall('play', ({ policies }) => policies);
    await user.button('Attack').click();
    await user.page.getByText('enemy’s turn').first().waitFor({ state: 'attached' });
    await user.page.reload();
    await release();
    await fought(user);
    assert.equal(await user.says('Battle'), 'Round 2: your turn, 1 to move.');
    await user.press('Undo');
    assert.deepEqual(await user.picture({ H: '20 HP', B: '15 HP' }), ['H..B..']);
  },

  async 'through a smaller size, no weapon and a double click on Remove unit'(user) {
    const armed = { ...hero, weapon: sword(13, 77, { brave: true }) };
    await user.open(
      tactics(['...F', '~~~~'], [armed, { ...bandit, x: 2 }, { ...bandit, id: 'Thief', x: 0 }]),
    );
    await user.choose('Edit');
    await user.pick('Weapon', 'No weapon');
    await user.pick('Weapon', 'Sword');
    await user.click(0, 0);
    await user.doubleClick('Remove unit');
    await user.choose('Map');
    await user.enter('Columns', '2');
    await user.enter('Rows', '1');
    await user.reload();
    await user.enter('Columns', '5');
    await user.enter('Rows', '2');
    const { map, units } = await user.save();
    assert.deepEqual(map, ['...F.', '~~~~.']);
    assert.deepEqual(units, [armed, { ...bandit, x: 2 }]);
  },

  async 'in a try, through a click on the shape and a reload'(user) {
    await user.open(swaps(['ABCA']));
    await user.click(0, 0);
    await user.click(1, 0);
    await user.cell(0, 0, user.page.getByRole('grid', { name: 'Shape' })).click();
    await user.reload();
    assert.deepEqual(await user.picture(letters), ['BACA']);
    assert.deepEqual(await user.figures('Your try'), { 'Swaps made': '1', 'Still needed': '1' });
  },

  async 'in a simulation, through double clicks, Explore, a failure and a reload'(user) {
    const says = () => user.says('Games');
    const firstGames = [];
    let answer = (call, first) => first < 3 && call.continue();
    await user.page.route('**/simulate', (call) => {
      firstGames.push(call.request().postDataJSON().first_game);
      answer(call, firstGames.at(-1));
    });
    // Parts grow by how long they take.
    await user.page.addInitScript(() => (performance.now = () => 0));
    await user.open(tactics(['...F..'], [hero, bandit]));
    await user.choose('Balance');
    await user.button('Run').dblclick();
    await user.card('Games').getByText('Playing: 3 of 300 games').waitFor();
    await user.choose('Explore');
    await user.page.getByRole('radio', { name: 'Balance' }).check();
    assert.equal(await says(), 'Playing: 3 of 300 games…');
    await user.doubleClick('Stop');
    await user.reload();
    assert.equal(await says(), 'Stopped at 3 of 300 games.');

    answer = (call) => call.fulfill({ status: 502 });
    await user.press('Continue');
    answer = (call) => call.continue();
    await user.press('Try again');
    assert.equal(await says(), 'Played 300 games.');
    assert.equal(firstGames.filter((first) => first === 0).length, 3);
  },

  async 'as the browser has stored it before'(user) {
    await user.page.addInitScript((stored) => Object.assign(localStorage, stored), stored);
    await user.open('/');
    assert.equal(await user.says('Battle'), 'Round 4: your turn, 1 to move.');
    assert.match(await user.label(1, 0), /A \(player, 2 HP\)/);
    await user.press('Undo');
    assert.deepEqual(await user.picture(marks), ['F..']);
    await user.go('Bombs');
    assert.equal((await user.figures('Plan')).Destroyed, '2');
    await user.go('Swaps');
    assert.deepEqual(await user.picture(letters), ['BACA']);
  },

  async 'as release 1.1 stored its simulations'(user) {
    await user.page.addInitScript((stored) => Object.assign(localStorage, stored), simulations);
    await user.open('/');
    assert.deepEqual((await user.table('Players'))[0], ['Wins', '75% 53% to 89% was 50%']);
    assert.deepEqual((await user.table('Units'))[0], ['A', '75%was 50%', '0.8', '5', '2']);
    assert.equal(
      await user.says('Pinned version'),
      'Changed since: A hp 5 → 9, Policies player greedy → unset, and Policies enemy greedy → unset.',
    );
  },

  async 'or the page says that it is not'(user) {
    await user.page.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    await user.open(field);
    await plantForest(user, 0, 0);
    assert.match(await user.alert(), /Not kept/);
    assert.deepEqual((await user.save('Save it as a file')).map, ['F...', '....']);
  },
});
