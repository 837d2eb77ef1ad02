// Plays examples/web-game.
import assert from 'node:assert/strict';
import { root } from '../support/server.js';
import { launchBrowser, PATIENCE_MS } from './browser.js';
import { serveFiles } from './files-server.js';

/** Attacks once, lets the enemy win, and checks the board against the log. */
export async function playGame(t, query) {
  const host = await serveFiles({
    '/node_modules/tilewise/': root,
    '/': `${root}examples/web-game/`,
  });
  const browser = await launchBrowser();
  t.after(() => Promise.all([browser.close(), host.stop()]));
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  await page.addInitScript(() => (Math.random = () => 0));
  await page.goto(`${host.url}/${query}`);
  const cell = (x, y) => page.getByTitle(`(${x}, ${y})`);
  const status = (text) => page.getByRole('status').filter({ hasText: text });

  await cell(1, 2).and(page.locator('.offered')).click();
  await status('Move Knight').waitFor();
  await cell(4, 2).click();
  assert.match(await cell(5, 2).textContent(), /Thug\n14 HP\n⚔ 0%/);
  await cell(5, 2).click();
  await status('Round 1: choose a unit').waitFor();
  const log = (await page.locator('#log').textContent()).matchAll(/hits (\w+) for (\d+)/g);
  const hp = { Knight: 22, Thug: 14 };
  for (const [, target, damage] of log) hp[target] -= damage;
  assert.ok(hp.Thug < 14);
  assert.match(await cell(4, 2).textContent(), new RegExp(`Knight\n${hp.Knight} HP`));
  assert.match(await cell(5, 2).textContent(), new RegExp(`Thug\n${hp.Thug} HP`));
  assert.equal(await page.locator('.offered').textContent(), 'Archer\n14 HP');

  for (let round = 2; !(await status(/^You/).count()); round++) {
    await page.getByRole('button', { name: 'End turn' }).click();
    await status(new RegExp(`^(Round ${round}|You)`)).waitFor();
  }
  const isWon = (await status(/^You/).textContent()) === 'You win.';
  assert.equal(await page.locator(isWon ? '.enemy' : '.player').count(), 0);
}
