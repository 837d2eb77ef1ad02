import assert from 'node:assert/strict';
import axe from 'axe-core';
import { stories } from './user.js';

/** No serious finding by axe, and nothing that makes the page scroll sideways. */
async function check({ page }, view) {
  const findings = await page.evaluate(async () => {
    // JSON is hundreds of spans in three colours; the first few of each block stand for the rest.
    const exclude = ['pre > :nth-child(n + 9)'];
    const { violations } = await window.axe.run({ exclude }, { resultTypes: ['violations'] });
    const { scrollWidth, clientWidth } = document.documentElement;
    return violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
      )
      .concat(scrollWidth > clientWidth ? ['wider than the screen'] : []);
  });
  assert.deepEqual(findings, [], view);
}

async function tour(user, colorScheme, width) {
  await user.page.emulateMedia({ colorScheme });
  await user.page.setViewportSize({ width, height: 800 });
  await user.page.addInitScript(axe.source);

  await user.open('/');
  await user.press('Advise this unit');
  await user.press('Open…');
  await check(user, 'explore, with the gallery');
  await user.press('Open…');
  await user.choose('Edit');
  await user.fill('Luck', '-1');
  await check(user, 'edit, with an error');
  await user.fill('Luck', '1');
  await user.choose('Teams and goals');
  await user.press('Add: defeat');
  await check(user, 'goals');
  await user.choose('Rules');
  await check(user, 'rules');
  await user.choose('Battle');
  await user.press('Wait at');
  await check(user, 'battle');
  await user.choose('Balance');
  await user.fill('Games each', '1');
  await user.fill('Rounds', '2');
  await user.press('Run');
  await check(user, 'balance');

  await user.go('Bombs');
  await check(user, 'bombs');
  await user.choose('Live');
  await check(user, 'live');
  await user.go('Swaps');
  await check(user, 'swaps');
  await user.go('API reference');
  await user.unfold('fields of start');
  // Every route is laid out alike.
  await user.page.evaluate(() =>
    [...document.querySelectorAll('.operation')].slice(1, -1).forEach((node) => node.remove()),
  );
  await check(user, 'reference');
}

stories('every view is accessible', {
  'on a desktop, in the light': (user) => tour(user, 'light', 1280),
  'on a phone, in the dark': (user) => tour(user, 'dark', 360),

  async 'by keyboard, whose place stays where a button was'(user) {
    await user.open('/');
    await user.press('Advise this unit');
    await user.button('Close').focus();
    await user.keys('Enter');
    assert.equal(await user.page.locator('.side :focus, .side:focus').count(), 1);
  },

  async 'in a theme that can be switched, and is remembered'(user) {
    const scheme = () => user.page.evaluate(() => getComputedStyle(document.body).colorScheme);
    await user.open('/#swaps');
    await user.press('Switch theme');
    assert.equal(await scheme(), 'dark');
    await user.open('/#swaps');
    assert.equal(await scheme(), 'dark');
  },
});
