import { chromium } from 'playwright-core';
import { isRoot } from '../../scripts/apt.js';
import { CHROMIUM_FLAGS, findLightChromium } from './find-browser.js';

/** Chromium heeds only the last such list, so this one repeats what matters of Playwright's own. */
const DISABLED_FEATURES = [
  // Each window would otherwise load its address bar's pop-ups, which doubles the cost of a test.
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,WebUIReloadButton,InitialWebUI',
  'AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,PaintHolding,ThirdPartyStoragePartitioning',
  'HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,SuppressFullscreenFromUnfocusedView',
  'AimEnabled,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch',
  // Each test has a profile of its own, so a spare process is only ever thrown away.
  'SpareRendererForSitePerProcess',
];

/** A test's page lives for a second, and calls little of the code that Playwright gives it. Benchmarks go without. */
const COMPILE_ON_DEMAND = '--js-flags=--max-lazy';

/** Starts headless Chromium and resolves to Playwright's `Browser`. Takes Playwright's launch options. */
export function launchBrowser({ args = [COMPILE_ON_DEMAND], ...options } = {}) {
  return chromium.launch({
    executablePath: findLightChromium(),
    // Chromium refuses to run its sandbox as root.
    chromiumSandbox: !isRoot,
    args: [...CHROMIUM_FLAGS, `--disable-features=${DISABLED_FEATURES}`, ...args],
    ...options,
  });
}
