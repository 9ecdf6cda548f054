// Packs the plugin and the built scripts into the zip that WordPress installs.
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { zipSync } from 'fflate';

const PLUGIN = 'wordpress/tileplay';

const pluginFiles = readdirSync(PLUGIN, { recursive: true })
  .map((name) => name.replaceAll('\\', '/'))
  .filter((name) => statSync(`${PLUGIN}/${name}`).isFile())
  .map((name) => [name, `${PLUGIN}/${name}`]);

// A page loads the script of each game that it shows, and never one that holds both.
const scripts = readdirSync('dist')
  .filter((name) => name.endsWith('.js') && !['tileplay.js', 'tileplay.all.js', 'embed.js'].includes(name))
  .map((name) => [`dist/${name}`, `dist/${name}`]);

const entries = [...pluginFiles, ...scripts, ['LICENSE', 'dist/LICENSE.txt']].map(([name, source]) => [
  `tileplay/${name}`,
  readFileSync(source),
]);

mkdirSync('build', { recursive: true });
writeFileSync('build/tileplay-wordpress.zip', zipSync(Object.fromEntries(entries)));
