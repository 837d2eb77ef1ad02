import assert from 'node:assert/strict';
import { linkTo, stories } from './user.js';

// Never change these: links like them are in users' hands. A new format adds its own.
const version1 = {
  placement:
    '/#v1.bombs.eyJxdWVzdGlvbiI6InBsYWNlbWVudCIsImdyaWQiOlsiRy4uRyIsIiMuIy4iLCJHLi5CIl0sInN0YXJ0Ijp7IngiOjEsInkiOjF9LCJyYWRpdXMiOjIsImZ1c2UiOjJ9',
  plan: '/#v1.bombs.eyJxdWVzdGlvbiI6InBsYW4iLCJncmlkIjpbIkIuQiMuQiJdLCJib21icyI6MSwiZ29hbCI6ImJsb2NrcyJ9',
  tactics:
    '/#v1.tactics.eyJydWxlcyI6ImdiYSIsIm1hcCI6WyIuT34iXSwidW5pdHMiOlt7ImlkIjoiWm_DqyDimpQiLCJ0ZWFtIjoicGxheWVyIiwieCI6MCwieSI6MCwibW92ZSI6MiwiaHAiOjYsIm1heF9ocCI6OX0seyJpZCI6IkltcD8-IiwidGVhbSI6ImVuZW15IiwidHlwZSI6ImZseWluZyIsIngiOjIsInkiOjAsIm1vdmUiOjAsImhwIjo1LCJ3ZWFwb24iOnsidHlwZSI6ImF4ZSIsIm1pZ2h0Ijo5LCJoaXQiOjcwfX1dfQ',
  swaps:
    '/#v1.swaps.eyJib2FyZCI6WyJBIyIsIkIuIiwiQS4iXSwic2hhcGUiOlsiWFgiXSwicm90YXRpb25zIjp0cnVlfQ',
};

const version2 = {
  tactics:
    '/#v2.tactics.eyJydWxlcyI6eyJncmlkIjoiaGV4X29kZF9yb3dzIiwidGVycmFpbiI6eyJib2ciOnsiY29zdCI6Mn19fSwibWFwIjpbWyJib2ciLCIuIl1dLCJ0ZWFtcyI6W3sibmFtZSI6InJlZCJ9XSwidW5pdHMiOlt7ImlkIjoxLCJ0ZWFtIjoicmVkIiwieCI6MSwieSI6MCwibW92ZSI6MiwiaHAiOjR9XSwib2JqZWN0aXZlcyI6W3sic2lkZSI6InJlZCIsInJlYWNoIjpbeyJ4IjowLCJ5IjowfV19XX0',
  live: '/#v2.bombs.eyJxdWVzdGlvbiI6ImxpdmUiLCJncmlkIjpbIi4uLiJdLCJib21icyI6MiwibGl2ZSI6eyJib21icyI6W3sieCI6MCwieSI6MCwidGltZXIiOjMsInJhZGl1cyI6MX1dfX0',
};

stories('a share link', {
  async 'of version 1 opens as it always did'(user) {
    await user.open(version1.placement);
    const { top, heatmap, ...placement } = await user.json('Request');
    assert.deepEqual(placement, {
      grid: ['G..G', '#.#.', 'G..B'],
      start: { x: 1, y: 1 },
      radius: 2,
      fuse: 2,
    });

    await user.open(version1.plan);
    assert.deepEqual(await user.json('Request'), { grid: ['B.B#.B'], bombs: 1, goal: 'blocks' });

    await user.open(version1.tactics);
    assert.match(await user.label(0, 0), /Zoë ⚔ \(player, 6 HP\), plain/);
    assert.match(await user.label(1, 0), /fort, .* 51% chance of death, open to Imp\?>/);

    await user.open(version1.swaps);
    assert.deepEqual(await user.picture({ A: ' A', B: ' B', '#': 'wall' }), ['A#', 'B.', 'A.']);
    assert.deepEqual(await user.figures('Answer'), {
      'Fewest swaps': '1',
      'Strategies that short': '2',
    });
  },

  async 'of version 2 opens as it always did'(user) {
    await user.open(version2.tactics);
    assert.match(await user.label(0, 0), /bog, cost 2, goal of red, in move range/);
    assert.match(await user.label(1, 0), /1 \(red, 4 HP\)/);
    await user.open(version2.live);
    assert.deepEqual(await user.picture({ 3: 'burns on tick 3' }), ['33.']);
  },

  async 'restores an edited board in another browser'(user) {
    await user.open(version1.tactics);
    await user.choose('Edit');
    await user.fill('Name', 'Ünal ♞');
    await user.click(1, 0);
    const link = await user.copy('Copy link');
    assert.match(link, /#v2\.tactics\./);
    await user.page.evaluate(() => localStorage.clear());
    await user.page.goto('about:blank');
    await user.open(link.slice(user.url.length));
    assert.match(await user.label(1, 0), /Ünal ♞ \(player, 6 HP\), fort/);
  },

  async 'that cannot be read says so, and leaves the example'(user) {
    await user.open('/#bombs');
    const example = await user.json('Request');
    for (const [link, reason] of [
      [version1.placement.slice(0, -9), 'damaged'],
      [version1.placement.replace('v1', 'v999'), 'format that this release does not know'],
      [linkTo('bombs', { question: 'placement', grid: [{ tag: 'img' }] }), 'does not hold a board'],
    ]) {
      await user.page.goto(user.url + link);
      await user.sees(reason);
      assert.deepEqual(await user.json('Request'), example);
    }
  },
});
