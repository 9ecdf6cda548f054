import { chromium } from 'playwright-core';
import { isRoot } from '../../scripts/apt.js';
import { CHROMIUM_FLAGS, findChromium } from './find-browser.js';

/** Starts headless Chromium and resolves to Playwright's `Browser`. Takes Playwright's launch options. */
export function launchBrowser({ args = [], ...options } = {}) {
  return chromium.launch({
    executablePath: findChromium(),
    // Chromium refuses to run its sandbox as root.
    chromiumSandbox: !isRoot,
    args: [...CHROMIUM_FLAGS, ...args],
    ...options,
  });
}
