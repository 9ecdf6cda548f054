// Two tabs, reloads, changes of day, a wrong clock and full storage, in any order, against a plain model.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Browser, DAILY, DAY, slide } from '../session/support.js';

const dateOf = (time) => new Date(time).toISOString().slice(0, 10);
const gameOf = ({ state: { tiles, moves, date } }) => ({ tiles, moves, date });

class Visitor {
  browser = new Browser();
  tabs = [this.browser.open(DAILY), this.browser.open(DAILY)];
  clockError = 0;
  /** The game in which the visitor last moved, while it is unfinished. */
  newest;
  /** The moves of each day's first win. */
  wins = new Map();
  dates = new Set();

  constructor() {
    this.tabs[1].setInView(false);
  }

  get tab() {
    return this.tabs[0];
  }

  move(ways) {
    const { tab } = this;
    if (tab.status === 'won') tab.newGame('player');
    slide(tab, ways);
    const { status, date, moves } = tab.state;
    this.dates.add(date);
    this.newest = status === 'playing' ? gameOf(tab) : undefined;
    if (status === 'won' && !this.wins.has(date)) this.wins.set(date, moves);
  }

  /** What was never written can't reach another tab or outlive this one, so storage has room again by then. */
  leave() {
    this.browser.isFull = false;
    this.tab.setInView(false);
  }

  steps = {
    dither: () => this.move('down up'),
    win: () => this.move('left left'),
    think: () => this.browser.wait(2500),
    fillStorage: () => (this.browser.isFull = true),
    freeStorage: () => (this.browser.isFull = false),
    lookAway: () => [false, true].forEach((isInView) => this.tab.setInView(isInView)),
    nextDay: () => (this.browser.now += DAY),
    misSetClock: () => {
      this.browser.now += this.clockError ? -this.clockError : 365 * DAY;
      this.clockError = this.clockError ? 0 : 365 * DAY;
    },
    switchTabs: () => {
      this.leave();
      this.tabs.reverse();
      this.tab.setInView(true);
    },
    reload: () => {
      this.leave();
      this.tabs[0] = this.browser.open(DAILY);
    },
    closeOtherTab: () => {
      this.tabs[1].setInView(false);
      this.tabs[1] = this.browser.open(DAILY);
      this.tabs[1].setInView(false);
    },
  };

  check() {
    // A day that is still to come gives way to today's game, once the clock is right again.
    if (this.newest?.date > dateOf(this.browser.now)) this.newest = undefined;
    const { wins, newest, tab } = this;
    // Another day's practice gives way to today's game.
    const isOldPractice = wins.has(newest?.date) && newest.date !== dateOf(this.browser.now);
    // Once a later day has been played, an earlier one waits under its date.
    const waits = [...this.dates].some((date) => date > newest?.date && date <= tab.state.date);
    const shown = waits ? this.browser.open({ ...DAILY, date: newest.date }) : tab;
    if (newest && !isOldPractice) assert.deepEqual(gameOf(shown), newest);
    let [day, streak] = [this.browser.now, 0];
    if (!wins.has(dateOf(day))) day -= DAY;
    for (; wins.has(dateOf(day)); day -= DAY) streak++;
    const { records } = tab;
    assert.deepEqual([records.streak, records.won], [streak, wins.size]);
    assert.equal(Object.values(records.best)[0]?.moves ?? Infinity, Math.min(...wins.values()));
  }
}

test('the newest game, the records and the streak are never lost', async () => {
  const step = fc.constantFrom(...Object.keys(new Visitor().steps));
  const holds = fc.asyncProperty(
    fc.array(step, { minLength: 10, maxLength: 40, size: 'max' }),
    async (steps) => {
      const visitor = new Visitor();
      for (const name of steps) {
        await visitor.steps[name]();
        visitor.check();
      }
    },
  );
  await fc.assert(holds, { seed: 2031, numRuns: 200 });
});
