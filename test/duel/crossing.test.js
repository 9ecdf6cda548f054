// A real room and two real players, on a simulated clock and a network that delays, repeats, loses and cuts.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import fc from 'fast-check';
import { Player } from '../../demo/duel/dist/page/player.js';
import { EMPTY_ROOM_LIFE } from '../../demo/duel/dist/server/limits.js';
import { Room } from '../../demo/duel/dist/server/room.js';
import { helloTo, scriptedGame } from './players.js';

const GRACE = 20_000;
const STEP = 50;
const ROUNDS = 2;

/** Plays `ROUNDS` rounds by the two scripts, and returns each page with its games. */
function simulate(kind, scripts, fates) {
  let now = 0;
  let sentCount = 0;
  const lines = new Map();
  const carry = (queue, message, deliver) => {
    const { delay, copies } = fates[sentCount++ % fates.length];
    const copy = structuredClone(message);
    for (let count = 0; count < copies; count++) queue.push({ at: now + delay, arrive: () => deliver(copy) });
  };
  const post = {
    view: (id, view) => carry(lines.get(id).down, view, lines.get(id).page.hear),
    dismiss() {},
  };
  const room = new Room(kind, GRACE, post, () => now);

  const pages = scripts.map((script) => {
    const page = { script, hello: helloTo({ kind }), games: [] };
    const report = (report) => {
      const { line } = page;
      if (line) carry(line.up, report, (report) => room.hear(line.id, { report }));
    };
    const player = new Player({ report }, (_view, { seed, startsIn }) => {
      const game = { ...scriptedGame(), seed, startsAt: now + startsIn, sent: [], verdicts: [] };
      page.games.push(game);
      return game;
    });
    player.isReady = true;
    page.hear = (view) => {
      player.hear((page.view = view));
      if (!view.round?.verdict) return;
      page.games.at(-1).verdicts.push(view.round.verdict);
      if (page.games.length < ROUNDS) player.isReady = true;
    };
    page.play = () => {
      const game = page.games.at(-1);
      if (!game || now < game.startsAt || game.progress.isFinished || game.verdicts.length > 0) return;
      const elapsed = Math.min(now - game.startsAt, script.finish);
      game.progress = { elapsed, isFinished: elapsed === script.finish };
      const rows = kind === 'drop' && script.attacks[elapsed / STEP];
      if (rows) player.attack(game.sent[game.sent.push(rows) - 1]);
      if (game.progress.isFinished) player.report();
    };
    return page;
  });

  const isOver = () => pages.every(({ games }) => games[ROUNDS - 1]?.verdicts.length > 0);
  for (; !isOver(); now += STEP) {
    assert.ok(now < 600_000, 'a round has no winner');
    for (const page of pages) {
      const { from, length, isNoticed } = page.script.cut;
      const isCut = now >= from && now < from + length;
      if (isCut && page.line) {
        if (isNoticed) room.hear(page.line.id, { hasLeft: true });
        page.line = undefined;
      } else if (!isCut && !page.line) {
        page.line = { id: `connection ${lines.size}`, page, up: [], down: [] };
        lines.set(page.line.id, page.line);
        assert.equal(room.join(page.line.id, page.hello), 'seated');
      }
      page.play();
      for (const queue of page.line ? [page.line.up, page.line.down] : []) {
        while (queue[0]?.at <= now) queue.shift().arrive();
      }
    }
    if (now % 250 === 0) room.tick();
  }
  return pages;
}

const steps = (min, max) => fc.integer({ min, max }).map((count) => count * STEP);
const scriptWith = (longestCut) =>
  fc.record({
    // Close together, and often the same.
    finish: fc.oneof(fc.integer({ min: 4000, max: 4002 }), fc.integer({ min: 1, max: 12_000 })),
    attacks: fc.array(fc.integer({ min: 0, max: 40 }), { maxLength: 80, size: 'max' }),
    cut: fc.record({ from: steps(1, 300), length: steps(0, longestCut / STEP), isNoticed: fc.boolean() }),
  });
const fate = (...copies) => fc.record({ delay: steps(0, 10), copies: fc.constantFrom(...copies) });

function always(longestCut, fates, check) {
  const script = scriptWith(longestCut);
  const property = fc.property(fc.constantFrom('drop', 'slide'), script, script, fates, (kind, a, b, fates) =>
    check(kind, ...simulate(kind, [a, b], fates)),
  );
  fc.assert(property, { seed: 23, numRuns: 300 });
}

