import assert from 'node:assert/strict';
import { letters, swaps } from './levels.js';
import { stories } from './user.js';

stories('the swaps tab', {
  async 'counts by letter, and steps through a solution'(user) {
    const board = ['ACAB', 'CBBD', 'ADAD', 'DCBC'];
    await user.open(swaps(board, ['XX', 'XX']));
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
    await user.open(swaps(['ABA#', 'CDBC'], ['AA']));
    await user.button('Save').focus();
    await user.keys('Tab', 'Enter', 'ArrowDown', 'Space');
    assert.deepEqual(await user.picture(letters), ['CBA#', 'ADBC']);
    assert.equal(await user.says('Your try'), 'At best you will finish 1 swap over the minimum.');

    await user.keys(
      'Control+z',
      'ArrowRight',
      'ArrowUp',
      'ArrowRight',
      'Enter',
      'ArrowRight',
      'Enter',
    );
    assert.deepEqual(await user.picture(letters), ['ABA#', 'CDBC'], 'a wall stays put');

    await user.keys('ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'Enter', 'ArrowRight', 'Enter');
    assert.deepEqual(await user.picture(letters), ['BAA#', 'CDBC']);
    assert.equal(await user.says('Your try'), 'A wins, in the fewest swaps possible.');

    await user.keys('Enter', 'ArrowDown', 'Enter');
    assert.deepEqual(await user.picture(letters), ['BAA#', 'CDBC'], 'play ends with the win');
  },

  async 'edits the board and the shape'(user) {
    const fewest = async () => (await user.figures('Answer'))['Fewest swaps'];
    await user.open(swaps(['AB', 'CD'], ['XX', 'XX']));
    assert.equal(await fewest(), 'No way');
    await user.choose('Edit');
    await user.click(0, 1);
    const shape = user.page.getByRole('grid', { name: 'Shape' });
    await user.cell(0, 1, shape).click();
    await user.cell(1, 1, shape).focus();
    await user.keys('Enter');
    assert.equal(await fewest(), '2');
    await user.enter('Columns', '4', user.card('Shape'));
    assert.equal(await fewest(), '2', 'empty edges are no part of the shape');
    await user.tick('Its empty edges must lie on the board too');
    assert.equal(await fewest(), 'No way');
    await user.tick('Its empty edges must lie on the board too');
    await user.page.getByLabel('It may be turned').focus();
    await user.keys('Space');
    assert.equal(await fewest(), '0');

    await user.enter('Columns', '3');
    assert.deepEqual((await user.json('Request')).board, ['AB.', 'AD.']);
  },

  async 'keeps the margins that a link gives a shape'(user) {
    await user.open(swaps(['BC', 'AA'], ['XX', '..']));
    assert.equal((await user.figures('Answer'))['Fewest swaps'], '2');
  },

  async 'makes a set of puzzles, and plays through it'(user) {
    const puzzle = { board: ['AABB', 'CCDD'], shape: ['XX'] };
    await user.open(swaps(puzzle.board));
    await user.choose('Puzzle set');
    await user.fill('Swaps', '1');
    await user.fill('Puzzles', '2');
    await user.tick('Only one answer');
    await user.press('Make puzzles');
    const { puzzles } = await user.ask('/v1/swap-puzzle/generate', {
      ...puzzle,
      swaps: 1,
      puzzles: 2,
      unique: false,
    });
    assert.equal(await user.says('Make a set'), 'Made 2 puzzles of 1 swap.');
    for (const { x, y } of puzzles[0].solution.swaps[0]) await user.click(x, y);
    await user.press('Next puzzle');
    await user.reload();
    assert.deepEqual(await user.picture(letters), puzzles[1].board);
    await user.press('Back');
    assert.match(await user.says('Your try'), /wins, in the fewest swaps possible/);
    assert.deepEqual(
      await user.save('Save the set'),
      puzzles.map(({ board }) => ({ ...puzzle, board })),
    );
  },

  async 'says when the tokens have no more puzzles'(user) {
    await user.open(swaps(['AABB'], ['XX']));
    await user.choose('Puzzle set');
    await user.fill('Swaps', '1');
    await user.tick('Only one answer');
    await user.press('Make puzzles');
    assert.match(
      await user.says('Make a set'),
      /^Made 1 puzzle of 1 swap. These tokens have no more/,
    );
  },

  async 'links, saves and solves the puzzle of a set that is on screen, and says when a set goes'(
    user,
  ) {
    const set = [
      { board: ['ABAB', 'CDCD'], shape: ['XX'] },
      { board: ['ABCA', 'DEFG'], shape: ['XX'] },
    ];
    await user.open('/#swaps');
    await user.drop({ 'puzzles.json': set });
    await user.press('Next puzzle');
    assert.deepEqual(await user.save(), set[1]);
    const link = await user.copy('Copy link');
    await user.choose('Solution');
    assert.match(await user.says('One solution'), /^Swap 1 of 2/);

    await user.follow(link.slice(user.url.length));
    assert.deepEqual((await user.json('Request')).board, set[1].board);
    await user.sees('in place of your board and your set of 2 puzzles');
    await user.press('Bring mine back');
    await user.choose('Puzzle set');
    await user.fill('Swaps', '1');
    await user.fill('Puzzles', '1');
    await user.press('Make puzzles');
    await user.sees('Made new puzzles in place of your set of 2 puzzles.');
    await user.press('Bring mine back');
    assert.deepEqual(await user.save('Save the set'), set);
  },

  async 'has no token in hand after an Undo'(user) {
    await user.open(swaps(['ABCA']));
    await user.click(0, 0);
    await user.click(1, 0);
    await user.press('Undo');
    assert.deepEqual(await user.picture({ '!': 'marked', ...letters }), ['ABCA']);
  },

  async 'says why there is no way'(user) {
    await user.open(swaps(['A#A']));
    assert.match(await user.says('Your try'), /^Walls keep every letter/);
    await user.follow(swaps(['AABBABABCDCDCCDD'], ['XX', 'XX']));
    assert.match(await user.says('Your try'), /2 high, but the board is 16 wide and 1 high/);
    await user.press('Read it as 4 rows');
    assert.equal((await user.figures('Answer'))['Fewest swaps'], '1');
  },

  async 'opens a saved set, and saves it as it was'(user) {
    const set = [
      { board: ['ABAB', 'CDCD'], shape: ['XX'] },
      { board: ['ABCD', 'ABCD'], shape: ['XX.'], letters: ['A'] },
    ];
    await user.open('/#bombs');
    await user.drop({ 'puzzles.json': set });
    await user.sees('Opened 2 puzzles.');
    await user.press('Next puzzle');
    await user.reload();
    assert.deepEqual(await user.picture(letters), set[1].board);
    assert.deepEqual(await user.save('Save the set'), set);
  },
});
