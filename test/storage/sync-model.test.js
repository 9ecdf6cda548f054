// A player with two devices of two tabs each, and a third device that only lies open, against a plain model.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Attempts } from '../../dist/esm/games/slide/features/speed/attempts.js';
import { Browser, DAILY, DAY, PUZZLE, slide, win } from '../session/support.js';
import { Devices } from './devices.js';

const pictures = Array.from({ length: 60 }, (_, index) => `${index}.png`);
const DATES = [undefined, '2031-04-07', '2031-04-08'];
/** Each has the changes that its script may make. */
const PAGES = [
  [DAILY, [{}]],
  [{ ...DAILY, limit: '6 moves' }, DATES.map((date) => ({ date }))],
  [{ ...DAILY, limit: '8 seconds', cover: true }, DATES.map((date) => ({ date }))],
  [{ ...PUZZLE, pictures }, [{}]],
  [PUZZLE, [{ seed: 'a' }, { seed: 'b' }, { seed: undefined }]],
];
const RANKS = [undefined, 'begun', 'lost', 'won'];
const rank = (outcome) => RANKS.indexOf(outcome);
const dateOf = (time) => new Date(time).toISOString().slice(0, 10);
const boardOf = ({ state }) => `${state.tiles} after ${state.moves}`;
const nameOf = ({ state, values }) => JSON.stringify([state.date, state.picture, values.seed]);

/** The storage of a player who has won more days than are kept. */
function longHistory() {
  const browser = new Browser('2030-12-01T12:00Z');
  const tab = browser.open(DAILY);
  for (let day = 0; day < 105; day++, browser.now += DAY) win(tab);
  return { items: browser.items, days: tab.records.days };
}
const HISTORY = longHistory();

class Player {
  net = new Devices(4);
  /** By game, the boards that the player left it at and did not go on from, and the options that open it. */
  games = new Map();
  /** The best that the player's own acts made of each day. */
  days = {};
  picture = 0;

  constructor([page, changes], isLate, hasHistory) {
    Object.assign(this, { page, changes, isLate });
    // The fourth plays another game, so it only merges. It gets what the idle device gets.
    [this.idle, this.twin] = this.net.all.slice(2);
    this.devices = this.net.all.slice(0, 3);
    if (hasHistory) this.days = { ...HISTORY.days };
    for (const device of this.devices) {
      if (hasHistory && device !== this.idle) device.items = new Map(HISTORY.items);
      Object.assign(device, { played: new Set(), days: {}, picture: 0 });
      device.tabs = this.net.on(device, () => [this.open(device), this.open(device)]);
      device.tabs[1].setInView(false);
    }
    this.twin.tab = this.twin.open({ persist: 'ours', size: 5 });
    this.idle.onImport = (text) => text && this.twin.tab.importSaved(text);
  }

  open(device, options = this.page) {
    const tab = device.open(this.isLate ? {} : options);
    if (this.isLate) for (const [name, value] of Object.entries(options)) tab.set({ [name]: value });
    this.net.sync(device, tab);
    return tab;
  }

  /** The player's own act on the game that a tab shows. */
  act(device, work) {
    const [tab] = device.tabs;
    const [name, before] = [nameOf(tab), boardOf(tab)];
    work(tab);
    const { date, picture, status } = tab.state;
    this.picture = Math.max(this.picture, picture ?? 0);
    if (name !== nameOf(tab)) return;
    const options = { ...this.page, date: date ?? undefined, seed: tab.values.seed };
    const game = this.games.get(name) ?? { boards: [], results: [], options, picture };
    // Every device can deal the starting board for itself.
    const isGoneOn = game.boards.includes(before) && (!before.endsWith(' 0') || game.device === device);
    if (isGoneOn) game.boards.splice(game.boards.indexOf(before), 1);
    game.boards.push(boardOf(tab));
    if (date && ['won', 'over'].includes(status) && !tab.standing.isPractice) game.results.push(boardOf(tab));
    this.games.set(name, { ...game, device });
    device.played.add(date);
    if (date) this.noteDay(date, tab.records.days[date]);
  }

