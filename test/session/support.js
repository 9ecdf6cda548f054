// Sessions run here with no DOM: a tab is a session, and a browser is the storage and the clock that tabs share.
import { mock } from 'node:test';
import { BLOCK_DROP } from '../../dist/esm/games/drop/session/definition.js';
import { SLIDE_PUZZLE } from '../../dist/esm/games/slide/session/definition.js';
import { watchForSeenDeals } from '../../dist/esm/games/slide/session/seen.js';
import { Session } from '../../dist/esm/session/session.js';

export { BLOCK_DROP };
export const DAY = 86_400_000;
/** Left, Left wins. */
export const PUZZLE = { board: '1 2 3/4 5 6/0 7 8', persist: 'ours' };
export const DAILY = { ...PUZZLE, daily: true, timeZone: 'UTC' };

export class Browser {
  items = new Map();
  /** While it is set, tabs read this older copy of the items, since a write takes time to reach another process. */
  laggingItems;
  isFull = false;
  isBlocked = false;
  address = '/';
  /** The tabs that stand for the games of one page. */
  page = [];
  problems = [];
  events = [];
  #uptime = 0;
  #storage = {
    getItem: (key) => (this.laggingItems ?? this.items).get(key) ?? null,
    removeItem: (key) => this.items.delete(key),
    setItem: (key, value) => {
      if (this.isFull) throw new Error('full');
      this.items.set(key, value);
    },
  };

  constructor(now = '2031-04-09T12:00Z') {
    mock.timers.reset();
    mock.timers.enable({ apis: ['setTimeout'] });
    this.now = Date.parse(now);
    Date.now = () => this.now;
    performance.now = () => this.#uptime;
  }

  /** Lets time pass, in steps short enough that no game takes them for a stall. */
  async wait(ms) {
    for (; ms > 0; ms -= 250) {
      // A game's clock stands still until the running script ends.
      await undefined;
      this.#uptime += 250;
      this.now += 250;
      mock.timers.tick(250);
    }
    await undefined;
  }

  /** Lets time pass as a blocked page does: no timer runs until it is over. */
  async stall(ms) {
    await undefined;
    this.#uptime += ms;
    this.now += ms;
    mock.timers.tick(ms);
    await undefined;
  }

  /** The details of the events of a type, from every tab or from one. */
  heard(type, tab) {
    return this.events
      .filter((event) => event.type === type && (!tab || event.tab === tab))
      .map(({ detail }) => detail);
  }

  /** Opens a tab. Its `options` can be changed by `set`. */
  open(given = PUZZLE, definition = SLIDE_PUZZLE) {
    const options = { ...given };
    let isCancelling = false;
    const tab = new Session(definition, {
      options: () => options,
      isSettingUp: () => tab.isSettingUp,
      storage: () => {
        if (this.isBlocked) throw new Error('blocked');
        let keys;
        const key = (index) => (keys ??= [...this.items.keys()])[index];
        return { ...this.#storage, key, length: this.items.size };
      },
      defaultName: () => this.address,
      neighbours: (which) =>
        this.page
          .slice(0, which === 'earlier' && this.page.includes(tab) ? this.page.indexOf(tab) : undefined)
          .flatMap((other) => (other === tab ? [] : other.hostValues)),
      report: (problem) => this.problems.push(problem),
      draw() {},
      dispatch: (event) => (this.events.push({ ...event, tab }), !isCancelling),
    });
    if (definition === SLIDE_PUZZLE) watchForSeenDeals(tab);
    tab.isSettingUp = true;
    tab.set = (changes) => {
      Object.assign(options, changes);
      tab.optionsChanged();
      tab.draw();
    };
    /** The player asks for a new game, and the host cancels that in order to deal it by an option. */
    tab.askHostForGame = (level) => {
      isCancelling = true;
      tab.newGame('player', level);
      isCancelling = false;
    };
    // An element reads the session to draw it, which is when it follows the options.
    tab.draw = () => tab.status;
    tab.draw();
    tab.setInView(true);
    return tab;
  }

  reload(tab, ...page) {
    tab.setInView(false);
    return this.open(...page);
  }
}

export function slide(tab, ways, by = 'player') {
  for (const way of ways.split(' ')) tab.act(by, (game) => game.slide(way));
}

/** Wins a fresh game of `PUZZLE`, after that many pairs of wasted moves. */
export function win(tab, detours = 0) {
  if (tab.status !== 'ready' || tab.day?.isOutdated) tab.newGame('player');
  slide(tab, `${'down up '.repeat(detours)}left left`);
}
