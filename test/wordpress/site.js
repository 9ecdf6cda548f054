// Debian's WordPress in a temporary folder: MariaDB on a socket, and PHP on loopback.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { aptInstall } from '../../scripts/apt.js';
import { freePort } from '../support/server.js';

/** Another release can stand in for the installed one: see newest.js. */
const WORDPRESS = process.env.WORDPRESS_PATH ?? '/usr/share/wordpress';

export const PASSWORD = 'only-for-this-test';

export const installPackages = () =>
  aptInstall(
    'wordpress',
    'wordpress-theme-twentytwentythree',
    'php-cli',
    'php-gd',
    'php-mysql',
    'mariadb-server',
  );

const config = (constants) => `<?php
${Object.entries(constants)
  .map(([name, value]) => `define('${name}', ${JSON.stringify(value)});`)
  .join('\n')}
$table_prefix = 'wp_';
require_once ABSPATH . 'wp-settings.php';`;

// Update checks get an empty answer, since WordPress logs a warning when they fail.
const OFFLINE = `<?php
add_filter('pre_http_request', fn() => ['response' => ['code' => 503], 'headers' => [], 'body' => '']);
add_filter('pre_wp_mail', '__return_true');
add_filter('pre_option_show_avatars', '__return_zero');`;

const INSTALL = `
require ABSPATH . 'wp-admin/includes/upgrade.php';
wp_install('Tileplay', 'admin', 'admin@example.invalid', false, '', '${PASSWORD}');
$author = wp_insert_user(['user_login' => 'author', 'user_pass' => '${PASSWORD}', 'role' => 'author']);
// The editor's welcome guide takes its pictures from wordpress.org.
update_user_meta($author, 'wp_persisted_preferences', ['core/edit-post' => ['welcomeGuide' => false]]);
switch_theme('twentytwentythree');`;

const accepts = (address) => {
  const socket = connect(address);
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
};

/**
 * Starts a new site with the users `admin` and `author`. Resolves to `{ origin, root, php, log, stop }`:
 * `php(code)` runs code inside WordPress and returns what it prints, and `log()` gives PHP's warnings so far.
 */
export async function startSite() {
  installPackages();
  const folder = mkdtempSync(join(tmpdir(), 'tileplay-wordpress-'));
  const [root, data, socket, log] = ['site', 'data', 'socket', 'php.log'].map((name) => join(folder, name));
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const servers = [];

  const run = (command, ...args) => execFileSync(command, args, { encoding: 'utf8', stdio: 'pipe' });
  const php = (code, setUp = '') =>
    run(
      'php',
      '-r',
      `$_SERVER['HTTP_HOST'] = '127.0.0.1:${port}'; ${setUp} require '${root}/wp-load.php'; ${code}`,
    );

  async function startServer(address, command, ...args) {
    const server = spawn(command, args, { stdio: 'ignore' });
    await once(server, 'spawn');
    // MariaDB ignores the Ctrl+C that ends a test run.
    process.once('exit', () => server.kill());
    servers.push([server, once(server, 'exit')]);
    while (!(await accepts(address))) {
      if (server.exitCode !== null || server.signalCode) throw new Error(`${command} ended as it started`);
      await sleep(100);
    }
  }

  async function stop() {
    for (const [server] of servers) server.kill();
    await Promise.all(servers.map(([, exit]) => exit));
    rmSync(folder, { recursive: true });
  }

  try {
    const database = [
      '--no-defaults',
      `--datadir=${data}`,
      `--user=${userInfo().username}`,
      '--innodb-log-file-size=8M',
    ];
    run('mariadb-install-db', ...database, '--auth-root-authentication-method=normal', '--skip-test-db');
    await startServer(socket, '/usr/sbin/mariadbd', ...database, `--socket=${socket}`, '--skip-networking');
    run(
      'mariadb',
      '--no-defaults',
      `--socket=${socket}`,
      '--user=root',
      '--execute=CREATE DATABASE wordpress',
    );

    // Debian links to shared libraries, and to settings in /etc that this site must not use.
    const left = ['./.htaccess', './wp-config.php', './wp-content/languages'].map(
      (path) => `--exclude=${path}`,
    );
    mkdirSync(join(root, 'wp-content/mu-plugins'), { recursive: true });
    run(
      'tar',
      '--create',
      '--dereference',
      `--file=${folder}/site.tar`,
      ...left,
      `--directory=${WORDPRESS}`,
      '.',
    );
    run('tar', '--extract', `--file=${folder}/site.tar`, `--directory=${root}`);
    writeFileSync(join(root, 'wp-content/mu-plugins/offline.php'), OFFLINE);
    writeFileSync(log, '');
    writeFileSync(
      join(root, 'wp-config.php'),
      config({
        DB_NAME: 'wordpress',
        DB_USER: 'root',
        DB_PASSWORD: '',
        DB_HOST: `localhost:${socket}`,
        DB_CHARSET: 'utf8mb4',
        WP_HOME: origin,
        WP_SITEURL: origin,
        WP_HTTP_BLOCK_EXTERNAL: true,
        DISABLE_WP_CRON: true,
        FS_METHOD: 'direct',
        WP_DEBUG: true,
        WP_DEBUG_DISPLAY: false,
        WP_DEBUG_LOG: log,
      }),
    );
    php(INSTALL, "define('WP_INSTALLING', true);");
    await startServer(
      { host: '127.0.0.1', port },
      'php',
      '-d',
      'allow_url_fopen=0',
      '-S',
      `127.0.0.1:${port}`,
      '-t',
      root,
    );
  } catch (error) {
    await stop();
    throw error;
  }
  return { origin, root, php, log: () => readFileSync(log, 'utf8'), stop };
}
