// Each kind of duel to its end: one player at a desktop, the other on a phone. SCREENSHOTS names a folder for pictures.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, it } from 'node:test';
import { waysToWin } from '../contest/players.js';
import { launchBrowser } from '../support/browser.js';
import { eventually, PATIENCE_MS } from '../support/eventually.js';
import { stateOf } from '../support/game-state.js';
import { comesTo, visit } from './players.js';
import { lineTo, startDuel } from './servers.js';

const AXE = readFileSync(new URL('../../node_modules/axe-core/axe.min.js', import.meta.url), 'utf8');
const DESKTOP = { viewport: { width: 1280, height: 720 } };
const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true, colorScheme: 'dark' };
const QUAD = ['KeyZ', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'Space'];
const ARROWS = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' };

const browser = await launchBrowser();
after(() => browser.close());

/** Runs in the page. Each I that is turned and dropped at the left wall is then a quad, and keys don't repeat. */
function dealQuads() {
  const rules = { pieces: 'I'.repeat(50), board: Array(9).fill('.#########').join('/'), das: 1000 };
  const deal = ({ addedNodes: [node] }) => node?.localName === 'block-drop' && Object.assign(node, rules);
  new MutationObserver((changes) => changes.forEach(deal)).observe(document, {
    childList: true,
    subtree: true,
  });
}

async function open(t, url, device) {
  const context = await browser.newContext({ ...device, permissions: ['clipboard-read', 'clipboard-write'] });
  const errors = [];
  context.setDefaultTimeout(PATIENCE_MS);
  context.on('weberror', (error) => errors.push(error.error()));
  context.on('console', (line) => /Content Security Policy/.test(line.text()) && errors.push(line.text()));
  t.after(() => context.close().then(() => assert.deepEqual(errors, [])));
  await context.addInitScript(dealQuads);
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

const says = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();
const has = (page, field, value) =>
  eventually(async () => assert.deepEqual((await stateOf(page))[field], value));
const rematchOf = (page) => page.getByRole('button', { name: 'Rematch' });
const tallyOf = (page) => page.locator('#tally').textContent();

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Checks that the screen fits, and passes axe outside the game, which has tests of its own. */
async function look(name, ...pages) {
  for (const page of pages) {
    const { width, height } = page.viewportSize();
    const folder = process.env.SCREENSHOTS;
    if (folder) await page.screenshot({ path: `${folder}/${name}-${width}.png` });
    const size = await page.evaluate(() =>
      ['scrollWidth', 'scrollHeight'].map((side) => document.documentElement[side]),
    );
    assert.deepEqual(size, [width, height], name);
  }
}

async function audit(page) {
  await page.evaluate(AXE);
  const { violations } = await page.evaluate(() => window.axe.run({ exclude: 'block-drop, slide-puzzle' }));
  assert.deepEqual(
    violations.map(({ id }) => id),
    [],
  );
}

const setHidden = (page, value) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  }, value);

/** Closes the tab, and opens the link in a new one. */
async function reopen(page, link = page.url()) {
  await page.close();
  const again = await page.context().newPage();
  await again.goto(link);
  return again;
}

async function topOut(page) {
  while ((await stateOf(page)).status === 'playing') await press(page, 'Space');
}

async function turned(page, work) {
  await page.setViewportSize({ width: 568, height: 320 });
  await work();
  await page.setViewportSize(PHONE.viewport);
}

