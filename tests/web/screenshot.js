// Makes docs/images/tactics.png from the real page: `npm run screenshot --prefix tests`.
import { root, startServer } from '../support/server.js';
import { launchBrowser, settled } from './browser.js';

const MARGIN = 14;

const server = await startServer();
const browser = await launchBrowser();
const page = await browser.newPage({
  viewport: { width: 1280, height: 900 },
  deviceScaleFactor: 2,
  reducedMotion: 'reduce',
});
await page.goto(server.url);
await settled(page);
await page.getByRole('gridcell', { name: /^\(8, 5\)/ }).click();
await page.mouse.move(0, 0);
await settled(page);
const desk = await page.locator('.desk').boundingBox();
await page.screenshot({
  path: `${root}docs/images/tactics.png`,
  clip: { x: 0, y: 0, width: page.viewportSize().width, height: desk.y + desk.height + MARGIN },
});
await browser.close();
await server.stop();
