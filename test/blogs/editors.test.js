// The builder's outputs after an editor, a minifier or WordPress has worked on them.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import htmlnano from 'htmlnano';
import { serve } from '../support/server.js';
import { startSite } from '../wordpress/site.js';
import { REWARD } from './manual.js';
import { inTheme, playPost, useBuilder } from './posts.js';

const PACKED = ['no-hosting', 'packed'];
const ALL = [...PACKED, 'html', 'iframe', 'quiz'];

const TINYMCE_SETTINGS = {
  'that takes every tag': { valid_elements: '*[*]' },
  'that keeps scripts, but no style, template or unknown tag': { extended_valid_elements: 'script[*]' },
};

const EDITOR_PAGE = '<!doctype html><script src="/tinymce/tinymce.min.js"></script><textarea></textarea>';

describe('a post', () => {
  const built = useBuilder();
  let blog;
  before(async () => {
    const folders = {
      '/tileplay/': built.files,
      '/tinymce/': join(import.meta.dirname, 'node_modules/tinymce'),
    };
    blog = await serve({ folders, pages: { '/editor': EDITOR_PAGE } });
  });
  after(() => blog.close());

  const postWith = (name) =>
    `<p>Before the game.</p>\n${built.snippets[name]}\n${REWARD}\n<p>After the game.</p>`;

  function visit(html) {
    blog.pages['/post'] = html;
    return built.site.open(`${blog.origin}/post`, { reducedMotion: 'reduce' });
  }

  for (const [kind, settings] of Object.entries(TINYMCE_SETTINGS)) {
    describe(`in a TinyMCE ${kind}`, () => {
      async function openEditor() {
        const page = await built.site.open(`${blog.origin}/editor`);
        await page.evaluate(
          async (settings) =>
            void (await window.tinymce.init({ selector: 'textarea', license_key: 'gpl', ...settings })),
          settings,
        );
        return {
          page,
          load: (html) => page.evaluate((html) => void window.tinymce.activeEditor.setContent(html), html),
          save: () => page.evaluate(() => window.tinymce.activeEditor.getContent()),
        };
      }

      for (const name of PACKED) {
        it(`is saved twice, and won: ${name}`, async () => {
          const { load, save } = await openEditor();
          await load(postWith(name));
          await load(await save());
          await playPost(await visit(inTheme(await save())), name);
        });
      }

      it('keeps what the author types right after the game', async () => {
        const { page, load, save } = await openEditor();
        await load(built.snippets.packed);
        await page
          .frameLocator('iframe')
          .locator('p')
          .first()
          .click({ position: { x: 600, y: 8 } });
        await page.keyboard.type('Good luck!\nMore text.');
        const post = await visit(inTheme(await save()));
        await post.locator('slide-puzzle [part~=board]').waitFor();
        for (const text of ['Good luck!', 'More text.']) assert.ok(await post.getByText(text).isVisible());
      });
    });
  }

  for (const preset of ['safe', 'max']) {
    for (const name of ALL) {
      it(`is won after htmlnano's ${preset} preset: ${name}`, async () => {
        const { html } = await htmlnano.process(
          inTheme(postWith(name)),
          { removeUnusedCss: false },
          htmlnano.presets[preset],
        );
        await playPost(await visit(html), name);
      });
    }
  }

  describe('in WordPress', () => {
    let wordpress;
    before(async () => (wordpress = await startSite()));
    after(() => wordpress?.stop());

    /** Saves a post as that user, and returns it as the filters show it. */
    function publish(content, user) {
      const file = join(built.site.downloads, 'post.html');
      writeFileSync(file, content);
      return wordpress.php(`
        wp_set_current_user(get_user_by('login', '${user}')->ID);
        $id = wp_insert_post(wp_slash(['post_content' => file_get_contents('${file}'), 'post_status' => 'publish']));
        echo apply_filters('the_content', get_post($id)->post_content);`);
    }

    for (const name of ALL) {
      it(`is won from an administrator's Custom HTML block: ${name}`, async () => {
        const content = publish(`<!-- wp:html -->\n${postWith(name)}\n<!-- /wp:html -->`, 'admin');
        await playPost(await visit(inTheme(content)), name);
      });
    }

    for (const name of PACKED) {
      it(`is won from an administrator's classic editor: ${name}`, async () => {
        await playPost(await visit(inTheme(publish(postWith(name), 'admin'))), name);
      });
    }

    it('shows an Author’s script as text, which the builder warns of', async () => {
      const post = await visit(inTheme(publish(postWith('no-hosting'), 'author')));
      assert.match(await post.locator('body').innerText(), /async function/);
      const builder = await built.site.open('builder.html#format=inline');
      const warning = builder.getByText('your post would show the code as text');
      assert.equal(await warning.getByRole('link').getAttribute('href'), 'tileplay-wordpress.zip');
    });
  });
});