it('names one winner of each round, for good, whatever is late, lost or cut off', () => {
  const causes = new Set();
  // Some messages do arrive, in a row, or no round could ever begin.
  const fates = fc
    .array(fate(0, 1, 1, 2), { maxLength: 12 })
    .map((some) => [...some, ...Array(9).fill({ delay: 0, copies: 1 })]);
  always(3 * GRACE, fates, (_kind, a, b) => {
    for (const [index, own] of a.games.entries()) {
      const other = b.games[index];
      const [{ hasWon, cause }] = own.verdicts;
      causes.add(cause);
      assert.equal(own.seed, other.seed);
      for (const verdict of own.verdicts) assert.deepEqual(verdict, { hasWon, cause });
      for (const verdict of other.verdicts) assert.deepEqual(verdict, { hasWon: !hasWon, cause });
      assert.deepEqual(own.received, other.sent.slice(0, own.received.length));
      assert.deepEqual(other.received, own.sent.slice(0, other.received.length));
    }
    const own = a.games.filter(({ verdicts }) => verdicts[0].hasWon).length;
    assert.deepEqual(a.view.tally, { own, rival: ROUNDS - own });
    assert.deepEqual(b.view.tally, { own: ROUNDS - own, rival: own });
  });
  assert.deepEqual([...causes].sort(), ['gone', 'play']);
});

it('lets the games decide, and not the network, while a cut lasts only some seconds', () => {
  let ties = 0;
  always(10_000, fc.array(fate(1, 1, 2), { minLength: 1, maxLength: 12 }), (kind, a, b) => {
    const lead = b.script.finish - a.script.finish;
    if (lead === 0) ties++;
    for (const [index, { verdicts }] of a.games.entries()) {
      assert.equal(verdicts[0].cause, 'play');
      assert.notEqual(verdicts[0].hasWon, b.games[index].verdicts[0].hasWon);
      if (lead !== 0) assert.equal(verdicts[0].hasWon, lead > 0 === (kind === 'slide'));
    }
  });
  assert.ok(ties > 5);
});

/** A room with two seated players, whose connections are `a` and `b`. */
function seated(kind) {
  const table = { now: 0, views: {}, hellos: { a: helloTo({ kind }), b: helloTo({ kind }) } };
  const post = { view: (id, view) => (table.views[id] = view), dismiss() {} };
  table.room = new Room(kind, GRACE, post, () => table.now);
  const nothing = { round: 1, attacks: { first: 0, rows: [] }, received: 0, elapsed: 0, isFinished: false };
  table.say = (id, report) => table.room.hear(id, { report: { ...nothing, isReady: false, ...report } });
  table.deal = () => ['a', 'b'].forEach((id) => table.say(id, { round: 0, isReady: true }));
  for (const id of ['a', 'b']) table.room.join(id, table.hellos[id]);
  return table;
}

it('counts a finish in the end, though its player leaves and the other’s clock stands', () => {
  const table = seated('slide');
  table.deal();
  table.say('a', { elapsed: 5000, isFinished: true });
  table.room.hear('a', { hasLeft: true });
  for (const [now, verdict] of [
    [GRACE, undefined],
    [GRACE + 1, { hasWon: false, cause: 'play' }],
  ]) {
    table.now = now;
    table.say('b');
    table.room.tick();
    assert.deepEqual(table.views.b.round.verdict, verdict);
  }
});

it('holds only 50 attacks for a page that confirms none, and takes the rest later', () => {
  const { deal, say, views } = seated('drop');
  deal();
  say('a', { attacks: { first: 0, rows: Array(50).fill(1) } });
  say('a', { attacks: { first: 50, rows: [2, 3] } });
  assert.deepEqual(views.b.round.attacks, { first: 0, rows: Array(50).fill(1) });
  say('b', { received: 1e9 });
  say('a', { attacks: { first: 50, rows: [2, 3] } });
  assert.deepEqual(views.b.round.attacks, { first: 50, rows: [2, 3] });
});

it('gives a seat that is left empty to whoever comes next, before the first round or after it', () => {
  for (const [hasBegun, stays] of [
    [false, 'a'],
    [false, 'b'],
    [true, 'a'],
    [true, 'b'],
  ]) {
    const table = seated('drop');
    if (hasBegun) table.deal();
    table.now = GRACE;
    table.say(stays);
    assert.equal(table.room.join('c', helloTo({})), 'taken');
    table.now++;
    assert.deepEqual(
      ['c', 'd'].map((id) => table.room.join(id, helloTo({}))),
      ['seated', 'taken'],
    );
    assert.equal(table.views[stays].rival, 'here');
    assert.equal(table.views[stays].round?.verdict.hasWon, hasBegun || undefined);
  }
});

it('keeps the seat for a player’s new tab when the old one wakes up', () => {
  const { room, hellos, deal } = seated('drop');
  deal();
  const newTab = helloTo({}, hellos.b.player);
  assert.equal(room.join('new', newTab), 'seated');
  assert.equal(room.join('old', { ...hellos.b, isBack: true }), 'replaced');
  assert.equal(room.join('new again', { ...newTab, isBack: true }), 'seated');
});

it('tells a page that gets its deal late how long ago the countdown ended', () => {
  const table = seated('slide');
  table.deal();
  table.now = 10_000;
  table.room.join('back', table.hellos.b);
  assert.equal(table.views.back.round.startsIn, -7000);
});

it('gives a room up only when both have long been silent', () => {
  const table = seated('drop');
  table.now = 1;
  table.say('b');
  table.now = EMPTY_ROOM_LIFE + 1;
  assert.equal(table.room.isAbandoned, false);
  table.now++;
  assert.equal(table.room.isAbandoned, true);
});