  noteDay(date, outcome) {
    if (rank(outcome) > rank(this.days[date])) this.days[date] = outcome;
  }

  move(device, ways) {
    const [tab] = device.tabs;
    if (['won', 'over'].includes(tab.state.status)) this.act(device, () => tab.newGame('player'));
    if (tab.status === 'paused') tab.resume('player');
    if (!tab.isPlayable) tab.start('player');
    if (tab.isPlayable) this.act(device, () => slide(tab, ways));
  }

  /** Delivers every request, also those that follow from them. */
  async deliver() {
    for (let count = 0; this.listen() || this.net.requests.length; count++) {
      assert.ok(count < 400, 'the devices do not fall silent');
      this.net.requests.shift()?.();
      await undefined;
    }
  }

  listen() {
    const events = this.net.listen().filter(({ device }) => device !== this.twin);
    this.twin.read = Infinity;
    for (const { type, device, detail } of events) {
      if (type !== 'game-over' || !detail.state.date) continue;
      assert.ok(device.played.has(detail.state.date), 'a game ended where nobody had played it');
      this.noteDay(detail.state.date, 'lost');
      if (detail.reason === 'seconds') this.games.get(nameOf({ ...detail, values: {} })).results.push('');
    }
    return events.length;
  }

  steps = {
    dither: (device) => this.move(device, 'down up'),
    stray: (device) => this.move(device, 'left right'),
    win: (device) => this.move(device, 'left left'),
    newGame: (device) => this.act(device, (tab) => tab.newGame('player')),
    cancelAndPlayOn: (device) => {
      if (device.tabs[0].state.status !== 'playing') return;
      device.tabs[0].askHostForGame();
      this.move(device, 'down up');
    },
    changeOption: (device, choice) => device.tabs[0].set(this.changes[choice % this.changes.length]),
    switchTabs: ({ tabs }) => tabs.reverse().forEach((_, index) => tabs[1 - index].setInView(index === 1)),
    reload: (device) => {
      device.tabs[0].setInView(false);
      device.tabs[0].isClosed = true;
      device.tabs[0] = this.open(device);
    },
    think: (_, choice) => this.net.wait([500, 2500, 11_000][choice % 3]),
    midnight: () => (this.net.time += DAY),
    misSetClock: (device, choice) => (device.clockError = [0, 120_000, 365 * DAY, -365 * DAY][choice % 4]),
    focus: (_, choice) => this.net.sync(this.devices[choice % 3], this.devices[choice % 3].tabs[0]),
    deliverAll: () => this.deliver(),
    deliverOne: (_, choice) => this.net.requests.splice(choice % this.net.requests.length, 1)[0]?.(),
    loseOne: (_, choice) => this.net.requests.splice(choice % this.net.requests.length, 1),
  };

  /** No device loses a day or a picture, or marks a day that the player did not. */
  check() {
    this.listen();
    for (const device of this.devices) {
      const { records, state } = this.net.on(device, () => {
        const { records, state } = device.tabs[0];
        return { records, state };
      });
      this.listen();
      for (const date in { ...device.days, ...records.days }) {
        assert.ok(rank(records.days[date]) >= rank(device.days[date]), `${date} was taken back`);
        assert.ok(rank(records.days[date]) <= rank(this.days[date]), `${date} became ${records.days[date]}`);
      }
      assert.ok((state.picture ?? 0) >= device.picture, 'a picture was taken back');
      Object.assign(device, { days: records.days, picture: state.picture ?? 0 });
    }
  }

  async syncAll(order) {
    for (const index of [...order, ...order, ...order]) {
      this.net.sync(this.devices[index], this.devices[index].tabs[0]);
      await this.deliver();
    }
  }

