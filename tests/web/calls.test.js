import assert from 'node:assert/strict';
import { exec } from 'node:child_process';
import { promisify } from 'node:util';
import { bandit, hero, tactics } from './levels.js';
import { linkTo, stories } from './user.js';

const corridor = linkTo('bombs', { question: 'placement', grid: ['.GGG'] });
const kills = async (user) => (await user.figures('Best cell')).Kills;

stories('the calls behind the page', {
  async 'are shown, and copy as a curl command that gets the same reply'(user) {
    await user.open(linkTo('swaps', { board: ["'$'", '\\`"'], shape: ['XX'] }));
    assert.deepEqual((await user.json('Request')).board.flat(), [...`'$'\\\`"`]);
    const { stdout } = await promisify(exec)(await user.copy('Copy as curl'));
    assert.equal(JSON.parse(stdout).swaps, 1);
    assert.deepEqual(JSON.parse(stdout), await user.json('Reply'));
  },

  async 'never let a slow reply overwrite a newer one'(user) {
    // The reply for radius 1 is held back, and ignores being cancelled.
    await user.page.addInitScript(() => {
      const realFetch = fetch;
      window.fetch = async (route, options) => {
        if (!route.endsWith('placement') || !options.body.includes('"radius":1'))
          return realFetch(route, options);
        const response = await realFetch(route, { ...options, signal: null });
        const reply = await response.json();
        response.json = async () => reply;
        await new Promise((resolve) => (window.release = resolve));
        return response;
      };
    });
    await user.open(corridor);
    await user.field('Radius').fill('1');
    await user.page.waitForFunction(() => window.release);
    await user.fill('Radius', '2');
    assert.equal(await kills(user), '2');
    await user.page.evaluate(() => window.release());
    assert.equal(await kills(user), '2');
  },

  async 'leave no old answer standing while they are pending or have failed'(user) {
    await user.open(tactics(['......'], [hero, bandit]));
    await user.click(5, 0);
    await user.choose('Rules');
    assert.equal((await user.figures('Forecast')).Kills, '90%');
    const release = await user.stall('combat');
    await user.field('Triangle hit').fill('5');
    assert.equal((await user.figures('Forecast')).Kills, '…');
    await release();

    await user.failOnce('batch');
    await user.choose('Explore');
    assert.match(await user.alert(), /status 502/);
    assert.doesNotMatch(await user.page.locator('.side').textContent(), /\d%/);
    await user.press('Try again');
    assert.equal((await user.figures('Forecast')).Kills, '90%');
  },

  async 'are made again when the server is busy'(user) {
    await user.failOnce('placement', { status: 503, headers: { 'Retry-After': '1' } });
    await user.open(corridor);
    assert.equal(await kills(user), '3');
  },

  async 'are reported when the server hangs, and Solution does not say that there is none'(user) {
    await user.page.clock.install();
    await user.open(corridor);
    const release = await user.stall('count');
    await user.page.getByRole('link', { name: 'Swaps' }).click();
    await user.page.getByRole('radio', { name: 'Solution' }).check();
    assert.doesNotMatch(await user.says('One solution'), /no solution/);
    await user.page.clock.fastForward(10_000);
    assert.match(await user.alert(), /The server is taking too long/);
    assert.equal(await user.says('One solution'), 'No answer.');
    await release();
    assert.match(await user.says('One solution'), /^Swap 1 of/);
  },
});
