import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { aptInstall, canInstall } from '../../scripts/apt.js';

const { env, platform } = process;

const isFile = (path) => statSync(path, { throwIfNoEntry: false })?.isFile();
const within = (folders, names) =>
  folders.filter(Boolean).flatMap((folder) => names.map((name) => join(folder, name)));

function find({ title, variable, debian, extras = [], commands, macOS, windows }) {
  const chosen = env[variable];
  if (chosen && !isFile(chosen)) throw new Error(`${variable} is set to ${chosen}, which is not a file.`);
  if (chosen) return chosen;

  const usual = {
    linux: within(['/usr/bin', '/usr/local/bin', '/snap/bin', '/opt/google/chrome'], commands),
    darwin: within(['/Applications', join(homedir(), 'Applications')], macOS),
    win32: within([env.LOCALAPPDATA, env.PROGRAMFILES, env['PROGRAMFILES(X86)']], windows),
  };
  const programs = commands.map((name) => (platform === 'win32' ? `${name}.exe` : name));
  const found = [...within(env.PATH?.split(delimiter) ?? [], programs), ...(usual[platform] ?? [])].find(
    isFile,
  );
  if (found) return found;

  if (!canInstall) {
    throw new Error(
      `The tests need ${title}. Install it (on Debian: sudo apt-get install ${debian}), ` +
        `or set ${variable} to the path of its program.`,
    );
  }
  aptInstall(debian, ...extras);
  return `/usr/bin/${debian}`;
}

/** The path of Chrome or Chromium. With neither, root on Debian installs one. */
export const findChromium = () =>
  find({
    title: 'Chrome or Chromium',
    variable: 'CHROME_PATH',
    debian: 'chromium',
    extras: ['chromium-headless-shell'],
    commands: ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'],
    macOS: ['Google Chrome.app/Contents/MacOS/Google Chrome', 'Chromium.app/Contents/MacOS/Chromium'],
    windows: ['Google/Chrome/Application/chrome.exe', 'Chromium/Application/chrome.exe'],
  });

/** The same, but it prefers Debian's Chromium without a user interface, which opens a page in half the time. */
export function findLightChromium() {
  const shell = '/usr/bin/chromium-headless-shell';
  return !env.CHROME_PATH && isFile(shell) ? shell : findChromium();
}

/** The same for Firefox. */
export const findFirefox = () =>
  find({
    title: 'Firefox',
    variable: 'FIREFOX_PATH',
    debian: 'firefox-esr',
    commands: ['firefox-esr', 'firefox'],
    macOS: ['Firefox.app/Contents/MacOS/firefox'],
    windows: ['Mozilla Firefox/firefox.exe'],
  });

export const CHROMIUM_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-gpu',
  '--disable-quic',
  '--disable-sync',
  '--no-first-run',
  // Some of Chromium's own services ignore the flags above; with no names to look up they stay at home.
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
];

export const FIREFOX_PREFERENCES = {
  // With no names to look up, Firefox's own services stay at home.
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
};
