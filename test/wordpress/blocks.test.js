import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { GALLERY, JOBS, prepare } from './jobs.js';
import {
  attributesOn,
  dropOnce,
  ONE_DROP,
  photograph,
  picture,
  solveByHints,
  toBlock,
  useBlog,
} from './support.js';

const ALT = 'Rings & "things" <b> &amp;';

/** Every attribute that the first release's blocks had. */
const SHARED = {
  seed: 'R&amp;D',
  daily: 'on',
  sound: 'on',
  controls: '-share',
  persist: 'mine',
  theme: 'dark',
  lang: 'de',
};
const RELEASED = {
  'slide-puzzle': {
    size: '3',
    board: '1 2 3/4 5 6/7 0 8',
    scramble: '2',
    src: '/a.png',
    alt: 'A',
    numbers: 'on',
    reach: 'line',
    arrows: 'gap',
    ...SHARED,
  },
  'block-drop': {
    ...ONE_DROP,
    level: '2',
    gravity: 'off',
    ghost: 'off',
    das: '100',
    arr: '0',
    autoplay: 'on',
    ...SHARED,
  },
};
const COLOURS = { accent: '#b4432b', 'accent-text': '#ffffff', background: '#202020', text: '#eeeeee' };

describe('an Author in the block editor', () => {
  const blog = useBlog();

  const sidebar = () => blog.author.getByRole('region', { name: 'Editor settings' });
  const fill = (label, value) => sidebar().getByLabel(label, { exact: true }).fill(value);
  const press = (name, within = blog.author) => within.getByRole('button', { name, exact: true }).click();

  /** Where the post is edited: an iframe in recent versions, and in 6.1 only for a tablet's preview. */
  async function findCanvas() {
    await blog.author.locator('iframe[name=editor-canvas], .editor-styles-wrapper').first().waitFor();
    const [iframe] = await blog.author.locator('iframe[name=editor-canvas]').elementHandles();
    return iframe?.contentFrame() ?? blog.author;
  }

  async function startPostWith(block) {
    const editor = blog.author;
    const topBar = editor.getByRole('region', { name: 'Editor top bar' });
    const inserter = topBar.getByRole('button', { name: /block inserter/i });
    await editor.goto('/wp-admin/post-new.php');
    await (await findCanvas()).getByRole('textbox', { name: 'Add title' }).fill(block);
    await inserter.click();
    await editor.getByRole('searchbox').fill(block);
    await editor.getByRole('option', { name: block }).click();
    await inserter.click();
    // In a window this narrow, the inserter may have taken the sidebar's place.
    const settings = topBar.getByRole('button', { name: 'Settings', exact: true });
    if ((await settings.getAttribute('aria-pressed')) !== 'true') await settings.click();
    return editor;
  }

  async function writeMessage(canvas, text) {
    await canvas.locator('.tileplay-message').getByRole('document').click();
    await blog.author.keyboard.type(text);
  }

  async function publishAndVisit(beforeVisit) {
    await press('Publish');
    const panel = blog.author.getByRole('region', { name: 'Editor publish' });
    await press('Publish', panel);
    const link = await panel.getByRole('link', { name: 'View Post' }).getAttribute('href');
    const page = await blog.visitor();
    await beforeVisit?.(page);
    await page.goto(link);
    return page;
  }

  const previewHas = (canvas, game, columns) =>
    canvas.waitForFunction(
      ([game, columns]) => document.querySelector(game)?.state?.columns === columns,
      [game, columns],
    );

  it('makes a picture puzzle that a visitor wins', async () => {
    const editor = await startPostWith('Sliding puzzle');
    const canvas = await findCanvas();
    await previewHas(canvas, 'slide-puzzle', 4);
    await fill('Size', 'huge');
    const complaint = canvas.locator('.wp-block-tileplay-slide-puzzle').getByText('size="huge"');
    await complaint.waitFor();
    await fill('Size', '3');
    await previewHas(canvas, 'slide-puzzle', 3);
    await complaint.waitFor({ state: 'detached' });
    await fill('Moves from solved', '3');

    await press('Choose picture');
    const library = editor.getByRole('dialog');
    await library.locator('input[type=file]').setInputFiles(picture(blog.site));
    await library.getByLabel('Alt Text').waitFor();
    await press('Select', library);
    await canvas.locator('slide-puzzle').getByLabel('Peek').waitFor();
    await fill('Description of the picture', ALT);

    await press('Accent', sidebar());
    await editor.getByLabel(/^(Color: )?Secondary$/).click();
    await editor.keyboard.press('Escape');
    await photograph(editor, 'editor');
    await writeMessage(canvas, 'The code is 1234');

    const page = await publishAndVisit();
    const puzzle = page.locator('slide-puzzle');
    const src = await canvas.locator('slide-puzzle').getAttribute('src');
    assert.match(src, /uploads\/.*rings-1024x768\.png$/);
    assert.deepEqual(await attributesOn(page), [{ size: '3', scramble: '3', src, alt: ALT }]);
    assert.match(await puzzle.getAttribute('style'), /--tileplay-accent:#345C00/);
    assert.equal(await page.getByText('The code is 1234').isVisible(), false);
    await puzzle.getByLabel('Peek').waitFor();
    await photograph(page, 'published');
    assert.equal((await solveByHints(puzzle)).moves, 3);
    await page.getByText('The code is 1234').waitFor();

    await editor.reload();
    const reloaded = await findCanvas();
    await reloaded.locator('.tileplay-preview').click();
    assert.equal(await sidebar().getByLabel('Description of the picture').inputValue(), ALT);
    assert.equal(
      await reloaded.locator('.tileplay-message').getByRole('document').textContent(),
      'The code is 1234',
    );
  });

  it('makes a block drop, previewed in an iframe, in which a visitor clears a line', async () => {
    const editor = await startPostWith('Block drop');
    await press(/^(Preview|View)$/);
    await editor.getByRole('menu').getByText('Tablet', { exact: true }).click();
    await editor.keyboard.press('Escape');
    await editor.locator('iframe[name=editor-canvas]').waitFor();
    const canvas = await findCanvas();
    await previewHas(canvas, 'block-drop', 14);

    await canvas.locator('.tileplay-preview').click();
    await sidebar().getByLabel('Rules', { exact: true }).selectOption('Modern');
    await fill('Goal', ONE_DROP.goal);
    await fill('Size', ONE_DROP.size);
    await press('More options', sidebar());
    await fill('Starting stack', ONE_DROP.board);
    await fill('First pieces', ONE_DROP.pieces);
    await fill('Save progress as', 'mine');
    await sidebar().getByLabel('Pieces fall by themselves').uncheck();
    await previewHas(canvas, 'block-drop', 10);
    assert.equal(await canvas.locator('block-drop').getAttribute('persist'), null);
    assert.equal(
      await canvas.locator('.tileplay-message').evaluate((box) => getComputedStyle(box).borderStyle),
      'dashed',
    );
    await photograph(editor, 'editor-iframe');

    const page = await publishAndVisit();
    assert.deepEqual(await attributesOn(page), [{ ...ONE_DROP, gravity: 'off', persist: 'mine' }]);
    assert.equal(await page.locator('[slot=win]').count(), 0);
    assert.equal((await dropOnce(page.locator('block-drop'))).count, 1);
  });

  it("makes the recipes' promotion", async () => {
    const editor = await startPostWith('Sliding puzzle');
    await fill('Address of the picture', '/pictures/bicycle.jpg');
    await fill('Shape', '16:9');
    await fill('Size', '3');
    await fill('Moves from solved', '14');
    await fill('Limit', '60 seconds, 40 moves');
    await sidebar().getByLabel('Hide the tiles until').check();
    await fill('Text on the start panel', 'One code per person.');
    await press('Loss message and link', sidebar());
    await fill('Message after a loss', 'So close!');
    await fill('Link on the result', '/shop/bicycle');
    await fill('Text of the link', 'Shop now');
    await photograph(editor, 'editor-promotion');
    await writeMessage(await findCanvas(), 'Take 10% off with the code RIDE10.');
    await JOBS.promotion((await publishAndVisit(prepare)).locator('slide-puzzle'));
  });

  it("makes the recipes' gallery from the media library", async () => {
    for (const [name, caption] of Object.entries(GALLERY)) {
      await blog.upload(picture(blog.site, name), { caption: name === 'pond' ? 'To be changed' : caption });
    }
    const editor = await startPostWith('Sliding puzzle');
    await press('Gallery', sidebar());
    const library = editor.getByRole('dialog');
    await library.getByRole('tab', { name: 'Media Library' }).click();
    for (const name of Object.keys(GALLERY)) await library.getByRole('checkbox', { name }).click();
    await press('Create a new gallery', library);
    await press('Insert gallery', library);
    const level = (number) => sidebar().getByRole('group', { name: `Picture ${number}` });
    await level(2).getByLabel('Caption').fill(GALLERY.pond);
    for (const [index, size] of ['3', '4x3', '4'].entries())
      await level(index + 1)
        .getByLabel('Size')
        .fill(size);

    // A second visit to the library keeps what was typed.
    await press('Edit gallery', sidebar());
    await library.locator('.attachment').nth(2).waitFor();
    await press('Update gallery', library);
    const canvas = await findCanvas();
    await previewHas(canvas, 'slide-puzzle', 3);
    await canvas.locator('slide-puzzle').getByLabel('Peek').waitFor();
    await photograph(editor, 'editor-gallery');
    await writeMessage(canvas, 'You have seen them all.');

    let asked;
    const page = await publishAndVisit(async (page) => (asked = await prepare(page)));
    await JOBS.gallery(page.locator('slide-puzzle'), page.url(), asked);
  });

  it('gives the pictures of a daily game their days', async () => {
    // WordPress's own scripts fail under a fake clock, so one day is past and the other is far ahead.
    const days = { wednesday: '2025-04-09', thursday: '2099-04-09' };
    for (const name in days) await blog.upload(picture(blog.site, name));
    const editor = await startPostWith('Sliding puzzle');
    await press('Gallery', sidebar());
    const library = editor.getByRole('dialog');
    await library.getByRole('tab', { name: 'Media Library' }).click();
    for (const name in days) await library.getByRole('checkbox', { name }).click();
    await press('Create a new gallery', library);
    await press('Insert gallery', library);
    await press('Daily game', sidebar());
    await sidebar().getByLabel('One game a day').check();
    for (const [index, day] of Object.values(days).entries())
      await sidebar().getByLabel('Day', { exact: true }).nth(index).fill(day);

    const asked = new Set();
    const page = await publishAndVisit((page) => {
      page.on('request', (request) => asked.add(/uploads\/.*\/(\w+day)/.exec(request.url())?.[1]));
    });
    const puzzle = page.locator('slide-puzzle');
    await puzzle.getByLabel('Peek').waitFor();
    const dates = JSON.parse(await puzzle.getAttribute('pictures')).map(({ date }) => date);
    assert.deepEqual([dates, [...asked].filter(Boolean)], [Object.values(days), ['wednesday']]);
  });

  it("makes the recipes' block drop for a brand from the media library", async () => {
    const fruit = ['orange', 'pear', 'cherries', 'grapes'];
    for (const name of [...fruit, 'orchard']) await blog.upload(picture(blog.site, name));
    const editor = await startPostWith('Block drop');
    const library = editor.getByRole('dialog').filter({ visible: true });
    for (const [chooser, names] of [
      ['Choose pictures for the blocks', fruit],
      ['Choose a backdrop', ['orchard']],
    ]) {
      await press(chooser, sidebar());
      await library.getByRole('tab', { name: 'Media Library' }).click();
      for (const name of names) await library.getByRole('checkbox', { name }).click();
      await press('Select', library);
    }
    await sidebar().getByLabel('Rules', { exact: true }).selectOption('Modern');
    await fill('Size', '8x12');
    await fill('Goal', '10 lines');
    await fill('Limit', '90 seconds');
    await fill('Text on the start panel', 'Win a free bottle.');
    await press('Loss message and link', sidebar());
    await fill('Message after a loss', 'Nearly! Have another go.');
    const canvas = await findCanvas();
    await canvas.locator('block-drop').getByText('Win a free bottle.').waitFor();
    await photograph(editor, 'editor-brand');
    await writeMessage(canvas, 'Your bottle is free with the code FRESH.');
    await JOBS.brand((await publishAndVisit()).locator('block-drop'));
  });

  it('makes a match and a digging race', async () => {
    const editor = await startPostWith('Block drop');
    const canvas = await findCanvas();
    await canvas.getByText('or it never shows').waitFor();
    const opponent = sidebar().getByLabel('Opponent', { exact: true });
    const offered = await opponent.evaluate(({ options }) => [...options].map(({ value }) => value));
    assert.deepEqual(offered, ['', '1', '2', '3', '4', '5', 'friend']);
    await opponent.selectOption('3');
    await canvas.getByText('Win message', { exact: true }).waitFor();
    await fill('Goal', '18 garbage');
    await photograph(editor, 'editor-match');
    const drop = (await publishAndVisit()).locator('block-drop');
    await press('Start', drop);
    const { options, opponent: rival } = await drop.evaluate(({ state }) => state);
    assert.deepEqual([options.opponent, options.goal, Boolean(rival?.well)], [3, '18 garbage', true]);
  });

  it("opens the first release's blocks unchanged, and they render as they did", async () => {
    const games = Object.entries(RELEASED);
    const content = games
      .map(([game, options]) => toBlock(game, { ...options, ...COLOURS }, 'Won'))
      .join('\n\n');
    const page = await blog.show(content);
    assert.deepEqual(
      await attributesOn(page),
      games.map(([, { controls, ...options }]) => ({ ...options, 'data-controls': controls, seed: 'R&D' })),
    );
    assert.deepEqual(
      await page
        .locator('[slot]')
        .allTextContents()
        .then((all) => all.map((text) => text.trim())),
      ['Won', 'Won'],
    );

    await blog.author.goto(
      `/wp-admin/post.php?action=edit&post=${new URL(page.url()).searchParams.get('p')}`,
    );
    await previewHas(await findCanvas(), 'block-drop', 10);
    const opened = await blog.author.evaluate(() => ({
      isDirty: window.wp.data.select('core/editor').isEditedPostDirty(),
      blocks: window.wp.data
        .select('core/block-editor')
        .getBlocks()
        .map(({ isValid, attributes }) => ({ isValid, attributes })),
    }));
    const blocks = games.map(([, options]) => ({ isValid: true, attributes: { ...options, ...COLOURS } }));
    assert.deepEqual(opened, { isDirty: false, blocks });
  });
});
