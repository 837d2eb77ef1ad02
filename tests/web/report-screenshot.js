// Makes docs/images/report.png from the example game: `node tests/web/report-screenshot.js`.
import { root } from '../support/server.js';
import { launchBrowser } from './browser.js';
import { exampleReport } from './example-report.js';

const browser = await launchBrowser();
const page = await browser.newPage({
  viewport: { width: 1080, height: 900 },
  deviceScaleFactor: 1.5,
});
await page.setContent(exampleReport());
await page.addStyleTag({ content: 'section[id]:not(#level5) { display: none }' });
const units = await page.locator('#level5 > h3').boundingBox();
await page.screenshot({
  path: `${root}docs/images/report.png`,
  fullPage: true,
  clip: { x: 0, y: 0, width: page.viewportSize().width, height: units.y },
});
await browser.close();
