// A user at the real pages, served by the real server.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { after, before, describe, it } from 'node:test';
import { startServer } from '../support/server.js';
import { launchBrowser, PATIENCE_MS, settled } from './browser.js';

export const linkTo = (tab, setup) =>
  `/#v2.${tab}.${Buffer.from(JSON.stringify(setup)).toString('base64url')}`;

const asTexts = (files) =>
  Object.entries(files).map(([name, content]) => [
    name,
    typeof content === 'string' ? content : JSON.stringify(content),
  ]);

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

  /** Follows a link in the page that is open. */
  async follow(path) {
    await this.page.evaluate((href) => {
      const changed = new Promise((resolve) => addEventListener('hashchange', resolve));
      location.href = href;
      return changed.then(() => {});
    }, this.url + path);
    await settled(this.page);
  }

  /** Goes to a page by the header. */
  async go(name) {
    const link = this.page.getByRole('link', { name, exact: true });
    await link.click();
    await this.#arrive(name);
  }

  async back(name) {
    await this.page.goBack();
    await this.#arrive(name);
  }

  async #arrive(name) {
    await this.page.locator('nav [aria-current=page]', { hasText: name }).waitFor();
    await settled(this.page);
  }

  reload = () => this.#do(this.page.reload());

  /** A second window of the same browser. */
  async twin(path) {
    const user = new User(await this.page.context().newPage(), this.url);
    await user.open(path);
    return user;
  }

  /** Holds back each call to a route until the function that this returns is called. */
  async stall(route, isHeld = () => true) {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await this.page.route(`**/${route}`, (call) =>
      Promise.resolve(isHeld(call.request().postDataJSON()) && released)
        .then(() => call.continue())
        .catch(() => {}),
    );
    return () => this.#do(release());
  }

  failOnce = (route, reply = { status: 502, body: 'Bad gateway' }) =>
    this.page.route(`**/${route}`, (call) => call.fulfill(reply), {
      times: 1,
    });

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

  field(name, within = this.page) {
    return within.locator(`.field:has(> span:text-is("${name}")) > :last-child`).first();
  }

  part(name) {
    return this.page.getByRole('group', { name, exact: true });
  }

  button(name) {
    return this.page.getByRole('button', { name }).first();
  }

  /** Each action waits for the answers that it asks for. */
  async #do(action) {
    await action;
    await settled(this.page);
  }

  click = (x, y) => this.#do(this.cell(x, y).click());
  point = (x, y) => this.#do(this.cell(x, y).hover());
  press = (name) => this.#do(this.button(name).click());
  doubleClick = (name) => this.#do(this.button(name).dblclick());
  tick = (name, within = this.page) =>
    this.#do(within.getByRole('checkbox', { name, exact: true }).click());
  choose = (name) => this.#do(this.page.getByRole('radio', { name, exact: true }).check());
  fill = (name, text, within) => this.#do(this.field(name, within).fill(text));
  pick = (name, label, within) => this.#do(this.field(name, within).selectOption({ label }));
  unfold = (name) => this.#do(this.page.locator('summary', { hasText: name }).first().click());

  /** Types a value that takes effect on Enter. */
  async enter(name, text, within) {
    await this.field(name, within).fill(text);
    await this.keys('Enter');
  }

  /** Over all that the field holds, through the real clipboard. */
  async paste(name, text) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.field(name).selectText();
    await this.keys('Control+v');
  }

  /** Ctrl+V with no field in focus. */
  async pasteOnPage(text) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.page.getByRole('heading', { level: 1 }).click();
    await this.keys('Control+v');
  }

  /** Key by key, over all that the field holds. */
  async type(name, text, within) {
    await this.field(name, within).focus();
    await this.field(name, within).selectText();
    await this.#do(this.page.keyboard.type(text));
  }

  async #middle(locator) {
    const box = await locator.boundingBox();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  /** The mouse goes in a straight line, over all that lies between. */
  async moveTo(locator, steps = 12) {
    const { x, y } = await this.#middle(locator);
    await this.#do(this.page.mouse.move(x, y, { steps }));
  }

  /** So fast that the browser reports only the two ends. */
  async drag(from, to) {
    await this.point(...from);
    await this.page.mouse.down();
    await this.moveTo(this.cell(...to), 1);
    await this.#do(this.page.mouse.up());
  }

  tap = (x, y) => this.#do(this.cell(x, y).tap());

  /** A finger comes down on the first cell, and lifts from the last. */
  async swipe(...cells) {
    const device = await this.page.context().newCDPSession(this.page);
    const points = await Promise.all(cells.map((cell) => this.#middle(this.cell(...cell))));
    for (const [i, point] of points.entries()) {
      const type = i ? 'touchMove' : 'touchStart';
      await device.send('Input.dispatchTouchEvent', { type, touchPoints: [point] });
    }
    await this.#do(device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }));
  }

  /** Files are given as `{name: text or JSON}`. */
  async drop(files) {
    const dataTransfer = await this.page.evaluateHandle((files) => {
      const transfer = new DataTransfer();
      for (const [name, text] of files) transfer.items.add(new File([text], name));
      return transfer;
    }, asTexts(files));
    await this.#do(this.page.dispatchEvent('main', 'drop', { dataTransfer }));
  }

  async pickFiles(name, files) {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), this.press(name)]);
    const mimeType = 'text/plain';
    await this.#do(
      chooser.setFiles(
        asTexts(files).map(([name, text]) => ({ name, mimeType, buffer: Buffer.from(text) })),
      ),
    );
  }

  /** The text that a button downloads. */
  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.press(name)]);
    return readFile(await download.path(), 'utf8');
  }

  save = async (name = /^Save$/) => JSON.parse(await this.download(name));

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
  alert = () => this.page.getByRole('alert').textContent();
  log = () => this.page.locator('.log li').allTextContents();

  async sees(text) {
    await this.page.getByText(text).filter({ visible: true }).first().waitFor();
    await settled(this.page);
  }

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

export const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Each story also fails on a console error, or on a request to another host. */
export function stories(subject, byName, device = {}, start = startServer) {
  describe(subject, { concurrency: 2 }, () => {
    let server, browser;
    before(async () => {
      server = await start();
      browser = await launchBrowser();
    });
    after(() => Promise.all([browser?.close(), server?.stop()]));

    for (const [name, story] of Object.entries(byName)) {
      it(name, async (t) => {
        const context = await browser.newContext({
          viewport: { width: 1280, height: 900 },
          reducedMotion: 'reduce',
          permissions: ['clipboard-read', 'clipboard-write'],
          ...device,
        });
        t.after(() => context.close());
        context.setDefaultTimeout(PATIENCE_MS);
        const page = await context.newPage();
        const faults = [];
        page.on('pageerror', (error) => faults.push(error.stack));
        page.on(
          'request',
          (request) => request.url().includes(server.url) || faults.push(request.url()),
        );
        page.on('console', (message) => {
          // Chromium logs every refusal by the API, which some stories are about.
          const isRefusal =
            message.location().url.includes('/v1/') &&
            /status of (400|422|502|503)/.test(message.text());
          if (message.type() === 'error' && !isRefusal) faults.push(message.text());
        });
        await story(new User(page, server.url));
        assert.deepEqual(faults, []);
      });
    }
  });
}
