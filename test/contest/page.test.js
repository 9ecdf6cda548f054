import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { after, describe, it } from 'node:test';
import { launchBrowser } from '../support/browser.js';
import { eventually } from '../support/eventually.js';
import { showsPicture } from '../support/pictures.js';
import { serve } from '../support/server.js';
import { blockDrop, configure, EXAMPLE, ONE_LINE, startServer } from './contests.js';
import { namesOn, waysToWin, winAt } from './players.js';

const KEYS = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' };
const GAME = 'slide-puzzle, block-drop';

const browser = await launchBrowser();
after(() => browser.close());

/** Opens a page in a fresh profile, and fails the test if it throws or breaks its own CSP. */
async function visit(t, url, prepare) {
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  page.on('console', (line) => /Content Security Policy/.test(line.text()) && errors.push(line.text()));
  t.after(() => page.close().then(() => assert.deepEqual(errors, [])));
  await prepare?.(page);
  await page.goto(url);
  return page;
}

async function openPromotion(t, changes, prepare) {
  const file = configure(changes);
  const server = await startServer(t, file);
  const page = await visit(t, server.origin, prepare);
  await page.locator(GAME).waitFor();
  return { page, server, file };
}

/** Another site. After `show`, it has a copy of the contest's page, and at /framed the page in a frame. */
async function serveShop(t) {
  const folders = { '/': join(EXAMPLE, 'public'), '/tileplay/': join(EXAMPLE, '../../dist') };
  const shop = await serve({ folders });
  t.after(() => shop.close());
  function show({ origin }) {
    const html = readFileSync(join(folders['/'], 'index.html'), 'utf8');
    shop.pages['/index.html'] = html.replace('page/main.js', `${origin}/page/main.js`);
    shop.pages['/framed'] = `<!doctype html><iframe src="${origin}" width="600" height="600"></iframe>`;
  }
  return { origin: shop.origin, show };
}

const stateOf = (page) => page.locator(GAME).evaluate(({ state }) => state);
const button = (page, name) => page.getByRole('button', { name, exact: true });
const says = (page, text) => page.locator('.message, #notice').filter({ hasText: text }).first().waitFor();
const namesIn = (page, board) => page.getByRole('list', { name: board }).locator('bdi').allTextContents();
const codes = (page) => page.locator('.code:visible').allTextContents();

const play = (page) => button(page, 'Play').click();

async function winByKeys(page, detours) {
  const { status, ...state } = await stateOf(page);
  const ways = await waysToWin(state, detours);
  if (status === 'ready') await play(page);
  await page.locator(GAME).evaluate((game) => game.focus());
  for (const way of ways) await page.keyboard.press(KEYS[way]);
}

async function enter(page, name, answer = 'Your win is entered.') {
  await page.getByRole('textbox', { name: 'Your name' }).first().fill(name);
  await page.keyboard.press('Enter');
  await page.locator('.message').first().filter({ hasText: answer }).waitFor();
}

async function dealsAnother(page, act = () => button(page, 'New game').click()) {
  const { seed } = await stateOf(page);
  await act();
  await page.waitForFunction(([game, old]) => document.querySelector(game).state.seed !== old, [GAME, seed]);
}

