import assert from 'node:assert/strict';
import { bombs } from './levels.js';
import { stories } from './user.js';

const marks = {
  '*': 'bomb',
  s: 'shelter',
  '+': 'in the blast',
  G: 'enemy',
  B: 'block',
  '#': 'wall',
};

const ticking = {
  grid: ['.....'],
  start: { x: 0, y: 0 },
  radius: 1,
  fuse: 3,
  bombs: [{ x: 2, y: 0, timer: 5, radius: 0 }],
  rivals: [{ id: 'Rival', x: 4, y: 0 }],
};
const pieces = { Y: 'start', '*': 'ticks left', R: 'Rival', G: 'enemy', B: 'block' };

stories('the bombs tab', {
  async 'shows the best cell, its blast and the way out, and follows each edit'(user) {
    await user.open(
      bombs({ grid: ['G..G#.', '#.#.#.', 'G..B..'], start: { x: 1, y: 2 }, fuse: 3 }),
    );
    assert.deepEqual(await user.picture(marks), ['+*++#.', '#+#.#.', 'G+sB..']);
    assert.deepEqual(await user.figures('Best cell'), { Kills: '2', Blocks: '0', Steps: '2' });
    assert.equal(await user.label(2, 2), '(2, 2) floor, 1 kill, shelter');
    assert.equal(
      await user.page.locator('.trail.walk path').last().getAttribute('d'),
      'M1.5 2.5L1.5 1.5L1.5 0.5',
    );

    await user.fill('Fuse', '');
    await user.fill('Radius', '1');
    assert.deepEqual(await user.picture(marks), ['G..G#.', '#+#.#.', '+*+B..']);

    await user.click(4, 2);
    await user.choose('Enemy');
    await user.cell(5, 0).hover();
    await user.page.mouse.down();
    await user.point(5, 1);
    await user.page.mouse.up();
    await user.point(5, 2);
    assert.deepEqual(await user.picture(marks), ['G..G#G', '#.#.#+', 'G..B+*']);
  },

  async 'plans several bombs on a pasted board'(user) {
    await user.open(bombs({ grid: ['.'] }));
    await user.unfold('Size and text');
    await user.fill('Type or paste', '\n  G . G # G\n  # # # # .\n  G # # # #\n');
    await user.choose('Several bombs');
    assert.deepEqual(await user.picture({ x: 'out of reach', ...marks }), [
      '+*+#+',
      '####*',
      'x####',
    ]);
    assert.match(await user.says('Plan'), /^Proven best: it takes at least 2 bombs/);
    await user.fill('Bombs', '1');
    assert.deepEqual(await user.figures('Plan'), {
      Destroyed: '2',
      Bombs: '1',
      'Out of reach': '1',
    });
  },

  async 'marks the cell, row or field at fault'(user) {
    const faults = () =>
      user.page
        .locator('[role=gridcell][aria-invalid]')
        .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
    await user.open(bombs({ grid: ['G.', '.?'] }));
    assert.deepEqual(await faults(), ['(1, 1) unknown symbol ?']);
    assert.match(await user.alert(), /“\?” at \(1, 1\) is not floor/);
    await user.press('Make it wall');
    assert.equal(await user.label(1, 1), '(1, 1) wall');

    await user.unfold('Size and text');
    await user.fill('Type or paste', 'G.\n#');
    assert.deepEqual(await faults(), ['(0, 1) wall', '(1, 1) missing']);

    await user.fill('Type or paste', 'G.\n#.');
    await user.click(0, 1);
    assert.deepEqual(await faults(), ['(0, 1) wall, start']);
    assert.match(await user.alert(), /The start at \(0, 1\) is on a wall/);

    await user.click(1, 1);
    await user.fill('Radius', '-1');
    assert.deepEqual(await faults(), []);
    assert.equal(await user.field('Radius').getAttribute('aria-invalid'), 'true');
    assert.match(await user.card('Options').textContent(), /Radius must be at least 0/);

    await user.fill('Radius', '1');
    assert.equal(await user.page.getByRole('alert').count(), 0);
  },

  async 'solves a board that is too large to draw'(user) {
    await user.open(bombs({ grid: [`.${'G'.repeat(99)}`] }));
    await user.sees('100 × 1 is too large to draw');
    assert.equal((await user.figures('Best cell')).Kills, '99');
  },

  async 'takes a pasted board as it is, with or without its size and start'(user) {
    // prettier-ignore
    const textbook = [
      '#############', '#GG.GGG#GGG.#', '###.#G#G#G#G#', '#.......#..G#', '#G#.###.#G#G#',
      '#GG.GGG.#.GG#', '#G#.#G#.#.#.#', '##G...G.....#', '#G#.#G###.#G#', '#...G#GGG.GG#',
      '#G#.#G#G#.#G#', '#GG.GGG#G.GG#', '#############',
    ].join('\n');
    await user.open('/#bombs');
    await user.unfold('Size and text');
    for (const [text, best] of [
      [textbook, /^\(11, 1\) .* 11 kills/],
      [`13 13 3 3\r\n${textbook}`, /^\(11, 7\) .* 10 kills/],
      ['.G..\nG.#G\n.G..', /^\(1, 1\) .* 3 kills/],
      [`13 13\n${textbook}\n3 3\n`, /^\(11, 7\) .* 10 kills/],
    ]) {
      await user.paste('Type or paste', text);
      assert.match(await user.says('Best cell'), best);
    }
    await user.paste('Type or paste', '3 2\nG.\n..');
    await user.sees('The first line says 3 rows of 2, but there are 2 of 2.');
  },

  async 'says why nothing qualifies, and draws a blast onto the block that it breaks'(user) {
    await user.open(bombs({ grid: ['..B.#G'], start: { x: 0, y: 0 }, fuse: 3 }));
    assert.match(await user.says('Best cell'), /No cell has shelter within 3 steps/);
    await user.choose('Several bombs');
    assert.match(await user.says('Plan'), /^No enemy is in reach/);
    await user.sees('The fuse of 3 plays no part here');
    await user.choose('One bomb');
    await user.press('Drop the fuse');
    assert.deepEqual(await user.picture(marks), ['*++.#G']);
    assert.match(await user.page.locator('.flames .glow').getAttribute('d'), /M0.5 0.5L2.5 0.5/);
  },

  async 'shows a live level tick by tick, with its safe moves'(user) {
    const burning = { '+': 'burning', '*': 'bomb,', B: 'block' };
    await user.open(
      bombs({ grid: ['....B', '.####'], start: { x: 1, y: 0 }, bombs: [{ x: 3, y: 0, timer: 2 }] }),
    );
    assert.deepEqual(await user.picture({ s: 'safe move', x: 'fatal move' }), ['sxx..', '.....']);
    assert.deepEqual((await user.table('Moves'))[0], ['Stay', 'Dies by tick 2']);
    await user.page.getByRole('slider').press('ArrowRight');
    assert.deepEqual(await user.picture(burning), ['...*B', '.....']);
    await user.press('Next');
    assert.deepEqual(await user.picture(burning), ['+++++', '.....']);
    await user.choose('Bomb');
    await user.click(0, 1);
    assert.equal(await user.says('Live level'), 'Tick 0 of 4. No move is safe.');
    await user.fill('Timer at (3, 0)', '');
    assert.match(await user.alert(), /Timer is required/);
    assert.doesNotMatch(await user.page.locator('.ground').textContent(), /NaN/);
  },

  async 'plays against the bot, which drops a bomb and takes cover'(user) {
    const level = {
      grid: ['..#B..', '####..'],
      start: { x: 0, y: 0 },
      fuse: 2,
      rivals: [{ id: 'R', x: 4, y: 0 }],
    };
    const players = { Y: 'start', R: 'Bot', B: 'block' };
    await user.open(bombs(level));
    await user.choose('Play');
    await user.click(1, 0);
    await user.reload();
    assert.deepEqual(await user.picture(players), ['.Y.BR.', '......']);
    await user.press('Bomb');
    await user.cell(1, 0).focus();
    await user.keys('ArrowLeft');
    assert.deepEqual(await user.picture(players), ['Y.....', '.....R']);
    await user.press('Stay');
    assert.equal(await user.says('Game'), 'The bot wins on tick 4.');
  },

  async 'says how to win, and takes B and S for Bomb and Stay'(user) {
    await user.open(bombs({ grid: ['..#.'], start: { x: 0, y: 0 }, fuse: 2 }));
    await user.keys('b');
    await user.choose('Play');
    await user.sees('To win, catch the bot in a blast');
    assert.match(await user.says('Game'), /^Tick 0/);
    await user.keys('b');
    assert.match(await user.label(0, 0), /bomb, 2 ticks left/);
    await user.keys('S', 'Alt+s');
    assert.match(await user.says('Game'), /^Tick 2/);
  },

  async 'has a bot that hunts when nothing is left to break'(user) {
    await user.open(bombs({ grid: ['.'.repeat(12)], start: { x: 0, y: 0 } }));
    await user.choose('Play');
    await user.keys('s', 's');
    assert.deepEqual(await user.picture({ R: 'Bot' }), ['.........R..']);
  },

  async 'keeps the pieces when a few cells are pasted into the text'(user) {
    await user.open(bombs(ticking));
    await user.unfold('Size and text');
    await user.page.evaluate(() => navigator.clipboard.writeText('GB'));
    await user.field('Type or paste').focus();
    await user.keys('Control+End', 'Control+v');
    assert.deepEqual(await user.picture(pieces), ['Y.*.RGB']);
  },

  async 'says what a pasted board replaces, and can bring it back'(user) {
    await user.open(bombs(ticking));
    await user.unfold('Size and text');
    await user.paste('Type or paste', '...G');
    await user.sees('without its start, radius, fuse, bombs, and rivals.');
    assert.deepEqual(await user.picture(pieces), ['...G']);
    await user.press('Bring mine back');
    assert.deepEqual(await user.picture(pieces), ['Y.*.R']);
  },

  async 'does not keep the old radius for a board that is pasted on the page'(user) {
    await user.open(bombs({ grid: ['.G'], radius: 1 }));
    await user.pasteOnPage('.GGG');
    assert.equal((await user.figures('Best cell')).Kills, '3');
    assert.equal(await user.field('Radius').inputValue(), '');
  },

  async 'opens the position of a bomb/move request, where a rival blocks the way out'(user) {
    await user.open('/#bombs');
    const position = {
      grid: ['...', '##.'],
      player: { x: 1, y: 0 },
      rivals: [{ id: 'R', x: 2, y: 1, kicks: true }],
      bombs: [{ x: 0, y: 0, timer: 3, heading: 'left' }],
      players_block: true,
    };
    await user.drop({ 'move.json': position });
    assert.match(await user.says('Live level'), /No move is safe/);
    await user.tick('Rivals can block the way');
    assert.match(await user.says('Live level'), /Safe: stay and right/);
  },
});