  async checkEnd(order) {
    const { net, devices } = this;
    for (const device of devices) device.clockError = 0;
    await net.wait(11_000);
    await this.syncAll(order);
    const tabs = devices.map((device) => device.tabs[0]);
    for (const tab of tabs) {
      assert.equal(tab.exportSaved(), net.stored, 'the devices do not agree');
      assert.deepEqual([tab.records.days, tab.state.picture ?? 0], [this.days, this.picture]);
      const sameGame = tabs.find((other) => nameOf(other) === nameOf(tab));
      assert.equal(boardOf(tab), boardOf(sameGame), 'two devices show one game differently');
    }
    assert.equal(this.twin.tab.exportSaved(), net.stored, 'the idle device changed something');
    const saves = () => devices.map((device) => device.heard('save').length);
    const before = saves();
    await this.syncAll(order);
    assert.deepEqual(saves(), before, 'the devices do not fall silent');

    for (const { boards, results, options, picture } of this.games.values()) {
      if ((picture ?? 0) < this.picture) continue;
      if (options.date > dateOf(net.time)) net.time = Date.parse(options.date);
      const board = boardOf(this.idle.open(options));
      const wasLeft = boards.includes(board) || (results.length > 1 && results.includes(board));
      assert.ok(
        wasLeft,
        `${options.date ?? options.seed} is at ${board}, and was left at ${boards.join(' or ')}`,
      );
    }
  }
}

test('no game, day or picture is lost, an idle device changes nothing, and the devices agree', async () => {
  const names = Object.keys(new Player(PAGES[0]).steps);
  const step = fc.tuple(fc.constantFrom(...names, 'dither', 'win', 'deliverAll'), fc.nat(1), fc.nat(11));
  const holds = fc.asyncProperty(
    fc.nat(PAGES.length - 1),
    fc.boolean(),
    fc.nat(9),
    fc.array(step, { maxLength: 50, size: 'max' }),
    fc.shuffledSubarray([0, 1, 2], { minLength: 3 }),
    async (page, isLate, history, steps, order) => {
      const player = new Player(PAGES[page], isLate, history === 5 && page < 3);
      for (const [name, index, choice] of steps) {
        const device = player.devices[index];
        await player.net.on(device, () => player.steps[name](device, choice));
        player.check();
      }
      await player.checkEnd(order);
    },
  );
  await fc.assert(holds, {
    seed: Number(process.env.SEED ?? 2031),
    numRuns: Number(process.env.RUNS ?? 100),
  });
});

test('whatever text is imported, it is taken or refused whole, and the game can still be shown', () => {
  const pages = [
    { ...DAILY, limit: '9 seconds' },
    { ...PUZZLE, pictures },
  ];
  const source = new Browser();
  let tab;
  for (const page of pages) {
    tab = source.open(page);
    new Attempts(tab);
    win(tab);
    tab.choose({ sound: true });
    tab.newGame('player');
    slide(tab, 'left');
  }
  const text = tab.exportSaved();
  let count = 0;
  JSON.parse(text, (_, value) => (count++, value));
  const JUNK = [
    true,
    null,
    -1,
    0.5,
    1e300,
    '',
    'won',
    '1s',
    '2031-13-09',
    '2031-02-30',
    [],
    {},
    [{}],
    undefined,
  ];
  const holds = fc.property(fc.nat(1), fc.nat(count - 2), fc.constantFrom(...JUNK), (page, place, junk) => {
    const browser = new Browser();
    const first = browser.open(pages[page]);
    new Attempts(first);
    const before = new Map(browser.items);
    const damaged = JSON.stringify(JSON.parse(text, (_, value) => (place-- ? value : junk)));
    if (!first.importSaved(damaged)) assert.deepEqual([browser.items, browser.problems.length], [before, 1]);
    for (const tab of [first, browser.reload(first, pages[page])]) {
      assert.equal(tab.state.tiles.length, 9);
      assert.match(tab.state.date ?? '2031-04-09', /^2031-04-09$/);
      assert.ok(tab.records.streak >= 0 && Array.isArray(new Attempts(tab).latest));
    }
  });
  fc.assert(holds, { seed: 2031, numRuns: 600 });
});
