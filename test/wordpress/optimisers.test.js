import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { transform } from 'esbuild';
import { eventFrom, pluginFilesOf, solveByHints, useBlog } from './support.js';

const SCRIPT_TAG = /<script[^>]* src=['"]([^'"]*plugins\/tileplay[^'"]*)['"][^>]*><\/script>/g;

describe('a site whose scripts are minified, combined, moved and given `integrity`', () => {
  const blog = useBlog();

  /** Shows both games through a stand-in for such an optimiser. */
  async function showOptimised() {
    const link = await blog.publish('[slide-puzzle scramble=2]\n\n[block-drop lang=de]');
    const page = await blog.visitor();
    const textAt = async (url) => (await page.request.get(url)).text();
    const html = await textAt(link);
    const scripts = await Promise.all([...html.matchAll(SCRIPT_TAG)].map(([, src]) => textAt(src)));
    const { code } = await transform([...scripts, 'window.isCombined = true'].join(';'), { minify: true });
    const integrity = `sha384-${createHash('sha384').update(code).digest('base64')}`;
    const tag = `<script src="/cache/all.js" integrity="${integrity}" defer></script>`;
    await page.route('/cache/*', (route) => route.fulfill({ status: 404 }));
    await page.route('/cache/all.js', (route) =>
      route.fulfill({ contentType: 'text/javascript', body: code }),
    );
    await page.route(link, (route) =>
      route.fulfill({ contentType: 'text/html', body: html.replace(SCRIPT_TAG, '') + tag }),
    );
    await page.goto(link);
    assert.equal(await page.evaluate(() => window.isCombined), true);
    return page;
  }

  async function assertAllWorks() {
    const page = await showOptimised();
    assert.equal((await solveByHints(page.locator('slide-puzzle'))).moves, 2);
    await page.locator('block-drop').getByRole('button', { name: 'Einstellungen' }).waitFor();
    assert.deepEqual(await pluginFilesOf(page), []);
  }

  async function setOneFile(isOn) {
    await blog.admin.goto('/wp-admin/options-media.php');
    await blog.admin.getByLabel('Always load the games as one file').setChecked(isOn);
    await blog.admin.getByRole('button', { name: 'Save Changes' }).click();
    await blog.admin.getByText('Settings saved.').waitFor();
  }

  it('has hints and languages with the setting on, and loses them with it off', async () => {
    await setOneFile(true);
    await assertAllWorks();
    await setOneFile(false);
    const puzzle = (await showOptimised()).locator('slide-puzzle');
    const error = await eventFrom(puzzle, 'game-error', () => puzzle.evaluate((element) => element.hint()));
    assert.equal(error.code, 'load');
  });

  it('needs no setting where a known optimiser is active', async () => {
    const folder = `${blog.site.root}/wp-content/plugins/autoptimize`;
    mkdirSync(folder);
    writeFileSync(`${folder}/stand-in.php`, '<?php /* Plugin Name: Stand-in */');
    blog.site.php(
      `require_once ABSPATH . 'wp-admin/includes/plugin.php'; activate_plugin('autoptimize/stand-in.php');`,
    );
    await assertAllWorks();
    await blog.admin.goto('/wp-admin/options-media.php');
    await blog.admin.getByText('already load as one file, since this site uses autoptimize').waitFor();
  });
});
