import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { runInNewContext } from 'node:vm';
import { strFromU8, unzipSync } from 'fflate';
import { installPackages } from './site.js';
import { ZIP } from './support.js';

const COLOURS = ['accent', 'accent-text', 'background', 'text'];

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

  it('holds every lazy part', () => {
    const parts = readdirSync('dist').filter((name) => /^tileplay-.*\.js$/.test(name));
    assert.ok(parts.length > 0);
    for (const name of parts) assert.equal(textOf(`dist/${name}`), readFileSync(`dist/${name}`, 'utf8'));
  });

  it("has the package's version", () => {
    const { version } = readJson('package.json');
    const versions = [...textOf('tileplay.php').matchAll(/(?:Version: +|VERSION = ')([^\s']+)/g)];
    assert.deepEqual(
      versions.map(([, found]) => found),
      [version, version],
    );
  });

  for (const game of ['slide-puzzle', 'block-drop']) {
    const allowed = Object.keys(JSON.parse(textOf(`blocks/${game}/block.json`)).attributes).sort();

    it(`allows the attributes of <${game}>, four of its colours, and nothing else`, () => {
      const { attributes, cssProperties } = elements.find((element) => element?.tagName === game);
      assert.deepEqual(allowed, [...attributes.map(({ name }) => name), ...COLOURS].sort());
      for (const colour of COLOURS)
        assert.ok(cssProperties.some(({ name }) => name === `--tileplay-${colour}`));
    });

    it(`has a field in the sidebar for each attribute of <${game}>`, () => {
      const tileplayEditor = {};
      runInNewContext(textOf('editor/fields.js'), {
        wp: { i18n: { __: String } },
        window: { tileplayEditor },
      });
      const groups = [tileplayEditor.colours, ...Object.values(tileplayEditor.fields[game])];
      // The media library stands for `src`.
      assert.deepEqual(
        groups.flatMap(Object.keys).sort(),
        allowed.filter((name) => name !== 'src'),
      );
    });
  }
});
