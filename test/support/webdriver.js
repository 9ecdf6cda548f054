// Starts the browsers that Puppeteer can't drive. Each resolves to a function that sends WebDriver commands.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { aptInstall } from '../../scripts/apt.js';
import { findFirefox, FIREFOX_PREFERENCES } from './find-browser.js';
import { freePort } from './server.js';

const SCREEN = 3000;
const COMMAND_TIMEOUT_MS = 90_000;

const isRunning = (child) => child.exitCode === null && child.signalCode === null;

/** Starts a program in a process group of its own, which ends when this process does. */
async function startGroup(command, args, options) {
  const child = spawn(command, args, { detached: true, stdio: 'ignore', ...options });
  await once(child, 'spawn');
  child.unref();
  process.on('exit', () => isRunning(child) && process.kill(-child.pid));
  // By default these signals end Node without an exit event.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));
  return child;
}

async function openSession(program, { env, capabilities = {} }) {
  const port = await freePort();
  const driver = await startGroup(program, [`--port=${port}`, '--host=127.0.0.1'], { env });

  async function request(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(COMMAND_TIMEOUT_MS),
    });
    const { value } = await response.json();
    if (!response.ok)
      throw new Error(`${program} refused ${method} ${path}: ${value.error} ${value.message}`);
    return value;
  }

  while (!(await request('GET', '/status').catch(() => false))) {
    if (!isRunning(driver)) throw new Error(`${program} ended as soon as it started.`);
    await delay(50);
  }
  const { sessionId } = await request('POST', '/session', { capabilities });
  return (method, path, body) => request(method, `/session/${sessionId}${path}`, body);
}

/** Debian's WebKitGTK, on a virtual screen. */
export async function startWebKit() {
  aptInstall('webkit2gtk-driver', 'xvfb');
  const screen = await startGroup(
    'Xvfb',
    ['-displayfd', '1', '-screen', '0', `${SCREEN}x${SCREEN}x24`, '-nolisten', 'tcp'],
    { stdio: ['ignore', 'pipe', 'ignore'] },
  );
  const [display] = await once(screen.stdout, 'data');
  screen.stdout.unref();
  const send = await openSession('WebKitWebDriver', {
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
  // With no window manager, focus belongs to what is under the pointer, in the middle of the screen.
  await send('POST', '/window/rect', { x: SCREEN / 2 - 2, y: SCREEN / 2 - 2 });
  return send;
}

/** A Firefox that is too old for Puppeteer, through the geckodriver on the PATH. */
export function startOldFirefox() {
  const options = { binary: findFirefox(), args: ['-headless'], prefs: FIREFOX_PREFERENCES };
  return openSession('geckodriver', { capabilities: { alwaysMatch: { 'moz:firefoxOptions': options } } });
}
