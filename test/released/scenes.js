// The games that the recorder plays. Each has its markup, and `play`, which stops where the visitor leaves.
// A game left under way also has `finish`, which goes on after the return and resolves to the keys it pressed.
// `look` names one of looks.js, for stored data that the game on show does not reveal.
import { setTimeout as sleep } from 'node:timers/promises';
import { solve } from 'tileplay/solver';
import { stateOf } from '../support/game-state.js';
import { click, gameIn, plugGamepad, setAttributes, type, unfold } from './visitor.js';

const DAY_MS = 86_400_000;
const TILE_KEYS = { U: 'ArrowUp', D: 'ArrowDown', L: 'ArrowLeft', R: 'ArrowRight' };
const GAP_KEYS = { U: 'ArrowDown', D: 'ArrowUp', L: 'ArrowRight', R: 'ArrowLeft' };

async function play(page, keys) {
  await gameIn(page).evaluate((game) => game.focus());
  await type(page, keys);
  return keys;
}

async function win(page, keyOf = TILE_KEYS) {
  const { columns, rows, tiles } = await stateOf(page);
  const { path } = await solve(`${columns}x${rows}:${tiles}`);
  return play(page, [...path].map((move) => keyOf[move]).join(' '));
}

/** Presses the first keys, and then the drop key until the game ends. */
async function dropToEnd(page, first, dropKey = 'Space') {
  const pressed = [await play(page, first)];
  while ((await stateOf(page)).status === 'playing') {
    if (pressed.length > 100) throw new Error(`${dropKey} does not end the game`);
    pressed.push(await play(page, dropKey));
  }
  return pressed.join(' ');
}

/** The first press marks a tile once the solver has found one, and a later press moves it. */
async function followHint(page) {
  const { moves } = await stateOf(page);
  while ((await stateOf(page)).moves === moves) {
    await click(page, 'Hint');
    await sleep(500);
    await page.clock.runFor(500);
  }
}

async function inSettings(page, change) {
  await click(page, 'Settings');
  await unfold(page.getByRole('dialog'));
  await change(page.getByRole('dialog'));
  await click(page, 'Close');
}

async function rebind(dialog, action, key) {
  await dialog.getByRole('button', { name: `${action}:` }).click();
  await dialog.page().keyboard.press(key);
}

async function comeBackTomorrow(page) {
  await page.clock.setSystemTime((await page.evaluate(() => Date.now())) + DAY_MS);
  await page.reload();
}

const newGame = (page) => gameIn(page).evaluate((game) => game.newGame());

/** The bot loads and thinks in real time, while the page's clock stands. */
async function letBotPlay(page, seconds) {
  for (let step = 0; step < seconds * 4; step++) {
    await sleep(100);
    await page.clock.runFor(250);
  }
}

const LEVELS = JSON.stringify([
  { src: '/cat.svg?1' },
  { src: '/cat.svg?2', alt: 'The second', size: '4x3', scramble: 7, limit: '30 moves' },
  { src: '/cat.svg?3' },
]);

const tile = (page, name) => page.getByRole('gridcell', { name, exact: true });