/** The guest's connection goes through `line`. */
async function meet(t, server, choice) {
  const line = await lineTo(t, server);
  let host = await open(t, `${server.url}?reader_token=abc`, DESKTOP);
  await look('choice', host);
  await host.getByRole('button', { name: choice }).click();
  await host.getByRole('button', { name: 'Copy link' }).click();
  await says(host, 'The link is copied.');
  const link = await host.evaluate(() => navigator.clipboard.readText());
  assert.equal(link.replace(/#\w{32}$/, ''), server.url);
  host = await reopen(host, link);
  await says(host, 'Waiting for your friend…');
  await look('invitation', host);
  const [guest] = await Promise.all([
    open(t, `${link.replace(server.url, line.url)}.`, PHONE),
    host.locator('#countdown', { hasText: /^[123]$/ }).waitFor(),
  ]);
  await look(`${choice}-countdown`, host, guest);
  for (const page of [host, guest]) await has(page, 'status', 'playing');
  assert.equal((await stateOf(host)).seed, (await stateOf(guest)).seed);
  return { host, guest, line, link };
}

/** The winner goes on pressing keys, and nothing changes on either page. */
async function staysWon(winner, loser) {
  await says(winner, 'You win!');
  await says(loser, 'Your friend wins');
  const boards = () =>
    Promise.all(
      [winner, loser].map(async (page) =>
        (({ tiles, well, status }) => ({ tiles, well, status }))(await stateOf(page)),
      ),
    );
  const before = await boards();
  for (const page of [winner, loser]) {
    await rematchOf(page).waitFor();
    await press(page, 'Space', 'Enter', 'ArrowLeft', 'ArrowUp', 'KeyP', 'KeyR', 'KeyN', 'Escape', 'Space');
    assert.equal(await rematchOf(page).getAttribute('aria-pressed'), 'false');
    assert.equal(await page.locator('[part~=panel]:visible').count(), 0);
  }
  assert.deepEqual(await boards(), before);
  assert.equal(await loser.getByText('You win!').count(), 0);
}

async function rematch(host, guest) {
  await rematchOf(host).waitFor();
  await host.locator('#verdict').focus();
  await press(host, 'Tab', 'Enter');
  await says(guest, 'Your friend wants a rematch.');
  await rematchOf(guest).tap();
  for (const page of [host, guest]) await page.locator('#verdict').waitFor({ state: 'hidden' });
  for (const page of [host, guest]) await has(page, 'status', 'playing');
}

it('a block-drop match', async (t) => {
  const { host, guest, line, link } = await meet(
    t,
    await startDuel(t, { GRACE_SECONDS: '60' }),
    'Block-drop',
  );

  await t.test('loses no attack while a connection is cut', async () => {
    line.cut();
    await says(host, 'Your friend is cut off');
    await press(host, ...QUAD, ...QUAD);
    await press(guest, ...QUAD);
    await says(guest, 'No connection');
    await look('match-cut', host, guest);
    for (const page of [host, guest]) await has(page, 'received', 0);
    line.mend();
    await has(guest, 'received', 4 + 5);
    await has(host, 'received', 4);
  });

  await t.test('shows the other’s well, and is played by touch', async () => {
    const [ROW, PIECE] = [9, 4];
    const sees = (page, count) =>
      eventually(async () => assert.equal(await page.locator('.rival [part~=block]').count(), count));
    await sees(guest, ROW + PIECE);
    await sees(host, 5 * ROW + PIECE);
    await guest.locator('[part~=pad]').getByRole('button', { name: 'Drop', exact: true }).tap();
    // The dropped piece stays, and eight of the waiting rows rise.
    await sees(host, (5 + 8) * ROW + 2 * PIECE);
    await look('match', host, guest);
    const { width } = await guest.locator('.rival .well').boundingBox();
    assert.ok(width >= 70, `the other’s well is ${width} px wide`);
    await turned(guest, () => look('match', guest));
  });

  await t.test('keeps the keys after a click in the margin', async () => {
    const { locked } = await stateOf(host);
    await host.mouse.click(10, 300);
    await press(host, 'Space');
    await has(host, 'locked', locked + 1);
  });

  await t.test('has one winner', async () => {
    await topOut(guest);
    await staysWon(host, guest);
    await says(host, 'Your friend topped out first.');
    assert.deepEqual([await tallyOf(host), await tallyOf(guest)], ['You 1 : 0 Friend', 'You 0 : 1 Friend']);
    await look('match-end', host, guest);
    await turned(guest, () => look('match-end', guest));
    await audit(guest);
  });

  await t.test('takes the players’ choices between rounds, and keeps them', async () => {
    await guest.getByRole('button', { name: 'Sound' }).tap();
    await host.getByRole('button', { name: 'Settings' }).click();
    await host.getByText('Change keys').click();
    await host.getByRole('button', { name: /^Hold/ }).click();
    await press(host, 'KeyQ');
    await look('settings', host);
    await rematch(host, guest);
    await has(guest, 'sound', true);
    await press(host, 'KeyQ');
    await has(host, 'held', 'I');
  });

  await t.test('has one winner when both top out before either hears of the other', async () => {
    line.cut();
    await topOut(host);
    const { elapsed } = await stateOf(host);
    await eventually(async () => assert.ok((await stateOf(guest)).elapsed > elapsed));
    await topOut(guest);
    line.mend();
    await staysWon(guest, host);
    assert.equal(await tallyOf(guest), 'You 1 : 1 Friend');
  });

  await t.test('stays lost for a player who tops out and reloads while the other is cut off', async () => {
    await rematch(host, guest);
    line.cut();
    await says(host, 'Your friend is cut off');
    await topOut(host);
    await host.reload();
    await says(host, 'Your friend is cut off');
    await says(host, 'This round is over');
    await host.locator('block-drop').click();
    await press(host, 'Enter', 'Space');
    assert.equal((await stateOf(host)).status, 'ready');
    line.mend();
    await says(guest, 'Your friend topped out first.');
    await says(host, 'You topped out first.');
  });

  await t.test('has the seat, the tally and the choices of a guest who opens the link again', async () => {
    const again = await reopen(guest);
    await says(again, 'You 2 : 1 Friend');
    await has(again, 'sound', true);
    await rematch(host, again);
  });

  await t.test('tells a third visitor that it is taken', async (t) => {
    const third = await open(t, link, PHONE);
    await says(third, 'This game is taken');
    await look('taken', third);
    await third.getByRole('link', { name: 'Start a duel of your own' }).tap();
    await says(third, 'Play a friend');
    await look('choice', third);
    await audit(third);
  });
});

it('a puzzle race', async (t) => {
  const { host, guest, line } = await meet(t, await startDuel(t, { GRACE_SECONDS: '60' }), 'Puzzle');
  const rivalOn = async (page) => (await page.locator('.rival span').allTextContents()).map(Number);

  await t.test('has one deal, no pause, and shows the other’s board', async () => {
    const { tiles } = await stateOf(host);
    await has(guest, 'tiles', tiles);
    const beside = tiles[tiles.indexOf(0) ^ 1];
    await guest.getByRole('gridcell', { name: new RegExp(`^${beside}\\b`) }).tap();
    await press(guest, 'KeyP', 'Escape', 'KeyR', 'KeyN', 'KeyH');
    await has(guest, 'moves', 1);
    await has(guest, 'status', 'playing');
    await eventually(async () => assert.deepEqual(await rivalOn(host), (await stateOf(guest)).tiles));
    await look('race', host, guest);
    await turned(guest, () => look('race', guest));
  });

  await t.test('is won by the first to solve it, whose connection is cut at the time', async () => {
    const keys = (await waysToWin(await stateOf(guest))).map((way) => ARROWS[way]);
    await press(guest, ...keys.slice(0, -3));
    line.cut();
    await press(guest, ...keys.slice(-3));
    await has(guest, 'status', 'won');
    await says(host, 'Your friend is cut off');
    line.mend();
    await staysWon(guest, host);
    await says(host, 'Your friend solved it first.');
    await look('race-end', host, guest);
    await audit(host);
  });

  await t.test('is won by the first to solve it, however long the other’s page was hidden', async () => {
    await guest.getByRole('button', { name: 'Sound' }).tap();
    await rematch(host, guest);
    await has(guest, 'sound', true);
    const keys = (await waysToWin(await stateOf(host))).map((way) => ARROWS[way]);
    await press(host, keys[0]);
    await press(guest, ...keys.slice(0, -1));
    // Cut off too, as a phone is in another app, so that both finish before either hears of the other.
    line.cut();
    await setHidden(guest, true);
    await press(host, ...keys.slice(1));
    await has(host, 'status', 'won');
    await setHidden(guest, false);
    await press(guest, keys.at(-1));
    await has(guest, 'status', 'won');
    assert.ok(
      (await stateOf(guest)).elapsed < (await stateOf(host)).elapsed,
      'the later has the shorter clock',
    );
    line.mend();
    await says(host, 'You solved it first.');
    await says(guest, 'Your friend solved it first.');
  });

  await t.test('is lost by loading the page again, and the other is told so', async () => {
    await rematch(host, guest);
    await guest.reload();
    await staysWon(host, guest);
    await says(host, 'Your friend loaded the page again');
    assert.equal(await tallyOf(guest), 'You 1 : 2 Friend');
  });
});

it('can be tried alone, in two windows of one browser', async (t) => {
  const first = await open(t, (await startDuel(t)).url, DESKTOP);
  await first.getByRole('button', { name: 'Puzzle' }).click();
  await says(first, 'Waiting for your friend…');
  const second = await first.context().newPage();
  await second.goto(first.url());
  for (const page of [first, second]) await has(page, 'status', 'playing');
});

it('waits for a host who is in another app, and tells the host why a friend who is gone has lost', async (t) => {
  const server = await startDuel(t, { GRACE_SECONDS: '5' });
  const host = await open(t, server.url, PHONE);
  await setHidden(host, true);
  await host.getByRole('button', { name: 'Block-drop' }).tap();
  await says(host, 'Waiting for your friend…');
  await look('invitation', host);
  const guest = visit(t, server, { code: new URL(host.url()).hash.slice(1) });
  await says(host, 'Waiting until you both have this page open…');
  await comesTo(() => [guest.view.rival, guest.view.round], ['here', undefined]);

  await setHidden(host, false);
  await comesTo(() => guest.view.round.number, 1);
  guest.connection.close();
  await says(host, 'Your friend had no connection for more than 5 seconds.');
  await says(host, 'You win!');
  await look('gone', host);
});
