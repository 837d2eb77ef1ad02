// Makes the pictures of docs/playground.md from the real page: `npm run screenshot --prefix tests`.
import { root, startServer } from '../support/server.js';
import { launchBrowser, PATIENCE_MS, settled } from './browser.js';

const MARGIN = 14;

const server = await startServer();
const browser = await launchBrowser();
const page = await browser.newPage({
  viewport: { width: 1280, height: 900 },
  deviceScaleFactor: 2,
  reducedMotion: 'reduce',
});

/** From the top of the page to the foot of a part of it. */
async function shoot(name, selector) {
  await page.mouse.move(0, 0);
  await settled(page);
  const { y, height } = await page.locator(selector).boundingBox();
  await page.screenshot({
    path: `${root}docs/images/${name}.png`,
    fullPage: true,
    clip: { x: 0, y: 0, width: page.viewportSize().width, height: y + height + MARGIN },
  });
}

page.setDefaultTimeout(10 * PATIENCE_MS);
await page.goto(server.url);
await settled(page);
await page.getByRole('gridcell', { name: /^\(8, 5\)/ }).click();
await shoot('tactics', '.desk');

await page.getByRole('button', { name: 'Open…' }).click();
await page.getByRole('button', { name: 'Siege' }).click();
await page.getByRole('radio', { name: 'Balance' }).check();
await settled(page);
await page.getByLabel('Games each').fill('40');
await settled(page);
await page.getByRole('button', { name: 'Run' }).click();
await shoot('balance', '.legend');
await browser.close();
await server.stop();
