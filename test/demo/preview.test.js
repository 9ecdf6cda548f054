// What is previewed is what is handed out. test/wordpress has the same test of the shortcode.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAlike, drawChoices, likenessOf, openBuilder, VISITOR } from './likeness.js';
import { choose, copySnippet, gameIn, previewOf, useSite } from './support.js';

const site = useSite();

for (const choices of drawChoices()) {
  test(`each output is like the preview: ${new URLSearchParams(choices.fields)}`.slice(0, 160), async (t) => {
    const builder = await openBuilder(site, choices);
    const previewed = await likenessOf(previewOf(builder));
    await site.upload(t, builder);
    for (const format of ['HTML', 'iframe']) {
      await choose(builder, format);
      const page = await site.publish(await copySnippet(builder), VISITOR);
      assertAlike(await likenessOf(await gameIn(page)), previewed, format);
    }
    // The file's game is as wide as its window allows.
    const saved = await site.openSaved(builder, { ...VISITOR, viewport: { width: 480, height: 900 } });
    assertAlike(await likenessOf(await gameIn(saved)), previewed, 'One file');
  });
}

test('the comparison notices another picture', async () => {
  const fields = { seed: 'a', numbers: 'off' };
  const [first, second] = await Promise.all(
    ['pond', 'harbour'].map(async (name) => {
      const pictures = JSON.stringify([{ source: 'drawing', src: `pictures/${name}.svg`, alt: '' }]);
      return likenessOf(previewOf(await openBuilder(site, { fields: { ...fields, pictures } })));
    }),
  );
  assert.throws(() => assertAlike(first, second, 'pond'), /colours differ/);
});
