// What is previewed is what is handed out. test/wordpress has the same test of the shortcode.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAlike, drawChoices, openBuilder, VISITOR } from './likeness.js';
import { button, choose, copySnippet, gameIn, previewOf, stateOf, useSite } from './support.js';

const site = useSite();

for (const choices of drawChoices()) {
  test(`each output is like the preview: ${new URLSearchParams(choices.fields)}`.slice(0, 160), async (t) => {
    const builder = await openBuilder(site, choices);
    const preview = previewOf(builder);
    await site.upload(t, builder);
    for (const format of ['HTML', 'iframe', 'No hosting']) {
      await choose(builder, format);
      const page = await site.publish(await copySnippet(builder), VISITOR);
      await assertAlike(await gameIn(page), preview, format);
    }
    // The file's game fills its window.
    const saved = await site.openSaved(builder, VISITOR);
    const { width, height } = await preview.boundingBox();
    await saved.setViewportSize({ width: Math.round(width), height: Math.round(height) });
    await assertAlike(await gameIn(saved), preview, 'One file');
  });
}

test('the comparison notices another picture', async () => {
  const fields = { seed: 'a', numbers: 'off' };
  const [first, second] = await Promise.all(
    ['pond', 'harbour'].map(async (name) => {
      const pictures = JSON.stringify([{ source: 'drawing', src: `pictures/${name}.svg`, alt: '' }]);
      const preview = previewOf(await openBuilder(site, { fields: { ...fields, pictures } }));
      await button(preview, 'Peek').waitFor();
      return preview;
    }),
  );
  await assert.rejects(assertAlike(first, second, 'pond', 0), /colours differ/);
});

test('autofocus is handed out, and the preview leaves the keys to the form', async () => {
  const page = await site.open('builder.html#job=blocks&autofocus=on');
  await button(page, 'Start').waitFor();
  assert.equal(await page.evaluate(() => document.activeElement.localName), 'body');
  await page.getByText('More options').click();
  assert.ok(await page.getByLabel('Take the keyboard when the page opens').isChecked());
  const saved = await site.openSaved(page);
  await button(saved, 'Start').waitFor();
  await saved.keyboard.press('Space');
  assert.equal((await stateOf(saved.locator('block-drop'))).status, 'playing');
});
