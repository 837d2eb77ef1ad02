import assert from 'node:assert/strict';
import { exec } from 'node:child_process';
import { promisify } from 'node:util';
import { linkTo, stories } from './user.js';

const corridor = linkTo('bombs', { question: 'placement', grid: ['.GGG'] });
const kills = async (user) => (await user.figures('Best cell')).Kills;

stories('the calls behind the page', {
  async 'are shown, and copy as a curl command that gets the same reply'(user) {
    await user.open(linkTo('swaps', { board: ["'$'", '\\`"'], shape: ['XX'] }));
    assert.deepEqual((await user.json('Request')).board, ["'$'", '\\`"']);
    const { stdout } = await promisify(exec)(await user.copy('Copy as curl'));
    assert.equal(JSON.parse(stdout).swaps, 1);
    assert.deepEqual(JSON.parse(stdout), await user.json('Reply'));
  },

  async 'never let a slow reply overwrite a newer one'(user) {
    // The reply for radius 1 is held back, and ignores being cancelled.
    await user.page.addInitScript(() => {
      const realFetch = fetch;
      window.fetch = async (route, options) => {
        if (!options.body.includes('"radius":1')) return realFetch(route, options);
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

  async 'can be tried again after a failure'(user) {
    await user.page.route(
      '**/placement',
      (route) => route.fulfill({ status: 502, body: 'Bad gateway' }),
      { times: 1 },
    );
    await user.open(corridor);
    assert.match(await user.page.getByRole('alert').textContent(), /status 502/);
    await user.press('Try again');
    assert.equal(await kills(user), '3');
  },
});
