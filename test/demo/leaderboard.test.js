import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { after, afterEach, before, beforeEach, describe, it } from 'node:test';
import { SlideGame } from 'tileplay/engine';
import { solve } from 'tileplay/solver';
import { launchBrowser } from '../support/browser.js';

const WAYS = { U: 'Up', D: 'Down', L: 'Left', R: 'Right' };

async function solutionOf({ tiles }) {
  const { path } = await solve(`3x3:${tiles}`);
  return [...path].map((letter) => WAYS[letter]);
}

/** Wins a game outside any page, as a cheat would. */
async function winningReplay(options, prepare) {
  const game = new SlideGame(options);
  prepare?.(game);
  for (const way of await solutionOf(game.state)) game.slide(way.toLowerCase());
  return game.replay;
}

describe('the leaderboard example', () => {
  let browser, server, page;

  before(async () => (browser = await launchBrowser()));
  after(() => browser.close());

  beforeEach(async () => {
    const env = { ...process.env, PORT: '0' };
    server = spawn(process.execPath, ['demo/leaderboard/server.js'], { env, stdio: ['ignore', 'pipe', 2] });
    const [line] = await once(server.stdout, 'data');
    page = await browser.newPage();
    await page.goto(String(line).match(/http:\/\/127\.0\.0\.1:\d+/)[0]);
    await page.locator('slide-puzzle').waitFor();
  });
  afterEach(() => {
    server.kill();
    return page.close();
  });

  const state = () => page.locator('slide-puzzle').evaluate(({ state }) => state);
  const leaders = () => page.getByRole('list', { name: 'Leaderboard' }).locator('li').allTextContents();
  const post = (body) =>
    page.evaluate(
      async (body) => {
        const response = await fetch('/wins', { method: 'POST', body });
        return `${response.status} ${(await response.json()).error ?? 'entered'}`;
      },
      typeof body === 'string' ? body : JSON.stringify(body),
    );

  async function winByKeys({ withDetour = false } = {}) {
    const ways = await solutionOf(await state());
    const back = { Up: 'Down', Down: 'Up', Left: 'Right', Right: 'Left' }[ways[0]];
    await page.locator('slide-puzzle').evaluate((puzzle) => puzzle.focus());
    for (const way of withDetour ? [ways[0], back, ...ways] : ways) await page.keyboard.press(`Arrow${way}`);
  }

  async function enter(name, answer = 'Your win is entered.') {
    await page.getByLabel('Your name').fill(name);
    await page.getByRole('button', { name: 'Enter my win' }).click();
    await page.locator('#notice', { hasText: answer }).waitFor();
  }

  it('ranks real wins, each on a seed from the server, and keeps names as text', async () => {
    const name = '<b>Zoë</b> &amp; "co"';
    const { seed } = await state();
    await winByKeys({ withDetour: true });
    await enter(name);
    await page
      .getByRole('button', { name: /new game|play again/i })
      .last()
      .click();
    await page.waitForFunction((old) => document.querySelector('slide-puzzle').state.seed !== old, seed);
    await winByKeys();
    await enter(' Second ');

    const ranking = ['Second: 20 moves', `${name}: 22 moves`];
    assert.deepEqual(await leaders(), ranking);
    await page.reload();
    await page.getByText('Second').waitFor();
    assert.deepEqual(await leaders(), ranking);
  });

  it('refuses a repeated win', async () => {
    await winByKeys();
    await enter('First');
    await enter('Again', 'already entered');
    assert.deepEqual(await leaders(), ['First: 20 moves']);
  });

  it('refuses forged wins and wins on other seeds, and still takes the real one', async () => {
    const { seed, options } = await state();
    const replay = await winningReplay(options);
    const otherSeed = await winningReplay({ ...options, seed: 'mine' });
    for (const [entry, refusal] of [
      [{ replay: 'I won', moves: 1 }, /^422 The replay does not play/],
      [{ replay: replay.slice(0, -5) }, /^422 The replay does not play/],
      [{ replay: new SlideGame(options).replay }, /^422 .* not end in a win/],
      [{ replay: await winningReplay({ seed, board: '1 2 3/4 5 6/7 0 8' }) }, /^422 .* another game/],
      [{ replay: await winningReplay({ ...options, scramble: 1 }) }, /^422 .* another game/],
      [{ replay: await winningReplay(options, (game) => game.markAssisted()) }, /^422 .* hints/],
      [{ replay: otherSeed }, /^422 .* another game/],
      [{ replay: otherSeed, seed: 'mine' }, /^409 .* not dealt here/],
    ]) {
      assert.match(await post({ name: 'Cheat', seed, ...entry }), refusal);
    }
    assert.equal(await post({ name: 'Honest', seed, replay, moves: 1 }), '200 entered');
    await page.reload();
    await page.getByText('Honest').waitFor();
    assert.deepEqual(await leaders(), ['Honest: 20 moves']);
  });

  it('says what is wrong with a request, and the win is not lost', async () => {
    const { seed, options } = await state();
    const win = { seed, replay: await winningReplay(options) };
    assert.match(await post('{'), /^400 Send JSON/);
    assert.match(await post(null), /^400 Give a name/);
    for (const name of [' ', 'x'.repeat(31), 7])
      assert.match(await post({ ...win, name }), /^400 Give a name/);
    assert.match(await post({ ...win, name: 'Long', replay: 'x'.repeat(30_000) }), /^413/);
    assert.equal(await post({ ...win, name: 'Short' }), '200 entered');
  });
});
