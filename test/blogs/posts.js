// The builder's outputs, a theme to show them in, and what a visitor must get from each.
import assert from 'node:assert/strict';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { after, before } from 'node:test';
import { button, copySnippet, dropToTheEnd, gameIn, stateOf, useSite, winPuzzle } from '../demo/support.js';
import { eventually } from '../support/eventually.js';
import { serve } from '../support/server.js';
import { DARK_SWITCH, REVEAL, REWARD } from './manual.js';

/** It has signs that Markdown, a typographer and the template languages would act on. */
const MESSAGE = `Take 10% off: "RIDE_10" | *today* -- 2x4 {{ code }} {% now %} <b> & ça`;
const QUICK = { scramble: '3', seed: '1', win: MESSAGE, title: 'Win *now* | {{ today }}' };
const PROMOTION = { job: 'promotion', ...QUICK, seed: '', limit: '10 minutes, 40 moves' };

const BUILT = {
  'no-hosting': { ...PROMOTION, format: 'inline' },
  html: PROMOTION,
  lazy: { ...PROMOTION, loading: 'lazy' },
  packed: { ...PROMOTION, packed: 'on' },
  iframe: { ...PROMOTION, format: 'iframe' },
  quiz: { job: 'quiz', ...QUICK },
  blocks: { job: 'blocks', goal: '50 points', rules: 'modern', win: MESSAGE, format: 'inline' },
};

/** The theme's dark switch is on, and has not reached the colour of its spans. */
export const THEME_STYLE = `span { color: #333 } ${DARK_SWITCH}`;
export const THEME_HEAD = `<meta charset="utf-8"><title>A blog</title><style>${THEME_STYLE}</style>${REVEAL}`;
export const inTheme = (content) =>
  `<!doctype html><html lang="en" class="dark"><head>${THEME_HEAD}</head><body>${content}</body></html>`;

/** A post in Markdown, with a snippet between two paragraphs. */
export const postWith = (snippet) => `Before the game.\n\n${snippet}\n\n${REWARD}\n\nAfter the *game*.\n`;

/** Both games, and one snippet twice, in places other than a paragraph of their own. */
export const crowdedPost = ({ 'no-hosting': puzzle, blocks }) =>
  `Before the game. Try it: ${puzzle}\n\n${blocks}\n${puzzle}\n\nAfter the *game*.\n`;

/** Returns `{ site, snippets, files }`, where `files` is the folder that the builder gave for download. */
export function useBuilder() {
  const built = { site: useSite(), snippets: {} };
  let elsewhere;
  before(async () => {
    const folder = mkdtempSync(join(built.site.downloads, 'files-'));
    built.files = join(folder, 'tileplay');
    elsewhere = await serve({ folders: { '/': folder } });
    for (const [name, fields] of Object.entries(BUILT)) {
      const files = name === 'iframe' ? { files: `${elsewhere.origin}/tileplay/` } : {};
      const builder = await built.site.open(`builder.html#${new URLSearchParams({ ...fields, ...files })}`);
      built.snippets[name] = await copySnippet(builder);
      if (name === 'html') await built.site.unpackInto(folder, builder);
      await builder.context().close();
    }
  });
  after(() => elsewhere.close());
  return built;
}

const colourOf = (locator, property) =>
  locator.evaluate((element, name) => getComputedStyle(element)[name], property);

async function assertReadable(game) {
  const message = game.getByText(MESSAGE, { exact: true });
  await message.waitFor();
  const ink = await colourOf(game.locator('[part~=panel]'), 'color');
  await eventually(async () => assert.equal(await colourOf(message, 'color'), ink));
}

/** No code or message has spilled into the post, and nothing of the post is lost. */
async function assertOnlyThePost(page) {
  const text = await page.locator('body').evaluate((body) => {
    const games = [...body.querySelectorAll('slide-puzzle, block-drop')];
    return games.reduce((rest, game) => rest.replace(game.innerText, ''), body.innerText);
  });
  assert.match(text.replace(/\s+/g, ' '), /Before the game\. (Try it: )?After the game\./);
}

async function winPrize(game) {
  await button(game, 'Play').waitFor();
  assert.equal(await game.getByText(MESSAGE).isVisible(), false);
  await button(game, 'Play').click();
  await button(game, 'Settings').waitFor();
  assert.equal(await button(game, 'Hint').count(), 0);
  await winPuzzle(game);
  await assertReadable(game);
}

/** Plays the one game in a post that `postWith` wrote. */
export async function playPost(page, name) {
  if (name === 'iframe') await page.locator('iframe').waitFor();
  const game = await gameIn(page);
  await stateOf(game);
  await assertOnlyThePost(page);
  if (name !== 'quiz') {
    const board = game.locator('[part~=board]');
    await eventually(async () => assert.match(await colourOf(board, 'backgroundImage'), /svg/));
  }
  await winPrize(game);
  if (name === 'iframe') return;
  assert.equal(await colourOf(game, 'colorScheme'), 'dark');
  await button(game, 'Play again').click();
  await button(game, 'Play').waitFor();
  assert.ok(await page.locator('.reward').isVisible());
}

export async function playCrowdedPost(page) {
  const [puzzles, blocks] = [page.locator('slide-puzzle'), page.locator('block-drop')];
  for (const game of [puzzles.nth(1), blocks]) await stateOf(game);
  assert.equal(await puzzles.count(), 2);
  await assertOnlyThePost(page);
  await winPrize(puzzles.nth(1));
  assert.equal((await dropToTheEnd(blocks)).status, 'won');
  await assertReadable(blocks);
}
