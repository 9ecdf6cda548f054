import { chromeLauncher } from '@web/test-runner';
import { chromiumOptions, firefoxOptions, newFirefoxPage } from './puppeteer.js';
import { webkitLauncher } from './webkit-launcher.js';

function puppeteerLauncher(name, { createPage, ...launchOptions }) {
  const launcher = chromeLauncher({ launchOptions, createPage });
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
  chromium: () => puppeteerLauncher('Chromium', chromiumOptions()),
  firefox: () =>
    puppeteerLauncher('Firefox', {
      ...firefoxOptions(),
      createPage: ({ context }) => newFirefoxPage(context),
    }),
  webkit: webkitLauncher,
};
