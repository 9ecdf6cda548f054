// Unpacks the WordPress of Debian's unstable suite, and prints its folder for WORDPRESS_PATH. It installs nothing,
// and apt keeps that suite's lists apart from the machine's own.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';

const FOLDER = resolve('build/newest-wordpress');
const KEYS = '/usr/share/keyrings/debian-archive-keyring.gpg';
/** WordPress, the tests' block theme, and the libraries to which Debian's package links. */
const PACKAGES = [
  'wordpress',
  'wordpress-theme-twentytwentythree',
  'libjs-cropper',
  'libjs-jquery-ui',
  'libjs-lodash',
  'libjs-underscore',
  'libphp-phpmailer',
  'php-getid3',
];

const run = (command, ...args) =>
  execFileSync(command, args, { cwd: FOLDER, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });

rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(`${FOLDER}/lists/partial`, { recursive: true });

const [mirror] = run('apt-get', 'indextargets', '--format', '$(REPO_URI)', 'Label: Debian').split('\n');
if (!mirror) throw new Error('apt knows no Debian mirror. Run: sudo apt-get update');
writeFileSync(`${FOLDER}/sources.list`, `deb [signed-by=${KEYS}] ${mirror} unstable main\n`);

const apart = [
  `Dir::Etc::SourceList=${FOLDER}/sources.list`,
  'Dir::Etc::SourceParts=-',
  `Dir::State::Lists=${FOLDER}/lists`,
  `Dir::Cache=${FOLDER}`,
].flatMap((option) => ['--option', option]);
run('apt-get', ...apart, '--error-on=any', 'update');
run('apt-get', ...apart, 'download', ...PACKAGES.map((name) => `${name}/unstable`));
for (const file of readdirSync(FOLDER).filter((name) => name.endsWith('.deb'))) {
  console.error(`Unpacking ${file}`);
  run('dpkg-deb', '--extract', file, '.');
}
console.log(`${FOLDER}/usr/share/wordpress`);
