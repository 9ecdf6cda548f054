import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { after, afterEach, before } from 'node:test';
import { launchBrowser } from '../support/browser.js';
import { PASSWORD, startSite } from './site.js';

export const ZIP = 'build/tileplay-wordpress.zip';

const CLASSIC_THEME = `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<?php wp_head(); ?><body><?php while (have_posts()) { the_post(); the_content(); } wp_footer();`;

/** Adds the theme `classic`, which is not made of blocks. */
function addClassicTheme({ root }) {
  const theme = `${root}/wp-content/themes/classic`;
  mkdirSync(theme);
  writeFileSync(`${theme}/style.css`, '/* Theme Name: Classic */');
  writeFileSync(`${theme}/index.php`, CLASSIC_THEME);
}

/** Makes a post or an attachment through the REST API, as the editor does, and resolves to it. */
async function create({ request }, route, body) {
  const nonce = await (await request.get('/wp-admin/admin-ajax.php?action=rest-nonce')).text();
  const response = await request.post(`/?rest_route=/wp/v2/${route}`, {
    headers: { 'X-WP-Nonce': nonce },
    ...body,
  });
  assert.equal(response.status(), 201, await response.text());
  return response.json();
}

/**
 * Gives the enclosing suite a site on which the administrator has uploaded the zip. A test fails if a page throws or
 * asks another host for anything, or if the plugin makes PHP complain.
 */
export function useBlog() {
  let browser;
  let faults = [];
  const visitors = [];

  async function newPage(options) {
    const context = await browser.newContext({ baseURL: blog.site.origin, ...options });
    context.setDefaultTimeout(90_000);
    context.on('weberror', (error) => faults.push(error.error().stack || String(error.error())));
    await context.route(
      (url) => url.origin !== blog.site.origin,
      (route) => {
        faults.push(`asked for ${route.request().url()}`);
        return route.abort();
      },
    );
    return context.newPage();
  }

  async function logIn(user) {
    // The newest WordPress animates between its admin pages, and a transition that is cut short throws.
    const page = await newPage({ viewport: { width: 1280, height: 1000 }, reducedMotion: 'reduce' });
    await page.request.post('/wp-login.php', { form: { log: user, pwd: PASSWORD }, maxRedirects: 0 });
    return page;
  }

  const blog = {
    /** Publishes a post, and resolves to its address. */
    async publish(content, user = blog.author) {
      return (await create(user, 'posts', { data: { title: 'A game', status: 'publish', content } })).link;
    },

    /** Adds a picture to the media library, and resolves to the REST API's account of it. */
    upload: (file, fields) => create(blog.author, 'media', { multipart: { file, ...fields } }),

    /** A new visitor's blank page, closed after the test. Takes Playwright's context options. */
    async visitor(options) {
      visitors.push(await newPage(options));
      return visitors.at(-1);
    },

    /** Publishes the content and resolves to a visitor's page that shows it. */
    async show(content, user) {
      const page = await blog.visitor();
      await page.goto(await blog.publish(content, user));
      return page;
    },
  };

  before(async () => {
    blog.site = await startSite();
    addClassicTheme(blog.site);
    browser = await launchBrowser();
    blog.author = await logIn('author');
    const admin = (blog.admin = await logIn('admin'));
    await admin.goto('/wp-admin/plugin-install.php?tab=upload');
    await admin.getByLabel('Plugin zip file').setInputFiles(ZIP);
    await admin.getByRole('button', { name: 'Install Now' }).click();
    await admin.getByRole('link', { name: 'Activate Plugin' }).click();
    await admin.getByText('Plugin activated.').waitFor();
    await admin.goto('about:blank');
  });

  afterEach(async () => {
    for (const page of visitors.splice(0)) await page.context().close();
    const complaints = blog.site.log().match(/^.*(plugins\/tileplay|called <strong>incorrectly).*$/gm) ?? [];
    const found = [...faults, ...complaints];
    faults = [];
    assert.deepEqual(found, []);
  });

  after(async () => {
    await browser?.close();
    await blog.site?.stop();
  });

  return blog;
}

/** A block as the editor saves it. */
export function toBlock(game, attributes, message = '') {
  const paragraph = `<!-- wp:paragraph -->\n<p>${message}</p>\n<!-- /wp:paragraph -->`;
  return `<!-- wp:tileplay/${game} ${JSON.stringify(attributes)} -->\n${paragraph}\n<!-- /wp:tileplay/${game} -->`;
}

/** The attributes of each game on the page, apart from `style`. */
export const attributesOn = (page) =>
  page
    .locator('slide-puzzle, block-drop')
    .evaluateAll((games) =>
      games.map((game) =>
        Object.fromEntries(
          [...game.attributes].filter(({ name }) => name !== 'style').map(({ name, value }) => [name, value]),
        ),
      ),
    );

/** Resolves to the `detail` of the first such event that the action causes. */
export async function eventFrom(game, type, action) {
  await game.evaluate((element, type) => {
    window.heard = undefined;
    element.addEventListener(type, ({ detail }) => (window.heard ??= detail));
  }, type);
  await action();
  return (await game.page().waitForFunction(() => window.heard)).jsonValue();
}

/** Asks for hints, which come from a lazy part, and clicks the tiles that they name. Resolves to the `win`. */
export const solveByHints = (puzzle) =>
  eventFrom(puzzle, 'win', async () => {
    for (let tile; (tile = await puzzle.evaluate((element) => element.hint()));) {
      const cell = await puzzle.evaluate(({ state }, tile) => state.tiles.indexOf(tile), tile);
      await puzzle.getByRole('gridcell').nth(cell).click();
    }
  });

/** With these options, dropping the first piece clears a line. */
export const ONE_DROP = { rules: 'modern', size: '10x20', board: '###....###', pieces: 'I', goal: '1 lines' };

/** Starts the game and drops its first piece, and resolves to the `lines-cleared`. */
export const dropOnce = (game) =>
  eventFrom(game, 'lines-cleared', async () => {
    await game.getByRole('button', { name: 'Start', exact: true }).click();
    await game.page().keyboard.press('Space');
  });

/** A picture to upload, as Playwright takes a file. */
export function picture(site, name = 'rings') {
  const drawing = `
    $image = imagecreatetruecolor(1600, 1200);
    foreach (range(17, 1) as $ring) {
      $colour = imagecolorallocate($image, 255 - 13 * $ring, 200 - 8 * $ring, 60 + 6 * $ring);
      imagefilledellipse($image, ${name.length * 120}, 450, 150 * $ring, 150 * $ring, $colour);
    }
    ob_start();
    imagepng($image);
    echo base64_encode(ob_get_clean());`;
  return { name: `${name}.png`, mimeType: 'image/png', buffer: Buffer.from(site.php(drawing), 'base64') };
}

/** The addresses of the plugin's files that a page has loaded, from the plugin's folder on. */
export const pluginFilesOf = (page) =>
  page.evaluate(() =>
    performance.getEntriesByType('resource').flatMap(({ name }) => name.split('/plugins/tileplay/').slice(1)),
  );

/** Saves a screenshot in build/screenshots, for a person to look at. */
export const photograph = (page, name) =>
  page.screenshot({ path: `build/screenshots/wordpress-${name}.png`, animations: 'disabled' });
