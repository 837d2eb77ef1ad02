import assert from 'node:assert/strict';
import { bandit, duel, hero, swaps, tactics } from './levels.js';
import { phone, stories } from './user.js';

/** Whether the line of the dock that has these words lies on the screen, with no scrolling. */
async function isOnScreen(user, words) {
  const box = await user.page.locator('.dock').getByText(words).first().boundingBox();
  return box.y >= 0 && box.y + box.height <= phone.viewport.height;
}

/** The numbers that are broken over two lines, other than after a comma. */
const brokenNumbers = (user) =>
  user.page.locator('.side').evaluate((side) => {
    const texts = document.createTreeWalker(side, NodeFilter.SHOW_TEXT);
    const broken = [];
    while (texts.nextNode()) {
      for (const { index, 0: number } of texts.currentNode.data.matchAll(/[\d.]+%?/g)) {
        const range = new Range();
        range.setStart(texts.currentNode, index);
        range.setEnd(texts.currentNode, index + number.length);
        const boxes = [...range.getClientRects()];
        if (boxes.length > 1 || boxes[0]?.right > innerWidth) broken.push(number);
      }
    }
    return document.documentElement.scrollWidth > 360 ? ['wider than the screen'] : broken;
  });

stories(
  'on a phone',
  {
    async 'the first tap on a foe shows its forecast, where it can be seen and read'(user) {
      await user.open('/');
      await user.tap(8, 5);
      assert.match(await user.card('Danger').textContent(), /^DangerDuelist/);
      assert.ok(await isOnScreen(user, /on Brigand: kills [\d.]+%/));
      const sizes = await user.page
        .locator('.board :is(.health, b)')
        .evaluateAll((nodes) => nodes.map((node) => parseFloat(getComputedStyle(node).fontSize)));
      assert.ok(sizes.length > 9 && Math.min(...sizes) >= 11);
    },

    async 'the turn, the orders and the result stay on the screen'(user) {
      await user.open(duel);
      await user.choose('Battle');
      await user.tap(3, 0);
      assert.ok(await isOnScreen(user, 'Round 1: your turn'), 'the first tap does not attack');
      assert.ok(await isOnScreen(user, 'Attack'));
      await user.tap(3, 0);
      assert.ok(await isOnScreen(user, 'Round 2: your turn'));
      await user.go('Bombs');
      await user.tap(1, 0);
      assert.ok(await isOnScreen(user, 'is the best of'));
      await user.go('Swaps');
      assert.ok(await isOnScreen(user, '0 swaps made'));
    },

    async 'an error does not cover the field that is being typed in'(user) {
      await user.open(duel);
      await user.choose('Edit');
      await user.field('Luck').evaluate((field) => field.scrollIntoView({ block: 'end' }));
      await user.fill('Luck', '-1');
      const field = await user.field('Luck').boundingBox();
      const alert = await user.page.getByRole('alert').boundingBox();
      assert.ok(field.y >= 0 && field.y + field.height <= alert.y);
    },

    async 'a swipe does not paint unless asked to, and a tap does'(user) {
      const rivers = () => user.picture({ '~': 'river' });
      await user.open(tactics(['........', '........'], []));
      await user.choose('Edit');
      await user.choose('River');
      await user.tap(7, 0);
      await user.swipe([3, 1], [2, 1], [0, 1]);
      assert.deepEqual(await rivers(), ['.......~', '........']);
      await user.tick('Paint by dragging a finger');
      await user.swipe([0, 1], [3, 1]);
      await user.page.getByRole('gridcell', { name: '(3, 1) river' }).waitFor();
      assert.deepEqual(await rivers(), ['.......~', '~~~~....']);
    },

    async 'long names and counts leave each number whole'(user) {
      const id = 'Wolfeschlegelsteinhausenbergerdorff_the_Unready';
      await user.open(
        tactics(
          ['......'],
          [
            { ...hero, id, hp: 999, speed: 9 },
            { ...bandit, id: `${id}_II`, hp: 999 },
          ],
        ),
      );
      assert.deepEqual(await brokenNumbers(user), []);
      const blank = '.'.repeat(20);
      await user.follow(
        swaps([`A${blank}A`, ...Array(14).fill(`.${blank}.`), `A${blank}A`], ['XX', 'XX']),
      );
      assert.match((await user.figures('Answer'))['Strategies that short'], /^[\d,]{40,}$/);
      assert.deepEqual(await brokenNumbers(user), []);
    },
  },
  phone,
);
