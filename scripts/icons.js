// Draws the app's PNG icons from web/icon.svg. Run it after changing that: `node scripts/icons.js`.

import { readFile } from 'node:fs/promises';
import { chromium } from '@playwright/test';
import config from '../tests/browser/playwright.config.js';

const rounded = await readFile('web/icon.svg', 'utf8');
/** The system cuts its own shape out of this one. The crown lies within the circle that is always kept. */
const square = rounded.replace(' rx="18"', '');
/** Android's status bar uses only the outline. */
const crown = rounded.replace(/<rect[^>]*>/, '');

const ICONS = [
  ['192', 192, rounded],
  ['512', 512, rounded],
  ['maskable', 512, square],
  ['apple-touch', 180, square],
  ['badge', 96, crown],
];

const browser = await chromium.launch(config.use.launchOptions);
for (const [name, size, svg] of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<style>body { margin: 0 } svg { display: block }</style>${svg}`);
  await page.screenshot({ path: `web/icons/${name}.png`, omitBackground: true });
}
await browser.close();
