// Starting, restarting and ending block drop, on a clock that the tests move.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { board, button, centreOf, comesToRest, heard, open, panel, press } from '../../support/page.js';
import { setHidden, stateOf, watchActivity } from '../../support/page.js';

const drop = (t, attributes, more = '') =>
  open(t, `<block-drop ${attributes}></block-drop>${more}`, { now: 1 });
const statusOf = async (page) => (await stateOf(page)).status;
const moves = async (page) => (await heard(page, 'move')).map(({ action }) => action);
const textOf = async (locator) => (await locator.innerText()).replace(/\s+/g, ' ');
const stats = (page) => textOf(page.locator('[part~=stats]'));
const question = (page) => page.getByRole('alertdialog');
const times = (count, key) => Array(count).fill(key);

async function focused(t, attributes, more) {
  const page = await drop(t, attributes, more);
  await page.evaluate(() => window.game.focus());
  return page;
}

test('a countdown shows the first pieces, keeps the game ready, and lets a held direction charge', async (t) => {
  const page = await focused(t, 'countdown="3 s" rules="modern" size="10x20" pieces="OTIJL" arr="0"');
  await press(page, 'Enter');
  await page.keyboard.down('ArrowLeft');
  for (const count of ['3', '2', '1']) {
    assert.deepEqual([await statusOf(page), await page.getByRole('status').textContent()], ['ready', count]);
    assert.equal(await page.getByRole('img', { name: 'Next O T I J L' }).isVisible(), true);
    assert.equal(await panel(page).count(), 0);
    await press(page, 'Space');
    await page.clock.runFor(1000);
  }
  await page.clock.runFor(2);
  assert.deepEqual([await moves(page), (await heard(page, 'start')).length], [times(4, 'left'), 1]);
});

const CALLS_OFF = {
  Escape: (page) => press(page, 'Escape'),
  'the Pause button': (page) => button(page, 'Pause').click(),
  'the settings': (page) => button(page, 'Settings').click(),
  'focus that leaves': (page) => button(page, 'Elsewhere').click(),
  'a hidden page': (page) => setHidden(page, true),
  'a new deal': (page) => page.evaluate(() => window.game.newGame()),
};

for (const [name, callOff] of Object.entries(CALLS_OFF)) {
  test(`a countdown is called off by ${name}`, async (t) => {
    const page = await focused(t, 'countdown="2"', '<button>Elsewhere</button>');
    await press(page, 'Enter');
    await callOff(page);
    await page.clock.runFor(3000);
    assert.deepEqual(
      [await statusOf(page), await page.getByText('Start', { exact: true }).count()],
      ['ready', 1],
    );
  });
}

test('a direction that is held before Start charges, and one that was let go does not', async (t) => {
  const page = await focused(t, 'pieces="O" arr="0"');
  await press(page, 'ArrowRight');
  await page.keyboard.down('ArrowLeft');
  await page.clock.runFor(100);
  await press(page, 'Enter');
  await page.clock.runFor(59);
  assert.deepEqual(await moves(page), []);
  await page.clock.runFor(2);
  assert.deepEqual(await moves(page), times(6, 'left'));
});

test('an action repeats until the last of its keys is let go', async (t) => {
  const page = await focused(t, 'size="30x18" das="100" arr="50"');
  await page.evaluate(() => (window.game.keys = { left: ['ArrowLeft', 'KeyJ'] }));
  await press(page, 'Enter');
  await page.keyboard.down('ArrowLeft');
  await press(page, 'KeyJ');
  await page.clock.runFor(160);
  await page.keyboard.up('ArrowLeft');
  await page.clock.runFor(500);
  assert.deepEqual(await moves(page), times(4, 'left'));
});

test('a number-pad key that is let go under Shift does not stick', async (t) => {
  const page = await focused(t, 'size="30x18"');
  await press(page, 'Enter');
  await board(page).dispatchEvent('keydown', { code: 'Numpad4', key: 'ArrowLeft' });
  await board(page).dispatchEvent('keyup', { code: 'Numpad4', key: '4', shiftKey: true });
  await page.clock.runFor(500);
  assert.deepEqual(await moves(page), ['left']);
});

test('R restarts a race at once, however many pieces were placed', async (t) => {
  const page = await focused(t, 'goal="40 lines" size="10x40"');
  await press(page, 'Enter', ...times(11, 'Space'));
  const { seed } = await stateOf(page);
  await press(page, 'KeyR');
  const state = await stateOf(page);
  assert.deepEqual([state.status, state.locked, state.seed === seed], ['playing', 0, false]);
});