describe("the contest's page", () => {
  it('gives a winner a code that was nowhere in the page, and keeps them through a kill -9', async (t) => {
    const bodies = [];
    const listen = (page) => page.on('response', (response) => bodies.push(response.text()));
    const { page, server, file } = await openPromotion(t, {}, listen);
    const name = '<b>Zoë</b> &amp; "co"';
    await page.getByText('Solve the puzzle within 60 seconds and 40 moves. A win earns a code.').waitFor();
    await page.getByText('The clock starts when you press Play.').waitFor();
    assert.equal(await page.getByRole('gridcell').count(), 0);
    await winByKeys(page, 1);
    assert.match((await Promise.all(bodies)).join(), /customElements/);
    assert.doesNotMatch((await Promise.all(bodies)).join() + (await page.content()), /SECRET-/);
    page.removeAllListeners('response');
    await enter(page, name, 'Your win is entered. You are number 1 today and number 1 of all time.');
    assert.deepEqual(await codes(page), ['SECRET-1']);

    await server.kill('SIGKILL');
    await startServer(t, file, server.port);
    await page.reload();
    await page.locator(GAME).waitFor();
    assert.deepEqual([await namesIn(page, 'All time'), await codes(page)], [[name], ['SECRET-1']]);

    await dealsAnother(page);
    await winByKeys(page);
    await enter(page, ' Second ');
    const rows = await page.getByRole('list', { name: 'Today' }).locator('li').allTextContents();
    assert.deepEqual(
      rows.map((row) => row.replace(/ \d:\d\d\.\d$/, '')),
      ['Second 14 moves', `${name} 16 moves`],
    );

    page.once('dialog', (dialog) => dialog.accept());
    await button(page, 'Put away').last().click();
    await page.reload();
    await page.locator(GAME).waitFor();
    assert.deepEqual(await codes(page), ['SECRET-2']);
  });

  it('sends one entry for a double click', async (t) => {
    const { page } = await openPromotion(t);
    const held = [];
    await page.route('**/wins', (route) => held.push(route));
    await winByKeys(page);
    await page.getByLabel('Your name').fill('Ada');
    await Promise.all([page.waitForRequest('**/wins'), button(page, 'Enter my win').dblclick()]);
    await says(page, 'Sending…');
    await held[0].continue();
    await says(page, 'Your win is entered.');
    assert.deepEqual([held.length, await namesIn(page, 'Today')], [1, ['Ada']]);
  });

  it('tells the truth about a tie with the last place, a worse win, and the last code', async (t) => {
    const stopClock = (page) => page.clock.pauseAt(Date.now());
    const list = Array.from('ABCDEFGHIJK').join('\n');
    const { page, server } = await openPromotion(t, { list }, stopClock);
    for (const name of '0123456789') await winAt(server, name);
    await winByKeys(page);
    await enter(page, 'Tied', "entered. It ties with today's last place, which the earlier entry keeps.");
    await page.getByText('All the codes have been given out').waitFor();
    await dealsAnother(page);
    await winByKeys(page, 1);
    await enter(page, 'Worse', 'entered. It is not among the best on the boards. No code was left for it.');
    assert.deepEqual([await namesIn(page, 'Today'), await codes(page)], [[...'0123456789'], ['K']]);
  });

  it('keeps a win through a dead server, a reload and a 502 that hides its entry', async (t) => {
    const { page, server, file } = await openPromotion(t);
    await winByKeys(page);
    await server.kill('SIGKILL');
    await enter(page, 'Ada', "Can't reach the server. Your win is kept in this browser");
    await button(page, 'New game').click();
    await says(page, "No game was dealt. Can't reach the server.");

    const restarted = await startServer(t, file, server.port);
    await page.reload();
    const loseAnswer = async (route) => {
      await route.fetch();
      await route.fulfill({ status: 502, contentType: 'text/html', body: '<h1>Bad Gateway</h1>' });
    };
    await page.route('**/wins', loseAnswer, { times: 1 });
    await button(page, 'Enter my win').click();
    await says(page, '(HTTP 502). Your win is kept');
    await button(page, 'Send it again').click();
    await says(page, 'Your win is entered.');
    assert.deepEqual(
      [namesOn((await restarted.standings()).today), await codes(page)],
      [['Ada'], ['SECRET-1']],
    );
  });

  it('says by when to send a win that was made offline, and lets the player put it away', async (t) => {
    const stopClock = (page) => page.clock.pauseAt(new Date(2031, 3, 9, 23, 50, 30));
    const { page } = await openPromotion(t, {}, stopClock);
    await page.context().setOffline(true);
    await winByKeys(page);
    await enter(page, 'Ada', /kept in this browser\. Send it by Apr 10, 2031, 12:05\sAM/);
    await page.context().setOffline(false);

    await page.clock.fastForward('14:00');
    await page.reload();
    await says(page, /^Send it by 12:05\sAM/);
    await page.clock.fastForward('02:00');
    await page.reload();
    await says(page, /^The time to send it ended at 12:05\sAM/);

    for (const [answer, cards] of [
      ['dismiss', 1],
      ['accept', 0],
    ]) {
      page.once('dialog', (dialog) => dialog[answer]());
      await button(page, 'Put away').click();
      await page.reload();
      assert.equal(await page.locator('.win').count(), cards);
    }
  });

  it("adds the owner's controls, and never one that would void a win", async (t) => {
    for (const [attributes, expected] of [
      [{ controls: '+pause' }, ['Pause']],
      [{ Controls: 'pause hint solve' }, ['Pause']],
      [{ 'data-controls': 'pause hint solve' }, ['Pause']],
      [{ controls: '+pasue' }, []],
    ]) {
      const { page } = await openPromotion(t, { attributes });
      const [way] = await waysToWin(await stateOf(page));
      await play(page);
      for (const key of [KEYS[way], 'KeyH']) await page.keyboard.press(key);
      const shown = [];
      for (const name of ['Pause', 'Hint', 'Solve', 'New game']) {
        if (await button(page.locator(GAME), name).count()) shown.push(name);
      }
      assert.deepEqual(shown, expected);
      await winByKeys(page);
      await enter(page, 'Ada');
    }
  });

  it("has the contest's title, and marks the player's row also after a reload", async (t) => {
    const { page, server } = await openPromotion(t, { title: 'Tea <b>time', codes: undefined });
    await winAt(server, 'Other');
    await winByKeys(page);
    await enter(page, 'Ada');
    await page.reload();
    await page.locator(GAME).waitFor();
    assert.deepEqual(await page.locator('.mine bdi').allTextContents(), ['Ada', 'Ada']);
    assert.equal(await page.title(), 'Tea <b>time');
  });

  it('says why it is empty on a site that is not among the origins, as a copy and in a frame', async (t) => {
    const server = await startServer(t, configure());
    const shop = await serveShop(t);
    shop.show(server);
    const reason = `not open to ${shop.origin}. Its owner can add that to "origins".`;
    await says(await visit(t, shop.origin), reason);
    await (await visit(t, `${shop.origin}/framed`)).frameLocator('iframe').getByText(reason).waitFor();
  });

  it('does not claim to keep a win beyond the page where storage is blocked', async (t) => {
    const block = () => Object.defineProperty(window, 'localStorage', { get: () => null.blocked });
    const { page } = await openPromotion(t, {}, (page) => page.addInitScript(block));
    await page.route('**/wins', (route) => route.fulfill({ body: 'Log in to the hotspot' }), { times: 1 });
    await winByKeys(page);
    await enter(page, 'Ada', 'Your win is kept while this page stays open');
    await enter(page, 'Ada', 'Note your code now: this browser may not keep it. Your win is entered.');
    assert.deepEqual(await codes(page), ['SECRET-1']);
  });

  it('lets a refused name be mended, and gives the reason for a refused win', async (t) => {
    const { page } = await openPromotion(t);
    await play(page);
    await page.locator(GAME).evaluate((puzzle) => puzzle.hint());
    await winByKeys(page);
    await enter(page, ' ', 'Give a name of 1 to 30 characters.');
    await enter(page, 'Ada', 'Not entered. A win with hints does not count.');
    await page.reload();
    await page.locator(GAME).waitFor();
    assert.equal(await page.locator('.win').count(), 0);
  });

  it('offers no entry for a loss, and swaps a deal that has waited too long', async (t) => {
    const { page } = await openPromotion(t, {}, (page) => page.clock.pauseAt(Date.now()));
    await winByKeys(page, 14);
    await says(page, 'No win this time.');
    assert.equal(await page.locator('.win').count(), 0);

    await dealsAnother(page);
    await page.clock.fastForward('06:00');
    await dealsAnother(page, () => play(page));
    await says(page, 'That game had waited too long.');
  });

  it('swaps a deal that is played again after its win, and keeps that win', async (t) => {
    const { page } = await openPromotion(t, { options: { size: 3, scramble: 14, cover: true } });
    await winByKeys(page);
    await button(page, 'Restart').click();
    await dealsAnother(page, () => play(page));
    await says(page, 'A game counts once.');
    await enter(page, 'Ada');
  });

  it('deals afresh for Restart under a time limit, and takes no win on a board that was seen', async (t) => {
    const { page } = await openPromotion(t);
    async function restartAfterMove() {
      const [way] = await waysToWin(await stateOf(page));
      await play(page);
      await page.keyboard.press(KEYS[way]);
      await button(page, 'Restart').click();
    }
    await dealsAnother(page, restartAfterMove);
    await says(page, 'Each try gets a fresh game.');

    await page.context().setOffline(true);
    await restartAfterMove();
    await says(page, 'No game was dealt.');
    await winByKeys(page);
    await says(page, 'That was practice');
    assert.equal(await page.locator('.win').count(), 0);
  });

  it('deals afresh for the restart key of a timed block drop', async (t) => {
    const { page } = await openPromotion(
      t,
      blockDrop({ goal: '10 lines', limit: '1:30' }, { attributes: { controls: '+new' } }),
    );
    await button(page, 'Start').click();
    await dealsAnother(page, () => page.keyboard.press('KeyR'));
    assert.equal((await stateOf(page)).status, 'ready');
  });

  it('asks before New game throws a long game away', async (t) => {
    const { page } = await openPromotion(t, {}, (page) => page.clock.pauseAt(Date.now()));
    const [way] = await waysToWin(await stateOf(page));
    await play(page);
    await page.keyboard.press(KEYS[way]);
    await page.clock.runFor(21_000);
    page.once('dialog', (dialog) => dialog.dismiss());
    await Promise.all([page.waitForEvent('dialog'), page.locator('#new-game').click()]);
    assert.equal((await stateOf(page)).moves, 1);
    page.once('dialog', (dialog) => dialog.accept());
    await dealsAnother(page);
  });

  it("holds a brand's block-drop contest, with its pictures and its terms as text", async (t) => {
    const start = '<b>One</b> bottle &amp; no more';
    const attributes = { artwork: 'teapot.svg?block', backdrop: 'teapot.svg?well' };
    const rules = { ...ONE_LINE, rules: 'modern', limit: '1:30' };
    const { page } = await openPromotion(t, blockDrop(rules, { attributes, start }));
    await page.getByText(start).waitFor();
    await page.getByText('Reach 1 line within 90 seconds.').waitFor();
    await button(page, 'Start').click();
    for (const name of Object.values(attributes)) {
      await eventually(async () => assert.ok(await showsPicture(page.locator(GAME), name), name));
    }
    await page.keyboard.press('Space');
    await enter(page, 'Ada');
    assert.deepEqual(await codes(page), ['SECRET-1']);
    assert.match(await page.locator('#today').textContent(), /^Ada 0:\d\d\.\d $/);
  });

  it('warns a player who has turned gravity off', async (t) => {
    const { page } = await openPromotion(t, blockDrop({}, { codes: undefined }));
    await button(page, 'Settings').click();
    await page.getByLabel('Untimed').click();
    await page.keyboard.press('Escape');
    await button(page, 'Start').click();
    await says(page, 'With these settings the game does not count');
  });

  it("works on the shop's own site, if that is among the origins", async (t) => {
    const shop = await serveShop(t);
    shop.show(await startServer(t, configure({ origins: [shop.origin] })));
    const host = await visit(t, `${shop.origin}/framed`);
    const frame = Object.assign(host.frameLocator('iframe'), { keyboard: host.keyboard });
    await winByKeys(frame);
    await enter(frame, 'Bo', 'Note your code now');
    const page = await visit(t, shop.origin);
    await winByKeys(page);
    await enter(page, 'Ada', /^Your win is entered/);
    assert.deepEqual(await codes(page), ['SECRET-2']);
  });

  it('works in a folder behind a proxy, and says so while that origin is not listed', async (t) => {
    let server = await startServer(t, configure());
    const proxy = createServer((incoming, outgoing) => {
      const { method, headers, url } = incoming;
      const onward = request(server.origin + url.replace('/sale', ''), { method, headers, agent: false });
      onward.on('response', (answer) => answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers)));
      incoming.pipe(onward.on('error', () => outgoing.destroy()));
    });
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
    t.after(() => proxy.close().closeAllConnections());
    const origin = `http://127.0.0.1:${proxy.address().port}`;
    const page = await visit(t, `${origin}/sale/`);
    await says(page, `not open to ${origin}. Its owner can add that to "origins".`);

    server = await startServer(t, configure({ origins: [origin] }));
    await button(page, 'New game').click();
    await winByKeys(page);
    await enter(page, 'Ada');
  });

  it('has no fault that axe finds, and fits a small phone', async (t) => {
    const { page } = await openPromotion(t);
    await page.setViewportSize({ width: 320, height: 568 });
    await winByKeys(page);
    await enter(page, 'W'.repeat(30));
    await dealsAnother(page);
    await winByKeys(page);
    const axeFolder = dirname(createRequire(import.meta.url).resolve('axe-core'));
    await page.evaluate(readFileSync(join(axeFolder, 'axe.min.js'), 'utf8'));
    for (const colorScheme of ['light', 'dark']) {
      await page.emulateMedia({ colorScheme });
      const { violations } = await page.evaluate(() => window.axe.run({ exclude: '#game' }));
      assert.deepEqual(violations, []);
    }
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  });
});
