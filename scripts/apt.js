// Installs Debian packages. As a command: node scripts/apt.js <package>...
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const SERVICE_POLICY = '/usr/sbin/policy-rc.d';

export const isRoot = process.getuid?.() === 0;
export const canInstall = isRoot && existsSync('/usr/bin/apt-get');

function isInstalled(name) {
  const query = spawnSync('dpkg-query', ['--show', '--showformat=${db:Status-Status}', name]);
  return String(query.stdout) === 'installed';
}

function aptGet(...args) {
  execFileSync('apt-get', ['--quiet', '--yes', '--option', 'DPkg::Lock::Timeout=300', ...args], {
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    // Progress goes to stderr, since node:test reads a test file's stdout.
    stdio: ['ignore', process.stderr, process.stderr],
  });
}

/** Installs those of the packages that are missing, or throws an error that says what to install. */
export function aptInstall(...packages) {
  const missing = packages.filter((name) => !isInstalled(name));
  if (missing.length === 0) return;
  if (!canInstall) throw new Error(`Debian packages are missing: sudo apt-get install ${missing.join(' ')}`);

  aptGet('update');
  // Debian starts a server as soon as it is installed, unless this policy forbids it.
  const ownPolicy = !existsSync(SERVICE_POLICY);
  if (ownPolicy) writeFileSync(SERVICE_POLICY, '#!/bin/sh\nexit 101\n', { mode: 0o755 });
  try {
    aptGet('install', ...missing);
  } finally {
    if (ownPolicy) rmSync(SERVICE_POLICY);
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) aptInstall(...process.argv.slice(2));
