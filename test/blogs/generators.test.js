// The builder's outputs in posts that the real generators build.
import assert from 'node:assert/strict';
import { cpSync, mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { aptInstall } from '../../scripts/apt.js';
import { requestsOf } from '../demo/support.js';
import { run } from '../package/consumer.js';
import { serve } from '../support/server.js';
import { GENERATORS } from './generators.js';
import { placeFor, wantsLazy } from './manual.js';
import { crowdedPost, playCrowdedPost, playPost, postWith, useBuilder } from './posts.js';

const OUTPUTS = ['no-hosting', 'html', 'packed', 'iframe', 'quiz'];

aptInstall('jekyll', 'hugo');
Object.assign(process.env, { ASTRO_TELEMETRY_DISABLED: '1', ASTRO_DISABLE_UPDATE_CHECK: 'true' });

describe('a post', () => {
  const built = useBuilder();

  // A copy above the sites, and not a link: Astro can't load components from a far part of the disk.
  before(() => {
    const packages = join(import.meta.dirname, 'node_modules');
    cpSync(packages, join(built.site.downloads, 'node_modules'), { recursive: true, verbatimSymlinks: true });
  });

  /** Resolves to the folder of the finished site. */
  async function generate({ program, files, post, command, output, swapsPages, takesOneScript }) {
    const snippets = { ...built.snippets, ...(wantsLazy(program) && { html: built.snippets.lazy }) };
    const posts = {
      ...Object.fromEntries(OUTPUTS.map((name) => [name, postWith(snippets[name])])),
      far: postWith(`<div style="height: 9000px"></div>\n\n${snippets.html}`),
      ...(!takesOneScript && { crowded: crowdedPost(built.snippets) }),
      ...(swapsPages && { index: OUTPUTS.map((name) => `- [${name}](/${name}/)`).join('\n') }),
    };
    const root = mkdtempSync(join(built.site.downloads, 'site-'));
    const sources = [
      ['package.json', '{ "type": "module" }'],
      ...Object.entries(files),
      ...Object.entries(posts).map(([name, text]) => post(name, text)),
    ];
    for (const [path, text] of sources) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), text);
    }
    cpSync(built.files, join(root, placeFor(program), 'tileplay'), { recursive: true });
    await run(root, ...command);
    return join(root, output);
  }

  for (const [title, generator] of Object.entries(GENERATORS)) {
    describe(`in ${title}`, () => {
      let blog;
      before(async () => (blog = await serve({ folders: { '/': await generate(generator) } })));
      after(() => blog?.close());
      const visit = (path) => built.site.open(blog.origin + path, { reducedMotion: 'reduce' });

      for (const name of OUTPUTS) {
        it(`is won: ${name}`, async () => playPost(await visit(`/${name}/`), name));
      }

      if (title === 'VitePress') {
        it('fetches only the lazy script until the game is near', async () => {
          const page = await visit('/far/');
          await page.waitForLoadState('networkidle');
          const fetched = (await requestsOf(page)).filter((address) => address.includes('/tileplay/'));
          assert.deepEqual(fetched, [`${blog.origin}/tileplay/tileplay.lazy.js`]);
          await page.locator('slide-puzzle').scrollIntoViewIfNeeded();
          await playPost(page, 'html');
        });
      }

      if (!generator.takesOneScript) {
        it('holds several games', async () => playCrowdedPost(await visit('/crowded/')));
      }

      for (const name of generator.swapsPages ? ['no-hosting', 'html', 'packed'] : []) {
        it(`is won after the site has swapped it in, out and in again: ${name}`, async () => {
          const page = await visit('/');
          await page.waitForLoadState('networkidle');
          await page.evaluate(() => (window.isSameDocument = true));
          const link = page.getByRole('link', { name, exact: true });
          for (const comeBack of [() => link.click(), () => page.goBack()]) {
            await comeBack();
            await playPost(page, name);
            await page.getByRole('link', { name: 'Home', exact: true }).click();
            await link.waitFor();
          }
          assert.ok(await page.evaluate(() => window.isSameDocument));
        });
      }
    });
  }
});
