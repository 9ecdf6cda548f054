import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { aptInstall } from '../../scripts/apt.js';
import { freePort } from './server.js';
import { webDriverPage } from './webdriver-page.js';

const SCREEN = 3000;

const isRunning = (child) => child.exitCode === null && child.signalCode === null;

/** Starts a program in a process group of its own, which ends when this process does. */
function startGroup(command, args, options) {
  const child = spawn(command, args, { detached: true, ...options });
  process.on('exit', () => isRunning(child) && process.kill(-child.pid));
  return child;
}

/** Starts WebKit on a virtual screen, and resolves to a function that sends it WebDriver commands. */
async function openSession() {
  const screen = startGroup(
    'Xvfb',
    ['-displayfd', '1', '-screen', '0', `${SCREEN}x${SCREEN}x24`, '-nolisten', 'tcp'],
    {
      stdio: ['ignore', 'pipe', 'ignore'],
    },
  );
  const [display] = await once(screen.stdout, 'data');
  const port = await freePort();
  const driver = startGroup('WebKitWebDriver', [`--port=${port}`, '--host=127.0.0.1'], {
    stdio: 'ignore',
    env: {
      ...process.env,
      DISPLAY: `:${Number(display)}`,
      GDK_BACKEND: 'x11',
      // Otherwise GTK starts a message bus, which outlives the browser.
      DBUS_SESSION_BUS_ADDRESS: 'disabled:',
      NO_AT_BRIDGE: '1',
      // With no graphics card, compositing is emulated and slow.
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    },
  });

  async function request(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${method} ${path}: ${value.error} ${value.message}`);
    return value;
  }

  while (!(await request('GET', '/status').catch(() => false))) {
    if (!isRunning(driver)) throw new Error('WebKitWebDriver ended as soon as it started.');
    await delay(50);
  }
  const { sessionId } = await request('POST', '/session', { capabilities: {} });
  const send = (method, path, body) => request(method, `/session/${sessionId}${path}`, body);
  // With no window manager, focus belongs to what is under the pointer, in the middle of the screen.
  await send('POST', '/window/rect', { x: SCREEN / 2 - 2, y: SCREEN / 2 - 2 });
  return send;
}

/** A Web Test Runner launcher for Debian's WebKitGTK. It has one window, so it runs one file at a time. */
export function webkitLauncher() {
  aptInstall('webkit2gtk-driver', 'xvfb');
  // By default these signals end Node without an exit event.
  for (const signal of ['SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));
  let send, page, active;

  return {
    name: 'WebKit',
    // The stock keyboard and mouse commands choose by this name how to talk to `getPage()`.
    type: 'puppeteer',
    concurrency: 1,
    async startSession(id, url) {
      send ??= await openSession();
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
