// Limits, covers, dailies, matches, replays, pauses, stalls, reloads and two windows, in any order.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Playback } from '../../dist/esm/features/replay/playback.js';
import { BotPlayer } from '../../dist/esm/games/drop/features/match/bot-player.js';
import { restartDeals } from '../../dist/esm/games/slide/session/seen.js';
import { BLOCK_DROP, Browser } from './support.js';

const COMMON = { limit: '6 seconds', persist: 'ours', timeZone: 'UTC' };
const PUZZLE = { ...COMMON, board: '1 2 3/4 5 6/0 7 8' };
const DROP = { ...COMMON, size: '10x20', seed: 'a', goal: '40 lines' };
const PAGES = [
  [PUZZLE],
  [{ ...PUZZLE, daily: true }],
  [{ ...PUZZLE, cover: true }],
  [{ ...PUZZLE, cover: true, daily: true }],
  [{ ...COMMON, cover: true }],
  [{ ...COMMON, cover: true, seed: 'a' }],
  [{ ...DROP, daily: true }, BLOCK_DROP],
  [{ ...DROP, opponent: 1 }, BLOCK_DROP],
];

const isUnderWay = ({ status }) => status === 'playing' || status === 'paused';

/** One player with two windows. The first in the list is the one that they use. */
class Player {
  browser = new Browser();
  /** For the attempt under way: how long its board could be seen, and how many endings had come before it. */
  seen = 0;
  endingsBefore = 0;
  /** The boards whose cover was lifted, and whether the attempt under way began on one of them. */
  boards = new Set();
  knowsBoard = false;
  /** How many wins had counted when Solve first moved. */
  winsAtSolve;

  constructor(page) {
    this.page = page;
    this.windows = [this.open(), this.open()];
  }

  open() {
    const tab = this.browser.open(...this.page);
    if (this.page[1]) new BotPlayer(tab);
    return Object.assign(tab, { isShown: true });
  }

  get tab() {
    return this.windows[0];
  }

  get endings() {
    return [...this.browser.heard('win'), ...this.browser.heard('game-over')];
  }

  get wins() {
    return this.tab.records.won;
  }

  /** What a browser's `storage` events do. A second round answers what the first wrote. */
  spreadNews() {
    for (const tab of [...this.windows, ...this.windows]) tab.storageChanged();
  }

  show(tab, isShown) {
    tab.isShown = isShown;
    tab.setInView(isShown);
  }

  async pass(ms, how) {
    const showsBoard = (tab) =>
      tab.isShown && tab.status === 'playing' && (!tab.screen.isCovered || tab.watchesOwnDeal);
    if (this.windows.some(showsBoard)) this.seen += ms;
    await this.browser[how](ms);
  }

  watch(isOwnDeal) {
    const { tab } = this;
    const { kind } = tab.definition;
    tab.interrupt();
    tab.screen.show(
      new Playback(kind, isOwnDeal ? tab.replay : kind.create({ seed: 'other' }).replay, () => {}),
    );
    tab.watchesOwnDeal = isOwnDeal;
  }

  beginAgain(deal) {
    deal(this.tab);
    this.seen = 0;
    this.endingsBefore = this.endings.length;
  }

  start() {
    const { tab } = this;
    if (tab.status === 'ready' && tab.game.options.cover) {
      const board = String(tab.state.tiles);
      this.knowsBoard = this.boards.has(board);
      this.boards.add(board);
    }
    tab.start('player');
  }

  /** What the puzzle's button and key do. Block drop's deal again. */
  restart(tab) {
    if (this.page[1] || restartDeals(tab)) tab.newGame('player');
    else tab.restart('player', (game) => game.restart());
  }

  pickSize(size) {
    this.beginAgain((tab) => {
      if (!this.page[1]) tab.choose({ size });
      tab.newGame('player');
    });
  }

  move(by, ...ways) {
    const { tab } = this;
    // In block drop the player does nothing at all.
    for (const way of ways) {
      const hasMoved = tab.act(by, (game) => tab.isPlayable && game.slide?.(way));
      if (hasMoved && by === 'machine') this.winsAtSolve ??= this.wins;
    }
  }

  steps = {
    start: () => this.start(),
    dither: () => this.move('player', 'down', 'up'),
    win: () => this.move('player', 'left', 'left'),
    solve: () => this.move('machine', 'left', 'left'),
    stopSolve: () => this.move('machine', 'left'),
    think: () => this.pass(1000, 'wait'),
    thinkLong: () => this.pass(2500, 'wait'),
    stall: () => this.pass(2000, 'stall'),
    pause: () => this.tab.pause('player'),
    resume: () => {
      // Block drop's Resume closes a replay first.
      if (this.page[1]) this.tab.screen.show(undefined);
      this.tab.resume('player');
    },
    watchOwnDeal: () => this.watch(true),
    watchOtherDeal: () => this.watch(false),
    closeReplay: () => this.tab.screen.show(undefined),
    newGame: () => this.beginAgain((tab) => tab.newGame('player')),
    restart: () => this.beginAgain((tab) => this.restart(tab)),
    pickSmall: () => this.pickSize('3x3'),
    pickLarge: () => this.pickSize('4x4'),
    switchWindows: () => {
      this.tab.interrupt();
      this.windows.reverse();
      this.show(this.tab, true);
    },
    hideOther: () => this.show(this.windows[1], false),
    showOther: () => this.show(this.windows[1], true),
    reload: () => {
      this.show(this.tab, false);
      this.windows[0] = this.open();
    },
  };

  check() {
    const states = this.windows.filter(({ isShown }) => isShown).map(({ state }) => state);
    const endings = this.endings.slice(this.endingsBefore);
    const counted = Math.max(...states.map(({ elapsed }) => elapsed));
    assert.ok(Math.min(this.seen, 6000) <= counted, `seen for ${this.seen} ms, and ${counted} ms counted`);
    assert.ok(states.filter(({ status }) => status === 'playing').length <= 1, 'two windows run the clock');
    const hasEnded = states.some((state) => state.status !== 'ready' && !isUnderWay(state));
    assert.equal(endings.length, Number(hasEnded), 'a game ends once');
    if (this.page[1]) assert.deepEqual(this.browser.heard('win'), [], 'doing nothing won');
    const { records, status, standing } = this.tab;
    const { daily, cover } = this.page[0];
    if (daily) assert.ok(records.played <= 1, 'a day has one try');
    if (daily) assert.equal(records.won, this.winsAtSolve ?? records.won, 'a day was won after Solve');
    if (!cover) return;
    assert.ok(records.played <= this.boards.size, 'a board counted twice');
    if (status !== 'ready' && this.knowsBoard) assert.ok(standing.isPractice, 'a known board counts');
    if (!this.page[0].board && !this.page[0].seed) assert.ok(!this.knowsBoard, 'a known board came back');
    if (!daily && isUnderWay(this.tab) && !this.knowsBoard)
      assert.ok(!standing.isPractice, 'a new board is practice');
  }
}

test('the time that a board is seen is counted, a known board is practice, a game ends once, and doing nothing wins nothing', async () => {
  const step = fc.constantFrom(...Object.keys(new Player(PAGES[0]).steps));
  const steps = fc.array(step, { minLength: 20, maxLength: 50, size: 'max' });
  const holds = fc.asyncProperty(fc.nat(PAGES.length - 1), steps, async (page, names) => {
    const player = new Player(PAGES[page]);
    for (const name of names) {
      await player.steps[name]();
      player.spreadNews();
      player.check();
    }
  });
  await fc.assert(holds, { seed: 2031, numRuns: 400 });
});
