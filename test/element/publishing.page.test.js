// What both games offer a publisher around the game itself.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { board, button, eventually, ONE_FROM_LINE, open, panel, press, reaches } from '../support/page.js';
import { scriptTag, site, TWO_FROM_WON } from '../support/page.js';

const GAMES = {
  'slide-puzzle': [TWO_FROM_WON, ['ArrowLeft', 'ArrowLeft']],
  'block-drop': [`${ONE_FROM_LINE} goal="1 line"`, ['Enter', 'Space']],
};

const catchShares = (page) =>
  page.addInitScript(() => {
    window.shared = [];
    navigator.share = async ({ text }) => void window.shared.push(text);
  });

async function share(page) {
  await button(page, 'Share').click();
  return page.evaluate(() => window.shared);
}

for (const [tag, [options, keys]] of Object.entries(GAMES)) {
  async function won(t, attributes, content = '', more) {
    const page = await open(t, `<${tag} ${options} ${attributes}>${content}</${tag}>`, {
      prepare: catchShares,
      ...more,
    });
    await board(page).focus();
    await press(page, ...keys);
    await reaches(page, 'won');
    return page;
  }

  test(`<${tag}> shares a daily's date, result, streak and address, and not the win message`, async (t) => {
    const attributes = 'daily persist time-zone="UTC" share-url="/puzzles/{date}?from=Share"';
    const page = await won(t, attributes, '<span slot="win">SECRET</span>', {
      now: new Date('2031-04-09T12:00Z'),
    });
    const [text] = await share(page);
    const [heading, verdict, streak, url] = text.split('\n');
    assert.match(heading, / · Apr 9, 2031$/);
    assert.match(verdict, /^.+! · .+ · 0:\d\d$/);
    assert.match(streak, /1 day in a row$/);
    assert.doesNotMatch(text, /SECRET/);
    assert.equal(url, `${site.origin}/puzzles/2031-04-09?from=Share`);
  });

  test(`<${tag}> shares no address under share-url="none", or from a file`, async (t) => {
    const fromDisk = { fromDisk: true, head: scriptTag('tileplay/tileplay.js') };
    for (const page of [await won(t, 'share-url="None"'), await won(t, '', '', fromDisk)]) {
      assert.match((await share(page))[0], /^.+\n.+ · 0:\d\d(\nUntimed game)?$/);
    }
  });

  test(`<${tag}> shares the canonical address, or the page's without what the reader's link added`, async (t) => {
    const page = await won(t, '');
    await page.evaluate(() =>
      history.replaceState(null, '', '/article?reader_token=abc&p=12&utm_source=mail#key'),
    );
    const article = `${site.origin}/article?p=12`;
    for (const [canonical, shareUrl, expected] of [
      [null, null, article],
      ['https://example.org/story?lang=de', null, 'https://example.org/story?lang=de'],
      ['/story', null, `${site.origin}/story`],
      ['', null, article],
      ['https://', null, article],
      ['android-app://org.example', null, article],
      ['/story', '#game', `${article}#game`],
      ['/story', '/play?from=share#game', `${site.origin}/play?from=share#game`],
    ]) {
      await page.evaluate(
        ([href, shareUrl]) => {
          document.querySelector('link')?.remove();
          if (href !== null)
            document.head.append(Object.assign(document.createElement('link'), { rel: 'canonical', href }));
          window.game.shareUrl = shareUrl;
        },
        [canonical, shareUrl],
      );
      assert.equal((await share(page)).at(-1).split('\n').at(-1), expected);
    }
  });

  test(`a host can cancel before-share of <${tag}>, and share its own way`, async (t) => {
    const page = await won(t, 'share-url="example.org/win"');
    await page.evaluate(() =>
      addEventListener('before-share', (event) => (window.own = event).preventDefault()),
    );
    assert.deepEqual(await share(page), []);
    const { text, url } = await page.evaluate(() => window.own.detail);
    assert.deepEqual([/ · 0:\d\d/.test(text), url], [true, 'https://example.org/win']);
  });

  test(`result="none" leaves <${tag}> in view, and the win is still announced`, async (t) => {
    const page = await won(t, 'result="none"');
    await page
      .getByRole('status')
      .filter({ hasText: /Solved|You win/ })
      .waitFor({ state: 'attached' });
    assert.equal(await panel(page).count(), 0);
  });

  test(`the host's link stands on the result of <${tag}>, and works`, async (t) => {
    const page = await won(t, '', '<a slot="actions" href="#shop">Shop now</a>');
    await page.getByRole('link').click();
    assert.match(page.url(), /#shop$/);
  });

  test(`the records panel of <${tag}> comes with persist, and holds the totals and the bests`, async (t) => {
    assert.equal(await button(await won(t, ''), 'Records').count(), 0);
    const page = await won(t, 'daily persist');
    if (tag === 'slide-puzzle') await button(page, 'Close').click();
    await button(page, 'Records').click();
    const text = (await page.getByRole('dialog').innerText()).replace(/\s+/g, ' ');
    assert.match(text, /Played 1 Won 1 Streak 1 Longest streak 1 .*Best .*Time 0:0/);
  });

  test(`<${tag}> fills the screen where the host asks for the button`, async (t) => {
    const page = await open(t, `<${tag} controls="+fullscreen"></${tag}>`);
    await button(page, 'Full screen').click();
    await page.getByRole('button', { name: 'Full screen', pressed: true }).waitFor();
    assert.deepEqual(await page.locator('[part=frame]').boundingBox(), {
      x: 0,
      y: 0,
      ...page.viewportSize(),
    });
    await button(page, 'Full screen').click();
    await eventually(async () => assert.equal(await page.evaluate(() => document.fullscreenElement), null));
  });

  test(`<${tag}> has no full-screen button where the browser forbids it`, async (t) => {
    const headers = { 'Permissions-Policy': 'fullscreen=()' };
    const page = await open(t, `<${tag} controls="+fullscreen"></${tag}>`, { headers });
    await button(page, 'Settings').waitFor();
    assert.equal(await button(page, 'Full screen').count(), 0);
  });

  test(`<${tag}> tells once when a replay is closed, by the player or by a new game`, async (t) => {
    const page = await won(t, '');
    await page.evaluate(() => addEventListener('watch-end', () => (window.ends = (window.ends ?? 0) + 1)));
    const watch = () => page.evaluate(() => window.game.watch(window.game.replay));
    await watch();
    await watch();
    await button(page, 'Close').click();
    await watch();
    await page.evaluate(() => window.game.newGame());
    assert.equal(await page.evaluate(() => window.ends), 2);
  });
}