export const SCENES = {
  'a puzzle with moves to undo and redo, under a bare persist': {
    markup: '<slide-puzzle persist scramble="12"></slide-puzzle>',
    async play(page) {
      await play(page, 'ArrowRight ArrowDown ArrowLeft ArrowUp ArrowUp ArrowLeft ArrowDown ArrowRight');
      for (const name of ['Undo', 'Undo', 'Undo', 'Redo']) await click(page, name);
    },
    finish: win,
  },
  'a given board with line slides, arrows that move the gap, and sound': {
    markup: '<slide-puzzle persist="given" board="1 2 3 4/5 6 7 8/0 9 10 11"></slide-puzzle>',
    async play(page) {
      await click(page, 'Sound');
      await inSettings(page, async (dialog) => {
        await dialog.getByLabel('Slide whole lines').check();
        await dialog.getByLabel('Arrow keys move the gap').check();
      });
      await tile(page, '1').click();
      await page.clock.runFor(700);
      await tile(page, '4').click();
      await click(page, 'Undo');
      await tile(page, '3').click();
    },
    finish: (page) => win(page, GAP_KEYS),
  },
  'a picked size, with a record and a hint in the second game': {
    markup: '<slide-puzzle persist="Zoë’s 拼图"></slide-puzzle>',
    async play(page) {
      await page.getByRole('combobox', { name: 'Size' }).selectOption('3x3');
      await win(page);
      await click(page, 'Play again');
      await followHint(page);
    },
    finish: win,
  },
  'a won puzzle, restarted and helped': {
    markup: '<slide-puzzle persist="won" size="4x3" seed="été 拼图" scramble="8"></slide-puzzle>',
    async play(page) {
      await win(page);
      await click(page, 'Play again');
      await followHint(page);
      await click(page, 'Restart');
      await win(page);
    },
  },
  'a daily puzzle on the third day of a streak': {
    markup: '<slide-puzzle persist="daily" daily seed="news" size="3" scramble="6"></slide-puzzle>',
    async play(page) {
      for (let day = 0; day < 2; day++) {
        await win(page);
        await comeBackTomorrow(page);
      }
      await play(page, 'ArrowLeft ArrowUp ArrowRight');
    },
    finish: win,
  },
  'a puzzle that nobody has touched': {
    markup: '<slide-puzzle persist="untouched" size="3"></slide-puzzle>',
    play: (page) => page.clock.runFor(3000),
    finish: win,
  },
  'a classic game under way, under a bare persist': {
    markup: '<block-drop persist></block-drop>',
    async play(page) {
      await click(page, 'Start');
      await type(page, 'ArrowLeft:600 Space ArrowUp ArrowRight:600 Space KeyZ ArrowDown:500');
      await page.clock.runFor(20_000);
    },
    finish: (page) => dropToEnd(page, 'Enter ArrowUp ArrowLeft:300'),
  },
  'a lost classic game on a given board, on the second day of a streak': {
    markup:
      '<block-drop persist="lost" daily size="6x8" level="3" board="#....#/#....#" pieces="II"></block-drop>',
    async play(page) {
      await dropToEnd(page, 'Enter');
      await comeBackTomorrow(page);
      await dropToEnd(page, 'Enter Space ArrowUp');
    },
  },
  'a won classic game against the clock': {
    markup: '<block-drop persist="timed" seed="7" goal="5 seconds"></block-drop>',
    async play(page) {
      await play(page, 'Enter Space ArrowLeft Space');
      await page.clock.runFor(6000);
    },
  },
  'a modern game with a held piece, rebound keys and tuned timing': {
    markup: '<block-drop persist="tuned" rules="modern" size="10x20" goal="40 lines" sound></block-drop>',
    async play(page) {
      await click(page, 'Sound');
      await inSettings(page, async (dialog) => {
        await dialog.getByLabel('Show landing place').uncheck();
        const timings = { 'Repeat delay': 90, 'Repeat interval': 70, 'Soft drop': 10, 'Drop guard': 0 };
        for (const [label, ms] of Object.entries(timings)) await dialog.getByLabel(label).fill(String(ms));
        await rebind(dialog, 'Drop', 'KeyD');
        await rebind(dialog, 'Left', 'KeyJ');
        await rebind(dialog, 'Hold', 'KeyX');
      });
      await play(page, 'Enter KeyX KeyA KeyJ:400 KeyD ArrowUp ArrowRight:400 KeyD ArrowDown:60 KeyP');
    },
    finish: (page) => dropToEnd(page, 'Enter KeyX KeyJ:200 ArrowDown:50', 'KeyD'),
  },
  'a modern game that the player made untimed': {
    markup: '<block-drop persist="untimed" rules="modern" size="8x12" seed="calm"></block-drop>',
    async play(page) {
      await inSettings(page, (dialog) => dialog.getByLabel('Untimed game').check());
      await play(page, 'Enter ArrowLeft Space KeyC ArrowDown');
      await page.clock.runFor(5000);
    },
    finish: (page) => dropToEnd(page, 'Enter ArrowRight'),
  },
  'a won modern race': {
    markup:
      '<block-drop persist="race" rules="modern" size="6x8" board="#....#/#....#" pieces="IOI" goal="2 lines"></block-drop>',
    play: (page) => play(page, 'Enter Space KeyC Space'),
  },
  'a lost modern game that the host made untimed': {
    markup: '<block-drop persist="over" rules="modern" gravity="off" goal="3000 points"></block-drop>',
    play: (page) => dropToEnd(page, 'Enter KeyC KeyA'),
  },
  'a block drop that was never started': {
    markup: '<block-drop persist="ready" size="8x10"></block-drop>',
    play: (page) => page.clock.runFor(3000),
    finish: (page) => dropToEnd(page, 'Enter'),
  },
  'a puzzle under way within a limit of time and moves': {
    markup: '<slide-puzzle persist="limit" size="3" scramble="8" limit="2 minutes, 40 moves"></slide-puzzle>',
    async play(page) {
      await play(page, 'ArrowRight ArrowDown ArrowLeft ArrowUp');
      await page.clock.runFor(4000);
    },
    finish: win,
  },
  'a puzzle that was lost by its moves, and then by the clock': {
    markup:
      '<slide-puzzle persist="lost" board="1 2 3/4 0 5/7 8 6" limit="5 seconds, 3 moves"></slide-puzzle>',
    async play(page) {
      await play(page, 'ArrowRight ArrowLeft ArrowRight');
      await click(page, 'Try again');
      await play(page, 'ArrowRight');
      await page.clock.runFor(6000);
    },
  },
  'a paused puzzle with labels that repeat': {
    markup:
      '<slide-puzzle persist="word" labels="N|É|拼|N|a b|É|!|N" board="1 2 3/4 0 5/7 8 6"></slide-puzzle>',
    async play(page) {
      await play(page, 'ArrowRight');
      await gameIn(page).evaluate((game) => game.pause());
    },
    isLeftUnfinished: true,
  },
  'a puzzle with labels, under way': {
    markup: '<slide-puzzle persist="letters" labels="ABCDÉFGH" scramble="9"></slide-puzzle>',
    play: (page) => play(page, 'ArrowRight ArrowDown ArrowLeft'),
    finish: win,
  },
  'the second picture of a gallery, with rules of its own': {
    markup: `<slide-puzzle persist="gallery" size="3" scramble="4" pictures='${LEVELS}'></slide-puzzle>`,
    async play(page) {
      await win(page);
      await click(page, 'Next');
      await play(page, 'ArrowRight ArrowDown ArrowLeft ArrowUp');
    },
    finish: win,
  },
  'practice on a daily puzzle in a time zone, after a streak and a missed day': {
    markup:
      '<slide-puzzle persist="practice" daily time-zone="America/Lima" size="3" scramble="6"></slide-puzzle>',
    async play(page) {
      for (const daysAway of [1, 1, 2, 1]) {
        await win(page);
        for (let day = 0; day < daysAway; day++) await comeBackTomorrow(page);
      }
      await win(page);
      await newGame(page);
      await play(page, 'ArrowLeft ArrowUp ArrowRight');
    },
    finish: win,
  },
  'a daily puzzle that was won again, as practice': {
    markup: '<slide-puzzle persist="again" daily size="3" scramble="6"></slide-puzzle>',
    async play(page) {
      await win(page);
      await newGame(page);
      await win(page);
    },
    look: 'practiceLabel',
  },
  "a day from the archive, beside today's game": {
    markup: '<slide-puzzle persist="archive" daily date="2031-03-30" size="3" scramble="10"></slide-puzzle>',
    async play(page) {
      await setAttributes(page, { date: null });
      await play(page, 'ArrowLeft ArrowUp ArrowRight ArrowDown');
      await setAttributes(page, { date: '2031-03-30' });
      await play(page, 'ArrowDown ArrowRight ArrowUp');
    },
    finish: win,
    look: 'todaysGame',
  },
  'an archive with a day won, one lost, one begun and one practised': {
    markup:
      '<slide-puzzle persist="days" date="2031-04-04" board="1 2 3/4 5 6/0 7 8" limit="4 moves"></slide-puzzle>',
    async play(page) {
      const days = {
        '2031-04-01': 'ArrowLeft ArrowLeft',
        '2031-04-02': 'ArrowDown ArrowUp ArrowDown ArrowUp',
        '2031-04-03': 'ArrowDown',
        '2031-04-04': 'ArrowDown ArrowUp ArrowLeft ArrowLeft',
      };
      for (const [date, keys] of Object.entries(days)) {
        await setAttributes(page, { date });
        await play(page, keys);
      }
      await newGame(page);
      await play(page, 'ArrowLeft');
    },
    finish: (page) => play(page, 'ArrowLeft'),
    look: 'archiveDays',
  },
  "yesterday's daily puzzle, left unfinished": {
    markup: '<slide-puzzle persist="late" daily board="1 2 3/4 5 6/0 7 8"></slide-puzzle>',
    async play(page) {
      await play(page, 'ArrowLeft');
      await comeBackTomorrow(page);
    },
    finish: (page) => play(page, 'ArrowLeft'),
  },
  'a gallery whose next picture was dealt and not begun': {
    markup:
      '<slide-puzzle persist="next" size="3" scramble="4" pictures="/cat.svg?1 /cat.svg?2 /cat.svg?3"></slide-puzzle>',
    async play(page) {
      for (let picture = 0; picture < 2; picture++) {
        await win(page);
        await click(page, 'Next');
      }
    },
    finish: win,
  },
  'twelve attempts, of which one was given up': {
    markup: '<slide-puzzle persist="attempts" board="1 2 3/4 5 6/0 7 8"></slide-puzzle>',
    async play(page) {
      for (let attempt = 0; attempt < 12; attempt++) {
        await newGame(page);
        await play(page, 'ArrowLeft');
        await page.clock.runFor(300 + ((attempt * 530) % 1700));
        if (attempt !== 8) await play(page, 'ArrowLeft');
      }
    },
    look: 'attempts',
  },
  'help on a deal that is no longer on show': {
    markup: '<slide-puzzle persist="helped" size="3" scramble="6" seed="alone"></slide-puzzle>',
    async play(page) {
      await setAttributes(page, { seed: 'helped' });
      await followHint(page);
      await setAttributes(page, { seed: 'alone' });
      await play(page, 'ArrowLeft ArrowUp ArrowRight');
    },
    finish: win,
    look: 'helpedDeal',
  },
  "a puzzle with rebound keys and a speed-solver's settings": {
    markup: '<slide-puzzle persist="keys" board="1 2 3/4 0 5/7 8 6"></slide-puzzle>',
    async play(page) {
      await inSettings(page, async (dialog) => {
        await dialog.getByLabel('Hints teach the method').check();
        await dialog.getByLabel('Tile colours').selectOption('fringe');
        await rebind(dialog, 'Left', 'KeyJ');
        await rebind(dialog, 'Up', 'KeyI');
      });
      await play(page, 'ArrowRight');
      await inSettings(page, (dialog) => dialog.getByLabel('Slide as the mouse passes').check());
    },
    finish: (page) => play(page, 'KeyJ KeyJ KeyI'),
  },
  'a block drop with a countdown and a rebound gamepad': {
    markup: '<block-drop persist="gamepad" size="6x8"></block-drop>',
    async play(page) {
      await plugGamepad(page);
      await inSettings(page, async (dialog) => {
        await dialog.getByLabel('Countdown').fill('2');
        await click(dialog.getByRole('group', { name: 'Gamepad' }), 'Drop: ↑');
        for (const pressed of [true, false]) {
          await page.evaluate((pressed) => (window.pad.buttons[7].pressed = pressed), pressed);
          await page.clock.runFor(50);
        }
      });
      await play(page, 'Enter:2500');
      await dropToEnd(page, 'Space');
    },
    look: 'gamepadButtons',
  },
  'a match under way': {
    markup: '<block-drop persist="match" opponent="4" size="10x20"></block-drop>',
    async play(page) {
      await play(page, 'Enter ArrowLeft Space');
      await letBotPlay(page, 15);
      await play(page, 'KeyC Space KeyP');
    },
    isLeftUnfinished: true,
  },
  'a won match': {
    markup: `<block-drop persist="duel" opponent="1" size="6x10" gravity="off" das="1000" seed="duel"
      pieces="${'O'.repeat(30)}"></block-drop>`,
    async play(page) {
      await play(page, 'Enter');
      await letBotPlay(page, 2);
      // Three squares side by side clear this well, which sends 11 rows.
      for (let clear = 0; clear < 3 && (await stateOf(page)).status === 'playing'; clear++) {
        await play(page, 'ArrowLeft ArrowLeft Space Space ArrowRight ArrowRight Space');
      }
      await letBotPlay(page, 5);
    },
  },
  'a digging race under way': {
    markup: '<block-drop persist="dig" rules="modern" size="10x20" goal="18 garbage"></block-drop>',
    play: (page) => play(page, 'Enter ArrowUp ArrowLeft:600 Space KeyC ArrowRight Space'),
    finish: (page) => dropToEnd(page, 'Enter ArrowLeft'),
  },
  'a game that was given garbage by its page': {
    markup: '<block-drop persist="linked" rules="modern" size="10x20"></block-drop>',
    async play(page) {
      await play(page, 'Enter');
      await gameIn(page).evaluate((game) => game.receive(3));
      await play(page, 'Space:1500 Space');
      await gameIn(page).evaluate((game) => game.receive(2));
    },
    finish: (page) => dropToEnd(page, 'Enter'),
  },
  'a race with the uneven splits of its best': {
    markup:
      '<block-drop persist="splits" size="6x8" board="#....#/#....#" pieces="II" goal="2 lines" gravity="off"></block-drop>',
    async play(page) {
      await play(page, 'Enter Space');
      await page.clock.runFor(4000);
      await play(page, 'Space');
    },
    look: 'standingInRace',
  },
};
