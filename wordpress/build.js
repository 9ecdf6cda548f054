// Packs the plugin, its generated files and the built scripts into the zip that WordPress installs.
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { generateFiles } from './generate.js';

const PLUGIN = 'wordpress/tileplay';

const written = readdirSync(PLUGIN, { recursive: true })
  .map((name) => name.replaceAll('\\', '/'))
  .filter((name) => statSync(`${PLUGIN}/${name}`).isFile())
  .map((name) => [name, readFileSync(`${PLUGIN}/${name}`)]);

// Source maps would be most of the zip, so they stay out, and with them the comments that point to them.
const scripts = readdirSync('dist')
  .filter((name) => name.endsWith('.js') && !['tileplay.js', 'embed.js'].includes(name))
  .map((name) => `dist/${name}`)
  .map((path) => [path, readFileSync(path, 'utf8').replace(/^\/\/# sourceMappingURL=.*\n?/m, '')]);

const files = {
  ...Object.fromEntries([...written, ...scripts]),
  ...(await generateFiles()),
  LICENSE: readFileSync('dist/LICENSE.txt'),
};
const entries = Object.entries(files).map(([name, content]) => [`tileplay/${name}`, Buffer.from(content)]);

mkdirSync('build', { recursive: true });
writeFileSync('build/tileplay-wordpress.zip', zipSync(Object.fromEntries(entries)));
