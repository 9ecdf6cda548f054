import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { describe, it } from 'node:test';
import { runInNewContext } from 'node:vm';
import { strFromU8, unzipSync } from 'fflate';
import { installPackages } from './site.js';
import { ZIP } from './support.js';

const COLOURS = ['accent', 'accent-text', 'background', 'text'];
const SLOTTED = ['start', 'game-over', 'link', 'link-text'];

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const zip = unzipSync(readFileSync(ZIP));
const textOf = (name) => strFromU8(zip[`tileplay/${name}`]);
const elements = readJson('custom-elements.json').modules.flatMap(({ declarations }) => declarations);

describe('the zip', () => {
  it('holds PHP that passes its linter', () => {
    installPackages();
    const names = Object.keys(zip).filter((name) => name.endsWith('.php'));
    assert.ok(names.includes('tileplay/tileplay.php'));
    for (const name of names) {
      const { status, stdout, stderr } = spawnSync('php', ['-l'], { input: zip[name] });
      assert.equal(status, 0, `${name}: ${stdout}${stderr}`);
    }
  });

  it('holds every lazy part and the one file, with no trace of source maps', () => {
    const parts = readdirSync('dist').filter((name) => /^tileplay-.*\.js$/.test(name));
    assert.ok(parts.length > 0);
    for (const name of [...parts, 'tileplay.all.js']) {
      assert.equal(
        textOf(`dist/${name}`),
        readFileSync(`dist/${name}`, 'utf8').split('//# sourceMappingURL')[0],
      );
    }
    assert.deepEqual(
      Object.keys(zip).filter((name) => name.endsWith('.map')),
      [],
    );
  });

  it('holds the source of every script, and the files that build them', () => {
    const scripts = Object.keys(zip).flatMap((name) => name.match(/(?<=^tileplay\/)dist\/.*/) ?? []);
    const sources = scripts
      .flatMap((script) => readJson(`${script}.map`).sources)
      .filter((path) => !path.includes('node_modules'))
      .map((path) => posix.join('dist', path));
    assert.ok(sources.includes('src/games/slide/engine/game.ts'));
    for (const path of new Set([...sources, 'rollup.config.mjs', 'tsconfig.json', 'package-lock.json'])) {
      assert.equal(textOf(`source/${path}`), readFileSync(path, 'utf8'), path);
    }
    assert.match(textOf('readme.txt'), /`source` folder/);
  });

  it("is within PHP's default limit for an upload", () => assert.ok(readFileSync(ZIP).length < 2 * 2 ** 20));

  it("has the package's version", () => {
    const { version } = readJson('package.json');
    const versions = [...textOf('tileplay.php').matchAll(/(?:Version: +|VERSION = ')([^\s']+)/g)];
    assert.deepEqual(
      versions.map(([, found]) => found),
      [version, version],
    );
  });

  it('has a readme for the plugin directory, which agrees with the plugin', () => {
    const header = (file, name) =>
      new RegExp(`^(?: \\* )?${name}: +(.+)$`, 'm').exec(textOf(file))?.[1] ??
      assert.fail(`${file} has no ${name}`);
    const [head, summary] = textOf('readme.txt').split('\n\n');
    assert.ok(head.startsWith(`=== ${header('tileplay.php', 'Plugin Name')} ===\n`));
    assert.ok(summary.length <= 150, 'the directory cuts a longer summary short');
    for (const name of ['Requires at least', 'Requires PHP', 'License']) {
      assert.equal(header('readme.txt', name), header('tileplay.php', name));
    }
    const version = header('tileplay.php', 'Version');
    assert.equal(header('readme.txt', 'Stable tag'), version);
    assert.ok(textOf('readme.txt').includes(`== Changelog ==\n\n= ${version} =\n`));
    assert.match(header('readme.txt', 'Tested up to'), /^\d+\.\d$/);
  });

  for (const game of ['slide-puzzle', 'block-drop']) {
    const { gallery, ...texts } = JSON.parse(textOf(`blocks/${game}/block.json`)).attributes;
    const allowed = Object.keys(texts).sort();

    it(`allows the attributes of <${game}>, four texts for its slots, four of its colours, and nothing else`, () => {
      const { attributes, cssProperties } = elements.find((element) => element?.tagName === game);
      // A block keeps `controls`, and the plugin writes that as `data-controls`.
      const names = attributes.map(({ name }) => name).filter((name) => name !== 'data-controls');
      assert.deepEqual(allowed, [...names, ...SLOTTED, ...COLOURS].sort());
      assert.equal(Boolean(gallery), game === 'slide-puzzle');
      for (const colour of COLOURS)
        assert.ok(cssProperties.some(({ name }) => name === `--tileplay-${colour}`));
    });

    it(`has a field in the sidebar, with a label to translate, for each attribute of <${game}>`, () => {
      const tileplayEditor = {};
      runInNewContext(textOf('editor/fields.js'), {
        wp: { i18n: { __: (text, domain) => `${domain}: ${text}` } },
        window: { tileplayEditor },
      });
      const fields = [...tileplayEditor.fields[game]];
      assert.deepEqual(fields.map(({ name }) => name).sort(), allowed);
      for (const { label } of fields) assert.match(label, /^tileplay: \w/);
    });
  }
});
