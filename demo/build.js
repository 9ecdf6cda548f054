// Leaves the demo in site/, with relative addresses only, so that any host serves it from any folder.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { zipSync } from 'fflate';

/** Each page's title, and the folder of its script and styles. */
const PAGES = {
  'index.html': ['Two small games for any page', 'play'],
  'builder.html': ['Snippet builder', 'builder'],
  'skins.html': ['Skins', 'skins'],
  'challenge.html': ['A shared game', 'challenge'],
};

const read = (file) => readFileSync(file, 'utf8');

rmSync('site', { recursive: true, force: true });

for (const [file, [title, folder]] of Object.entries(PAGES)) {
  const fields = { title, folder, main: read(`demo/pages/${file}`) };
  cpSync(`demo/${folder}`, `site/${folder}`, { recursive: true });
  writeFileSync(
    `site/${file}`,
    read('demo/layout.html')
      .replace(`href="${file}" class="tab"`, '$& aria-current="page"')
      .replace(/{{(\w+)}}/g, (_field, name) => fields[name]),
  );
}
cpSync('demo/shared', 'site/shared', { recursive: true });
buildSync({
  entryPoints: ['demo/challenge/engine.js'],
  outdir: 'site/challenge',
  bundle: true,
  format: 'esm',
  minify: true,
});

// What a site copies: the browser files, and the pictures that the builder offers.
const browserFiles = readdirSync('dist').filter((name) => name !== 'esm');
const files = Object.fromEntries([
  ...browserFiles.map((name) => [`tileplay/${name}`, `dist/${name}`]),
  ...readdirSync('demo/pictures').map((name) => [`tileplay/pictures/${name}`, `demo/pictures/${name}`]),
]);
for (const [to, from] of Object.entries(files)) cpSync(from, `site/${to}`);
cpSync('build/tileplay-wordpress.zip', 'site/tileplay-wordpress.zip');
writeFileSync(
  'site/tileplay.zip',
  zipSync(Object.fromEntries(Object.entries(files).map(([to, from]) => [to, readFileSync(from)]))),
);
writeFileSync(
  'site/builder/parts.json',
  JSON.stringify(browserFiles.filter((name) => name.startsWith('tileplay-'))),
);
