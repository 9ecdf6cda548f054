import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { attributesOn, dropOnce, ONE_DROP, photograph, picture, solveByHints, useBlog } from './support.js';

const ALT = 'Rings & "things" <b> &amp;';

describe('an Author in the block editor', () => {
  const blog = useBlog();

  const sidebar = () => blog.author.getByRole('region', { name: 'Editor settings' });
  const fill = (label, value) => sidebar().getByLabel(label, { exact: true }).fill(value);
  const press = (name, within = blog.author) => within.getByRole('button', { name, exact: true }).click();

  async function startPostWith(block) {
    const editor = blog.author;
    await editor.goto('/wp-admin/post-new.php');
    await editor.getByRole('textbox', { name: 'Add title' }).fill(block);
    await press('Toggle block inserter');
    await editor.getByRole('searchbox').fill(block);
    await editor.getByRole('option', { name: block }).click();
    await press('Toggle block inserter');
    // In a window this narrow, the inserter took the sidebar's place.
    await press('Settings', editor.getByRole('region', { name: 'Editor top bar' }));
    return editor;
  }

  async function writeMessage(text) {
    await blog.author.locator('.tileplay-message').getByRole('document').click();
    await blog.author.keyboard.type(text);
  }

  async function publishAndVisit() {
    await press('Publish');
    const panel = blog.author.getByRole('region', { name: 'Editor publish' });
    await press('Publish', panel);
    const link = await panel.getByRole('link', { name: 'View Post' }).getAttribute('href');
    const page = await blog.visitor();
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
    await previewHas(editor, 'slide-puzzle', 4);
    await fill('Size', 'huge');
    const complaint = editor.locator('.wp-block-tileplay-slide-puzzle').getByText('size="huge"');
    await complaint.waitFor();
    await fill('Size', '3');
    await previewHas(editor, 'slide-puzzle', 3);
    await complaint.waitFor({ state: 'detached' });
    await fill('Moves from solved', '3');

    await press('Choose picture');
    const library = editor.getByRole('dialog');
    await library.locator('input[type=file]').setInputFiles(picture(blog.site));
    await library.getByLabel('Alt Text').waitFor();
    await press('Select', library);
    await editor.locator('slide-puzzle').getByLabel('Peek').waitFor();
    await fill('Description of the picture', ALT);

    await press('Accent', sidebar());
    await press('Color: Secondary');
    await editor.keyboard.press('Escape');
    await photograph(editor, 'editor');
    await writeMessage('The code is 1234');

    const page = await publishAndVisit();
    const puzzle = page.locator('slide-puzzle');
    const src = await editor.locator('slide-puzzle').getAttribute('src');
    assert.match(src, /uploads\/.*rings-1024x768\.png$/);
    assert.deepEqual(await attributesOn(page), [{ size: '3', scramble: '3', src, alt: ALT }]);
    assert.match(await puzzle.getAttribute('style'), /--tileplay-accent:#345C00/);
    assert.equal(await page.getByText('The code is 1234').isVisible(), false);
    await puzzle.getByLabel('Peek').waitFor();
    await photograph(page, 'published');
    assert.equal((await solveByHints(puzzle)).moves, 3);
    await page.getByText('The code is 1234').waitFor();

    await editor.reload();
    await editor.locator('.tileplay-preview').click();
    assert.equal(await sidebar().getByLabel('Description of the picture').inputValue(), ALT);
    assert.equal(
      await editor.locator('.tileplay-message').getByRole('document').textContent(),
      'The code is 1234',
    );
  });

  it('makes a block drop, previewed in an iframe, in which a visitor clears a line', async () => {
    const editor = await startPostWith('Block drop');
    // This version of WordPress puts the canvas in an iframe for a tablet's preview; later ones do for every view.
    await press('Preview');
    await editor.getByRole('menuitem', { name: 'Tablet' }).click();
    await editor.keyboard.press('Escape');
    const canvas = await (await editor.locator('iframe[name=editor-canvas]').elementHandle()).contentFrame();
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
});