for (const [name, attributes, play] of [
  ['a long endless game', '', (page) => press(page, ...times(10, 'Space'))],
  ['a long timed game', 'goal="120 seconds"', (page) => press(page, ...times(10, 'Space'))],
  ['a race of over a minute', 'goal="40 lines" gravity="off"', (page) => page.clock.runFor(60_000)],
]) {
  test(`R asks before it throws away ${name}, and the next Space keeps the game`, async (t) => {
    const page = await focused(t, `size="10x40" ${attributes}`);
    await press(page, 'Enter');
    await play(page);
    const { seed } = await stateOf(page);
    await press(page, 'KeyR');
    await question(page).waitFor();
    await press(page, 'Space');
    assert.deepEqual([await statusOf(page), (await stateOf(page)).seed], ['paused', seed]);
    await press(page, 'KeyR', 'Tab', 'Enter');
    assert.deepEqual([await statusOf(page), (await stateOf(page)).seed === seed], ['playing', false]);
  });
}

test('R yields to the host, and to a player who bound it before there was a restart key', async (t) => {
  const page = await focused(t, 'rules="modern" goal="40 lines" persist="old"');
  await page.evaluate(() => (window.game.keys = { hold: ['KeyR'] }));
  await press(page, 'Enter', 'KeyR');
  assert.deepEqual(await moves(page), ['hold']);

  const settings = JSON.stringify({ version: 1, data: { keys: { ccw: ['KeyR'] } } });
  await page.evaluate((text) => localStorage.setItem('tileplay:block-drop:settings:old', text), settings);
  await page.reload();
  await press(page, 'Tab', 'Enter', 'KeyR');
  assert.deepEqual(await moves(page), ['ccw']);
});

test('the result stays while Space is still being tapped, and a press after a rest plays again', async (t) => {
  const page = await focused(t, 'goal="1 second" size="10x40"');
  await press(page, 'Enter');
  for (let taps = 0; taps < 6; taps++) {
    await page.clock.runFor(900);
    await press(page, 'Space');
  }
  assert.equal(await statusOf(page), 'won');
  await page.clock.runFor(1300);
  await press(page, 'Space');
  assert.equal(await statusOf(page), 'playing');
});

test('a double click on Start or Resume does not turn the piece, and a later click does', async (t) => {
  const page = await focused(t, 'pieces="T" controls="-pause" gravity="off"');
  let place;
  for (const name of ['Start', 'Resume']) {
    await button(page, name).hover();
    place = await centreOf(button(page, name));
    await page.mouse.dblclick(place.x, place.y);
    assert.deepEqual([await statusOf(page), await moves(page)], ['playing', []]);
    await page.clock.runFor(600);
    if (name === 'Start') await press(page, 'KeyP');
  }
  await page.mouse.click(place.x, place.y);
  assert.deepEqual(await moves(page), ['cw']);
});

test('taps that were meant for the piece do not press Play again', async (t) => {
  const page = await open(t, '<block-drop goal="1 second"></block-drop>', {
    now: 1,
    reducedMotion: 'reduce',
  });
  await page.evaluate(() => window.game.start());
  await page.clock.runFor(1000);
  const { x, y } = await centreOf(button(page, 'Play again'));
  await page.evaluate(() => window.game.start());
  for (let taps = 0; taps < 8; taps++) {
    await page.mouse.click(x, y);
    await page.clock.runFor(300);
    await page.evaluate(() => window.game.shadowRoot.getAnimations().forEach((each) => each.finish()));
  }
  assert.deepEqual([await statusOf(page), (await heard(page, 'start')).length], ['won', 2]);
  await page.clock.runFor(600);
  await page.mouse.click(x, y);
  assert.equal(await statusOf(page), 'playing');
});

test('an endless game that is quit counts toward the records, and a race does not', async (t) => {
  const page = await focused(t, 'size="6x8" board="##..##/##..##" pieces="O" persist');
  const bests = () => page.evaluate(() => Object.values(window.game.records.best));
  for (const goal of ['', '40 lines']) {
    await page.evaluate((goal) => (window.game.goal = goal), goal);
    await press(page, 'Enter', 'Space', 'Escape');
    await button(page, 'Quit').click();
    assert.deepEqual(await bests(), [{ score: 400, lines: 2 }]);
  }
});

