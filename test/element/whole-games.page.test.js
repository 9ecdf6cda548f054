import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DropGame, verify } from 'tileplay/engine';
import { solve } from 'tileplay/solver';
import { Bot } from '../../dist/esm/games/drop/features/autoplay/bot/bot.js';
import { engineState } from '../support/engine-state.js';
import {
  button,
  centreOf,
  eventually,
  heard,
  open,
  panel,
  press,
  reaches,
  stateOf,
} from '../support/page.js';

const NOW = new Date('2031-04-09T12:00:00Z');
const ARROWS = { L: 'ArrowLeft', R: 'ArrowRight', U: 'ArrowUp', D: 'ArrowDown' };
const KEYS = { left: 'ArrowLeft', right: 'ArrowRight', cw: 'KeyX', ccw: 'KeyZ', drop: 'Space' };
const PIECE_MS = 300;

/** The bot plays `twin` in Node and the page gets its keys, on a clock that no load on the machine can upset. */
async function playPieces(page, twin, count) {
  const bot = new Bot(twin);
  for (let piece = 0; piece < count && twin.state.status === 'playing'; piece++) {
    let action;
    do {
      twin.act((action = bot.nextAction()));
      await press(page, KEYS[action]);
    } while (action !== 'drop');
    if (piece % 4) continue;
    twin.advance(PIECE_MS);
    await page.clock.runFor(PIECE_MS);
  }
}

async function assertVerifies(page, fields) {
  const wins = await heard(page, 'win');
  assert.equal(wins.length, 1);
  const { valid, game, state } = verify(wins[0].replay);
  assert.deepEqual([valid, game, state.status], [true, wins[0].game, 'won']);
  for (const field of fields) assert.equal(state[field], wins[0][field], field);
  assert.deepEqual(state, engineState(await stateOf(page)));
  return state;
}

test('a 40-line sprint is won with real keys', async (t) => {
  const html = '<block-drop rules="modern" size="10x20" goal="40 lines" seed="sprint"></block-drop>';
  const page = await open(t, html, { now: NOW });
  const twin = new DropGame((await stateOf(page)).options);
  await press(page, 'Tab', 'Enter');
  await playPieces(page, twin, 200);

  const state = await assertVerifies(page, ['score', 'lines', 'elapsed']);
  assert.deepEqual(state, twin.state);
  assert.ok(state.lines >= 40);
  const cleared = (await heard(page, 'lines-cleared')).reduce((sum, { count }) => sum + count, 0);
  assert.equal(cleared, state.lines);
  assert.match(await panel(page).innerText(), /You win!/);
});

test('Hint alone wins a 4×4', async (t) => {
  const page = await open(t, '<slide-puzzle size="4" seed="hints"></slide-puzzle>');
  const { x, y } = await centreOf(button(page, 'Hint'));
  const seen = new Set();
  for (let state = await stateOf(page); state.status !== 'won';) {
    const { tiles, moves } = state;
    assert.ok(!seen.has(String(tiles)), 'the hints went round in a loop');
    seen.add(String(tiles));
    // One click shows the move, and the next makes it.
    await page.mouse.click(x, y);
    state = await eventually(async () => {
      await page.mouse.click(x, y);
      const next = await stateOf(page);
      assert.equal(next.moves, moves + 1);
      return next;
    });
  }
  assert.equal((await assertVerifies(page, ['moves', 'elapsed'])).assisted, true);
});

test('Solve finishes a 10×10', async (t) => {
  // The pace is for the eye, so the test cuts each wait short.
  const prepare = (page) =>
    page.addInitScript(() => {
      const { setTimeout } = window;
      window.setTimeout = (run, ms) => setTimeout(run, ms < 100 ? 0 : ms);
    });
  const html = '<slide-puzzle size="10" seed="solve" controls="+solve"></slide-puzzle>';
  const page = await open(t, html, { prepare });
  await button(page, 'Solve').click();
  await reaches(page, 'won', 180_000);
  const { assisted, moves } = await assertVerifies(page, ['moves', 'elapsed']);
  assert.equal(assisted, true);
  assert.equal(await page.evaluate(() => window.heard.filter(({ type }) => type === 'move').length), moves);
});

test('a puzzle that is reloaded midway is won, and its replay verifies', async (t) => {
  const page = await open(t, '<slide-puzzle size="4" scramble="16" persist></slide-puzzle>');
  const { path } = await solve(`4x4:${(await stateOf(page)).tiles}`);
  const keys = [...path].map((letter) => ARROWS[letter]);
  await press(page, 'Tab', ...keys.slice(0, 8));
  await eventually(async () => assert.ok((await stateOf(page)).elapsed > 300));
  const before = await stateOf(page);

  await page.reload();
  const after = await stateOf(page);
  assert.deepEqual({ ...after, elapsed: 0 }, { ...before, elapsed: 0 });
  assert.ok(after.elapsed >= before.elapsed);
  await press(page, 'Tab', ...keys.slice(8));
  assert.equal((await assertVerifies(page, ['moves', 'elapsed', 'assisted'])).moves, 16);
});

for (const rules of ['classic', 'modern']) {
  test(`a ${rules} block drop that is reloaded midway is won, and its replay verifies`, async (t) => {
    const html = `<block-drop rules="${rules}" size="8x18" goal="4 lines" seed="reload" persist></block-drop>`;
    const page = await open(t, html, { now: NOW });
    const twin = new DropGame((await stateOf(page)).options);
    await button(page, 'Start').click();
    await playPieces(page, twin, 6);

    await page.reload();
    assert.deepEqual(engineState(await stateOf(page)), { ...twin.state, status: 'paused' });
    await button(panel(page), 'Resume').click();
    await playPieces(page, twin, 40);
    assert.deepEqual(await assertVerifies(page, ['score', 'lines', 'elapsed']), twin.state);
  });
}
