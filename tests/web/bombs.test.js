import assert from 'node:assert/strict';
import { linkTo, stories } from './user.js';

const bombs = (setup) => linkTo('bombs', { question: 'placement', ...setup });
const marks = {
  '*': 'bomb',
  s: 'shelter',
  '+': 'in the blast',
  G: 'enemy',
  B: 'block',
  '#': 'wall',
};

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
    assert.match(await user.page.getByRole('alert').textContent(), /Unknown symbol "\?"/);

    await user.unfold('Size and text');
    await user.fill('Type or paste', 'G.\n#');
    assert.deepEqual(await faults(), ['(0, 1) wall', '(1, 1) missing']);

    await user.fill('Type or paste', 'G.\n#.');
    await user.click(0, 1);
    assert.deepEqual(await faults(), ['(0, 1) wall, start']);

    await user.click(1, 1);
    await user.fill('Radius', '-1');
    assert.deepEqual(await faults(), []);
    assert.equal(await user.field('Radius').getAttribute('aria-invalid'), 'true');
    assert.match(await user.card('Options').textContent(), /"radius"/);

    await user.fill('Radius', '1');
    assert.equal(await user.page.getByRole('alert').count(), 0);
  },

  async 'solves a board that is too large to draw'(user) {
    await user.open(bombs({ grid: [`.${'G'.repeat(99)}`] }));
    await user.sees('100 × 1 is too large to draw');
    assert.equal((await user.figures('Best cell')).Kills, '99');
  },
});