test('a goal in seconds is never offered untimed, and a host who sets that is warned', async (t) => {
  const page = await focused(t, 'persist');
  await button(page, 'Settings').click();
  await page.getByLabel('Untimed game').check();
  await page.evaluate(() => (window.game.goal = '120 seconds'));
  assert.equal((await stateOf(page)).options.gravity, true);
  assert.deepEqual([await page.getByLabel('Untimed game').count(), await heard(page, 'game-error')], [0, []]);
  await page.evaluate(() => (window.game.gravity = 'off'));
  await page.evaluate(() => window.game.newGame());
  const errors = await heard(page, 'game-error');
  assert.deepEqual(
    errors.map(({ message }) => /won by waiting/.test(message)),
    [true],
  );
});

test('a race shows its best, how it stands at each clear, and its figures at the end', async (t) => {
  const page = await focused(
    t,
    'size="6x8" board="#....#/#....#" pieces="II" goal="2 lines" gravity="off" persist',
  );
  async function clearAfter(ms) {
    await page.clock.runFor(ms);
    await press(page, 'Space');
  }
  assert.doesNotMatch(await textOf(panel(page)), /Best/);
  await press(page, 'Enter');
  await clearAfter(1000);
  await clearAfter(4230);
  await button(page, 'Speed and technique').click();
  await page.getByText('Finesse faults').waitFor();
  assert.match(
    await textOf(panel(page)),
    /Time 0:05\.23 You win! Score \S+ .* Pieces\/s 0\.38 Keys\/piece 1\.00 Finesse faults 0/,
  );

  await page.reload();
  await button(page, 'New game').click();
  assert.match(await textOf(panel(page)), /Best time 0:05\.23/);
  await press(page, 'Enter');
  assert.match(await stats(page), /Best time 0:05\.2/);
  await press(page, 'ArrowLeft', 'ArrowRight');
  await clearAfter(1500);
  assert.match(await stats(page), /vs\. best \+0\.50/);
  await clearAfter(1500);
  assert.match(
    await textOf(panel(page)),
    /New best! .* vs\. best −2\.23 Pieces\/s 0\.67 Keys\/piece 2\.00 Finesse faults 2/,
  );
});

test('the default game’s start and result stay plain', async (t) => {
  const page = await focused(t, '');
  assert.doesNotMatch(await textOf(panel(page)), /Restart/);
  await page.evaluate(() => {
    for (window.game.start(); window.game.act('drop'););
  });
  assert.equal(await textOf(panel(page)), 'Score 0 Game over Lines 0 Level 1 Time 0:00 Play again?');
});

test('with auto-pause off the page’s own buttons play, no key sticks, and a hidden page still pauses', async (t) => {
  const page = await focused(
    t,
    'auto-pause="off" controls="none" size="30x18"',
    `<button onclick="game.start()">Go</button><button onclick="game.act('right')">East</button>`,
  );
  await button(page, 'Go').click();
  await page.keyboard.down('ArrowLeft');
  await button(page, 'East').click();
  await page.keyboard.up('ArrowLeft');
  await page.clock.runFor(1000);
  await button(page, 'East').click();
  assert.deepEqual([await moves(page), (await stateOf(page)).elapsed], [['left', 'right', 'right'], 1000]);
  await setHidden(page, true);
  assert.equal(await statusOf(page), 'paused');
});

test('a removed element runs neither its bot nor a countdown', async (t) => {
  const page = await open(t, '<block-drop autoplay countdown="5" controls="-pause"></block-drop>', {
    prepare: watchActivity,
  });
  await button(page, 'Pause').waitFor();
  await page.evaluate(async () => {
    window.gone = window.game;
    await window.gone.remove();
    window.gone.newGame();
  });
  await comesToRest(page);
  await page.evaluate(() => window.gone.start());
  assert.equal((await page.activity()).timers, 0);
});

test('a visitor who takes over from the bot is shown the keys until the first piece is placed', async (t) => {
  const page = await open(t, '<block-drop autoplay gravity="off" controls="-pause"></block-drop>');
  const dropKey = page.locator('kbd', { hasText: 'Space' });
  await button(page, 'Pause').waitFor();
  await button(page, 'Start').click();
  await dropKey.waitFor();
  await press(page, 'Space');
  await dropKey.waitFor({ state: 'detached' });
});
