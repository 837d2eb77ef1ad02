// A user at the real pages, served by the real server.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { startServer } from '../support/server.js';
import { launchBrowser, settled } from './browser.js';

/** Only a failing test waits this long. */
const PATIENCE_MS = 60_000;

export const linkTo = (tab, setup) =>
  `/#v1.${tab}.${Buffer.from(JSON.stringify(setup)).toString('base64url')}`;

class User {
  constructor(page, url) {
    this.page = page;
    this.url = url;
  }

  async open(path) {
    // Where only the fragment differs, the browser would keep the page and its state.
    const hasLoaded = await this.page.goto(this.url + path);
    if (!hasLoaded) await this.page.reload();
    await settled(this.page);
  }

  async ask(route, body) {
    const response = await fetch(this.url + route, { method: 'POST', body: JSON.stringify(body) });
    return response.json();
  }

  cell(x, y, grid = this.page.getByRole('grid').first()) {
    return grid.getByRole('row').nth(y).getByRole('gridcell').nth(x);
  }

  card(name) {
    return this.page.getByRole('region', { name, exact: true });
  }

  field(name) {
    return this.page.locator(`.field:has(> span:text-is("${name}")) > :last-child`);
  }

  /** Each action waits for the answers that it asks for. */
  async #do(action) {
    await action;
    await settled(this.page);
  }

  click = (x, y) => this.#do(this.cell(x, y).click());
  point = (x, y) => this.#do(this.cell(x, y).hover());
  press = (name) => this.#do(this.page.getByRole('button', { name }).click());
  choose = (name) => this.#do(this.page.getByRole('radio', { name, exact: true }).check());
  fill = (name, text) => this.#do(this.field(name).fill(text));
  pick = (name, value) => this.#do(this.field(name).selectOption(value));
  unfold = (name) => this.#do(this.page.locator('summary', { hasText: name }).first().click());

  /** A finger comes down on the first cell, and lifts from the last. */
  async touch(...cells) {
    const device = await this.page.context().newCDPSession(this.page);
    for (const [i, [x, y]] of cells.entries()) {
      const box = await this.cell(x, y).boundingBox();
      const touchPoints = [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }];
      await device.send('Input.dispatchTouchEvent', {
        type: i ? 'touchMove' : 'touchStart',
        touchPoints,
      });
    }
    await this.#do(device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }));
  }

  async keys(...keys) {
    for (const key of keys) await this.#do(this.page.keyboard.press(key));
  }

  async copy(name) {
    await this.press(name);
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline;) {
      const text = await this.page.evaluate(() => navigator.clipboard.readText());
      if (text) return text;
    }
    assert.fail('Nothing was copied.');
  }

  /** What a screen reader says of a cell. */
  label = (x, y) => this.cell(x, y).getAttribute('aria-label');
  says = (card) => this.card(card).getByRole('status').textContent();
  sees = (text) => this.page.getByText(text).first().waitFor();

  /** The board, with the first character of `marks` whose words are in each cell's label. */
  async picture(marks) {
    const labels = await this.page
      .getByRole('grid')
      .first()
      .evaluate((grid) =>
        [...grid.children].map((row) => [...row.children].map((cell) => cell.ariaLabel)),
      );
    const mark = (label) => Object.keys(marks).find((key) => label.includes(marks[key])) ?? '.';
    return labels.map((row) => row.map(mark).join(''));
  }

  figures(card) {
    return this.card(card)
      .locator('dl')
      .evaluate((list) =>
        Object.fromEntries(
          [...list.children].map((item) => [...item.children].map((part) => part.textContent)),
        ),
      );
  }

  table(name) {
    return this.page
      .getByRole('table', { name })
      .evaluate((table) =>
        [...table.tBodies[0].rows].map((row) => [...row.cells].map((cell) => cell.textContent)),
      );
  }

  async json(name) {
    return JSON.parse(await this.page.getByRole('group', { name }).textContent());
  }
}

/** Each story also fails on a console error, or on a request to another host. */
export function stories(subject, byName) {
  describe(subject, () => {
    let server, browser;
    before(async () => {
      server = await startServer();
      browser = await launchBrowser();
    });
    after(() => Promise.all([browser?.close(), server?.stop()]));

    for (const [name, story] of Object.entries(byName)) {
      it(name, async (t) => {
        const page = await browser.newPage({
          reducedMotion: 'reduce',
          permissions: ['clipboard-read', 'clipboard-write'],
        });
        t.after(() => page.close());
        page.setDefaultTimeout(PATIENCE_MS);
        const faults = [];
        page.on('pageerror', (error) => faults.push(error.stack));
        page.on(
          'request',
          (request) => request.url().startsWith(server.url) || faults.push(request.url()),
        );
        page.on('console', (message) => {
          // Chromium logs every refusal by the API, which some stories are about.
          const isRefusal =
            message.location().url.includes('/v1/') &&
            /status of (400|422|502)/.test(message.text());
          if (message.type() === 'error' && !isRefusal) faults.push(message.text());
        });
        await story(new User(page, server.url));
        assert.deepEqual(faults, []);
      });
    }
  });
}
