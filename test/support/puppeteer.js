// What Puppeteer needs to drive Chromium and Firefox.
import { isRoot } from '../../scripts/apt.js';
import { CHROMIUM_FLAGS, findChromium, findFirefox, FIREFOX_PREFERENCES } from './find-browser.js';

const START_TIMEOUT = 120_000;

export const chromiumOptions = () => ({
  executablePath: findChromium(),
  args: isRoot ? [...CHROMIUM_FLAGS, '--no-sandbox'] : CHROMIUM_FLAGS,
  timeout: START_TIMEOUT,
});

export const firefoxOptions = () => ({
  browser: 'firefox',
  executablePath: findFirefox(),
  extraPrefsFirefox: FIREFOX_PREFERENCES,
  timeout: START_TIMEOUT,
});

/** Left alone, Puppeteer knows no Space in Firefox, and its Enter is the one on the number pad. */
export async function newFirefoxPage(context) {
  const characters = { Space: ' ', Enter: '\uE006' };
  const page = await context.newPage();
  for (const method of ['down', 'up', 'press']) {
    const send = page.keyboard[method].bind(page.keyboard);
    page.keyboard[method] = (key, options) => send(characters[key] ?? key, options);
  }
  await page.bringToFront();
  return page;
}
