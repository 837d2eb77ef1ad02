// The page of `tilewise check`, as a browser draws it.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { launchBrowser } from './browser.js';
import { exampleReport } from './example-report.js';

const html = exampleReport('--games', '20');
const browser = await launchBrowser();
after(() => browser.close());

async function open(options) {
  const page = await browser.newPage(options);
  page.on('request', (request) => assert.fail(`it loads ${request.url()}`));
  await page.setContent(html);
  return page;
}

const paperOf = (page) =>
  page.locator('body').evaluate((body) => getComputedStyle(body).backgroundColor);

test('it is dark on a dark screen, and prints on white', async () => {
  const page = await open({ colorScheme: 'dark' });
  assert.notEqual(await paperOf(page), 'rgb(255, 255, 255)');
  await page.emulateMedia({ media: 'print' });
  assert.equal(await paperOf(page), 'rgb(255, 255, 255)');
});

test("each player's endings, and its losses, fill their bar", async () => {
  const page = await open();
  const shares = await page
    .locator('.whole svg')
    .evaluateAll((bars) =>
      bars.map((bar) => bar.getBBox().width / bar.getBoundingClientRect().width),
    );
  assert.equal(shares.length, 5 * 3 * 2);
  for (const share of shares) assert.ok(Math.abs(share - 1) < 0.01, String(share));
});

test('it fits a phone', async () => {
  const page = await open({ viewport: { width: 390, height: 800 } });
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
});
