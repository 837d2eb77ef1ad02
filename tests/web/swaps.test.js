import assert from 'node:assert/strict';
import { linkTo, stories } from './user.js';

const letters = { A: ' A', B: ' B', C: ' C', D: ' D', '#': 'wall' };

stories('the swaps tab', {
  async 'counts by letter, and steps through a solution'(user) {
    const board = ['ACAB', 'CBBD', 'ADAD', 'DCBC'];
    await user.open(linkTo('swaps', { board, shape: ['XX', 'XX'] }));
    assert.deepEqual(await user.figures('Answer'), {
      'Fewest swaps': '4',
      'Strategies that short': '96',
    });
    const { by_letter, solution } = await user.ask('/v1/swap-puzzle/count', {
      board,
      count_all: true,
    });
    assert.deepEqual(
      await user.table('By letter'),
      by_letter.map(({ letter, swaps, count }) => [
        letter,
        String(swaps),
        Number(count).toLocaleString('en'),
      ]),
    );

    await user.choose('Solution');
    for (let step = 1; step <= 4; step++) {
      assert.match(await user.says('One solution'), new RegExp(`^Swap ${step} of 4`));
      await user.press('Next swap');
    }
    assert.equal(await user.says('One solution'), `${solution.letter} fills the shape.`);
    assert.match((await user.picture({ X: letters[solution.letter] })).join('\n'), /XX[.\n]{3}XX/);
  },

  async 'judges a try against the minimum, by keyboard alone'(user) {
    await user.open(linkTo('swaps', { board: ['ABA#', 'CDBC'], shape: ['AA'] }));
    await user.page.getByRole('button', { name: 'Reset' }).focus();
    await user.keys('Tab', 'Enter', 'ArrowDown', 'Space');
    assert.deepEqual(await user.picture(letters), ['CBA#', 'ADBC']);
    assert.equal(await user.says('Your try'), 'At best you will finish 1 swap over the minimum.');

    await user.keys('Tab', 'Enter', 'Shift+Tab', 'ArrowUp', 'Enter', 'ArrowRight', 'Enter');
    assert.deepEqual(await user.picture(letters), ['BAA#', 'CDBC']);
    assert.equal(await user.says('Your try'), 'A wins, in the fewest swaps possible.');

    await user.keys('ArrowRight', 'Enter', 'ArrowRight', 'Enter');
    assert.deepEqual(await user.picture(letters), ['BAA#', 'CDBC'], 'a wall stays put');
  },

  async 'edits the board and the shape'(user) {
    const fewest = async () => (await user.figures('Answer'))['Fewest swaps'];
    await user.open(linkTo('swaps', { board: ['AB', 'CD'], shape: ['XX', 'XX'] }));
    assert.equal(await fewest(), 'No way');
    await user.choose('Edit');
    await user.click(0, 1);
    const shape = user.page.getByRole('grid', { name: 'Shape' });
    await user.cell(0, 1, shape).click();
    await user.cell(1, 1, shape).focus();
    await user.keys('Enter');
    assert.equal(await fewest(), '2');
    await user.page.getByLabel('It may be turned').focus();
    await user.keys('Space');
    assert.equal(await fewest(), '0');

    await user.field('Columns').first().fill('3');
    await user.keys('Enter');
    assert.deepEqual((await user.json('Request')).board, ['AB.', 'AD.']);
  },
});
