// What the builder previews is what its shortcode gives.
import { describe, it } from 'node:test';
import { assertAlike, drawChoices, openBuilder, VISITOR } from '../demo/likeness.js';
import { choose, copySnippet, gameIn, previewOf, useSite } from '../demo/support.js';
import { useBlog } from './support.js';

describe('a shortcode from the builder', () => {
  const blog = useBlog();
  const site = useSite();

  for (const choices of drawChoices()) {
    it(`is like the preview, for the job “${choices.fields.job}”`, async () => {
      const builder = await openBuilder(site, choices);
      const preview = previewOf(builder);
      await site.unpackInto(blog.site.root, builder);
      await choose(builder, 'WordPress');
      const page = await blog.visitor(VISITOR);
      await page.goto(await blog.publish(await copySnippet(builder)));
      await assertAlike(await gameIn(page), preview, 'shortcode');
    });
  }
});
