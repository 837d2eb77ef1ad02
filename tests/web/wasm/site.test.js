// What runs on the WebAssembly package, with no server. `./run site test` builds it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { root } from '../../support/server.js';
import { serveFiles } from '../files-server.js';
import { playGame } from '../game.js';
import { bandit, duel, hero, tactics } from '../levels.js';
import { stories } from '../user.js';

test('the example game is played to its end on the package', (t) => playGame(t, ''));

async function hostInFolder() {
  const { url, stop } = await serveFiles({ '/some/folder/': `${root}build/site/` });
  return { url: `${url}/some/folder`, stop };
}

stories(
  'the static site, in a folder of its host',
  {
    async 'plays a battle, explains a refusal, and has every page'(user) {
      await user.open(duel);
      await user.choose('Battle');
      await user.click(3, 0);
      await user.press('Attack');
      assert.deepEqual(await user.picture({ H: '17 HP', B: '10 HP' }), ['..HB..']);
      assert.ok((await user.copy('Copy link')).startsWith(`${user.url}/#v2.`));
      await user.choose('Edit');
      await user.fill('Luck', '-1');
      assert.match(await user.alert(), /Hero: Luck/);
      await user.drop({
        'units.json': {
          request: { catalog: { units: { Ogre: { hp: 9 } } }, rules: {} },
          notes: [],
        },
      });
      await user.sees('Took 1 unit into the catalog');
      await user.press('Open…');
      await user.press('Siege');
      await user.go('API reference');
      await user.sees('Made from');
      await user.go('Bombs');
      await user.sees('Best cell');
    },

    async 'answers the board during a long run, which can be stopped'(user) {
      await user.open(tactics(['......'], [hero, bandit], { games: 100000 }));
      await user.choose('Balance');
      await user.button('Run').click();
      await user
        .card('Games')
        .getByText(/Playing: [1-9]/)
        .waitFor();
      await user.choose('Explore');
      assert.equal((await user.figures('Forecast')).Kills, '90%');
      await user.page.getByRole('radio', { name: 'Balance' }).check();
      await user.press('Stop');
      assert.match(await user.says('Games'), /^Stopped at/);
    },
  },
  {},
  hostInFolder,
);
