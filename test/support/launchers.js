import { chromeLauncher } from '@web/test-runner';
import { isRoot } from '../../scripts/apt.js';
import { CHROMIUM_FLAGS, findChromium, findFirefox } from './find-browser.js';
import { webkitLauncher } from './webkit-launcher.js';

const START_TIMEOUT = 120_000;

/** Left alone, Puppeteer knows no Space in Firefox, and its Enter is the one on the number pad. */
async function createFirefoxPage({ context }) {
  const characters = { Space: ' ', Enter: '\uE006' };
  const page = await context.newPage();
  for (const method of ['down', 'up', 'press']) {
    const send = page.keyboard[method].bind(page.keyboard);
    page.keyboard[method] = (key, options) => send(characters[key] ?? key, options);
  }
  await page.bringToFront();
  return page;
}

function puppeteerLauncher(name, { createPage, ...options }) {
  const launcher = chromeLauncher({ launchOptions: { timeout: START_TIMEOUT, ...options }, createPage });
  // The stock launcher reuses the page, and with it the held keys and lost focus of the file before.
  async function stopSession(id) {
    const page = launcher.getPage(id);
    launcher.activePages.delete(id);
    await page.close();
    return {};
  }
  return Object.assign(launcher, { name, stopSession });
}

/** Web Test Runner's launcher for each engine. */
export const launchers = {
  chromium: () =>
    puppeteerLauncher('Chromium', {
      executablePath: findChromium(),
      args: isRoot ? [...CHROMIUM_FLAGS, '--no-sandbox'] : CHROMIUM_FLAGS,
    }),
  firefox: () =>
    puppeteerLauncher('Firefox', {
      browser: 'firefox',
      executablePath: findFirefox(),
      createPage: createFirefoxPage,
      extraPrefsFirefox: {
        // With no names to look up, Firefox's own services stay at home.
        'network.dns.disabled': true,
        'network.trr.mode': 5,
        'network.proxy.type': 0,
        'network.captive-portal-service.enabled': false,
        'network.connectivity-service.enabled': false,
      },
    }),
  webkit: webkitLauncher,
};
