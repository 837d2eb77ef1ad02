// Saving, history and the clipboard are where browsers differ, so they are tried in Firefox too.
// Playwright drives only its own build of Firefox; Puppeteer drives any, by WebDriver BiDi.
import assert from 'node:assert/strict';
import { after, before, it } from 'node:test';
import puppeteer from 'puppeteer-core';
import { startServer } from '../../support/server.js';
import { findProgram, PATIENCE_MS } from '../browser.js';
import { bombs, duel, hero, tactics } from '../levels.js';

let server, browser;
before(async () => {
  server = await startServer();
  browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findProgram('FIREFOX', 'firefox-esr', 'firefox'),
    timeout: PATIENCE_MS,
    defaultViewport: { width: 1280, height: 1000 },
    extraPrefsFirefox: { 'ui.prefersReducedMotion': 1 },
  });
});
after(() => Promise.all([browser?.close(), server?.stop()]));

class User {
  constructor(page) {
    this.page = page;
  }

  /** Waits until a tab is open and has all its answers. */
  settle = (tab = '') => this.page.waitForSelector(`main.playground${tab}:not([data-waiting])`);

  async open(path) {
    await this.page.goto(server.url + path);
    await this.settle();
  }

  async reload() {
    await this.page.reload();
    await this.settle();
  }

  /** Waits for the address, as a page from the Back button's cache does not load. */
  async travel(action, path) {
    await action();
    await this.page.waitForFunction(
      (path) => location.href.endsWith(path) && document.querySelector('main'),
      {},
      path,
    );
  }

  go = (name, path) => this.travel(() => this.page.click(`nav ::-p-text(${name})`), path);
  back = (path) =>
    this.travel(() => this.page.evaluate(() => void setTimeout(() => history.back())), path);

  async #click(selector) {
    await (await this.page.waitForSelector(selector)).click();
    await this.settle();
  }

  click = (x, y) => this.#click(`[aria-label^="(${x}, ${y}) "]`);
  press = (name) =>
    this.#click(
      `::-p-xpath((//main | //header)//*[self::button or self::label or self::summary][normalize-space()="${name}"])`,
    );

  async control(key) {
    await this.page.keyboard.down('Control');
    await this.page.keyboard.press(key);
    await this.page.keyboard.up('Control');
    await this.settle();
  }

  /** Waits for the first row to have these words, cell by cell. */
  sees = (...words) =>
    this.page.waitForFunction(
      (words) => {
        const cells = document.querySelectorAll('[role=gridcell]');
        return words.every((word, i) => cells[i]?.getAttribute('aria-label').includes(word));
      },
      {},
      words,
    );
}

function story(name, tell) {
  it(name, async (t) => {
    const context = await browser.createBrowserContext();
    t.after(() => context.close());
    const page = await context.newPage();
    page.setDefaultTimeout(PATIENCE_MS);
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    await tell(new User(page));
    assert.deepEqual(faults, []);
  });
}

story('an edit and its Undo last through a reload, the reference and Back', async (user) => {
  await user.open(tactics(['....'], [hero]));
  await user.go('Bombs', '#bombs');
  await user.go('Tactics', '#tactics');
  await user.press('Edit');
  await user.press('Forest');
  await user.click(0, 0);
  await user.reload();
  await user.sees('forest', 'Hero', 'plain');

  await user.go('API reference', '/docs');
  await user.go('Tactics', '#tactics');
  await user.click(2, 0);
  for (const path of ['/docs', '#tactics', '#bombs', '#tactics']) await user.back(path);
  await user.sees('forest', 'Hero', 'forest');
  await user.control('z');
  await user.sees('forest', 'Hero', 'plain');
  await user.control('y');
  await user.sees('forest', 'Hero', 'forest');
});

story('a battle lasts through a reload', async (user) => {
  await user.open(duel);
  await user.press('Battle');
  await user.click(3, 0);
  await user.press('Attack');
  await user.reload();
  await user.sees('plain', 'plain', '17 HP', '10 HP');
});

story('a link is copied, and a board is pasted', async (user) => {
  const { page } = user;
  await user.open(bombs({ grid: ['G.', '..'], start: { x: 1, y: 1 }, fuse: 1 }));
  await user.press('Copy link');
  await page.waitForSelector('::-p-text(Copied)');
  await user.press('Size and text');
  await page.focus('textarea');
  await user.control('a');
  await user.control('v');
  const link = await page.$eval('textarea', (box) => box.value);
  assert.match(link, /^http.*#v2\.bombs\./);
  assert.equal(await page.$('.walker:not(.swatch)'), null, 'a paste drops the start');

  await page.goto('about:blank');
  await user.open(link.slice(server.url.length));
  await user.sees('enemy', 'floor', 'floor', 'start');
});
