import { webDriverPage } from './webdriver-page.js';
import { startWebKit } from './webdriver.js';

/** A Web Test Runner launcher for Debian's WebKitGTK. It has one window, so it runs one file at a time. */
export function webkitLauncher() {
  let send, page, active;

  return {
    name: 'WebKit',
    // The stock keyboard and mouse commands choose by this name how to talk to `getPage()`.
    type: 'puppeteer',
    concurrency: 1,
    async startSession(id, url) {
      send ??= await startWebKit();
      page = webDriverPage(send);
      active = id;
      await send('POST', '/url', { url });
    },
    async stopSession() {
      active = undefined;
      await send('DELETE', '/actions');
      await send('POST', '/url', { url: 'about:blank' });
      return {};
    },
    stop: async () => send?.('DELETE', ''),
    isActive: (id) => id === active,
    getBrowserUrl: () => send('GET', '/url'),
    getPage: () => page,
  };
}
