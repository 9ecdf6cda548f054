// The falling-block engine and its bots, at full length: node test/bench/drop.js
// Fails if an invariant breaks or the bot dies. Times are shown, never judged.

import assert from 'node:assert/strict';
import { DropGame, SlideGame, verify } from 'tileplay/engine';
import { Bot } from '../../dist/esm/games/drop/features/autoplay/bot/bot.js';
import { dropCharactersPerMove, slideCharactersPerMove } from '../core/human-play.js';
import { soak } from '../drop/engine/soak.js';

const HOUR = 3_600_000;
const PACE = 100;
const PIECES = 100_000;
const RULES = ['classic', 'modern'];

const count = (number) => number.toLocaleString('en');

function millisecondsFor(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

const medianFor = (work, runs) =>
  Array.from({ length: runs }, () => millisecondsFor(work)).sort((a, b) => a - b)[runs >> 1];

function timeAnHour(options) {
  const played = new DropGame(options);
  const bot = new Bot(played);
  const inputs = Array.from({ length: HOUR / PACE }, () => {
    const action = bot.nextAction();
    played.act(action);
    played.advance(PACE);
    return action;
  });
  const { state, replay } = played;
  assert.equal(state.elapsed, HOUR, 'the bot died within the hour');
  const engine = medianFor(() => {
    const game = new DropGame(options);
    for (const action of inputs) {
      game.act(action);
      game.advance(PACE);
    }
    assert.equal(game.replay, replay);
  }, 9);
  const log = inputs.map((action, index) => ({ time: index * PACE, action }));
  const baseline = medianFor(() => JSON.parse(JSON.stringify(log)), 9);
  console.log(
    `  ${options.rules}: ${count(inputs.length)} actions and ${count(state.locked)} pieces in ${engine.toFixed(0)} ms, ` +
      `${(engine / baseline).toFixed(1)} times the ${baseline.toFixed(0)} ms of writing and parsing them as JSON`,
  );
}

function survive(rules) {
  const game = new DropGame({ rules, gravity: 'off', seed: 'bench' });
  const bot = new Bot(game);
  const ms = millisecondsFor(() => {
    while (game.locked < PIECES)
      assert.ok(game.act(bot.nextAction()), `the bot died after ${game.locked} pieces`);
  });
  assert.equal(game.state.status, 'playing');
  console.log(
    `  ${rules}: alive after ${count(PIECES)} pieces and ${count(game.state.lines)} lines, ${(ms / PIECES).toFixed(2)} ms a piece`,
  );
}

/** Takes steps until the replay has each length, and times `verify` there. */
function timeVerify(name, game, step) {
  const times = [62_000, 248_000, 992_000].map((length) => {
    while (game.replay.length < length) assert.ok(step(game));
    const { replay } = game;
    const ms = medianFor(() => assert.ok(verify(replay).valid), 3);
    return `${count(length)} in ${ms.toFixed(0)} ms`;
  });
  console.log(`  ${name}: ${times.join(', ')}`);
}

console.log("An hour's inputs (median of 9 runs)");
timeAnHour({ rules: 'modern', size: '10x20', seed: 'bench' });
// At its last speed, classic gravity is too fast for ten actions a second.
timeAnHour({ rules: 'classic', gravity: 'off', seed: 'bench' });

console.log('Random play');
const { steps, games, matches, locked, lines, dug } = soak(1_000_000, 2031);
console.log(
  `  ${count(steps)} steps, ${count(games)} games (${count(matches)} matches), ${count(locked)} pieces, ${count(lines)} lines (${count(dug)} dug): no invariant broke`,
);

console.log('The bot in the default well, gravity off');
RULES.forEach(survive);

console.log('verify, by characters (median of 3 runs)');
timeVerify(
  '10x10 puzzle',
  new SlideGame({ size: 10, seed: 'bench' }),
  (game) => game.undo() || game.slide('left') || game.slide('right'),
);
timeVerify('waits of a year', new DropGame({ gravity: 'off', seed: 'bench' }), (game) => {
  game.advance(365 * 24 * HOUR);
  return game.act('cw');
});
const largest = new DropGame({ rules: 'modern', size: '30x40', level: 20, seed: 'bench' });
const bot = new Bot(largest);
timeVerify('30x40 well from level 20', largest, (game) => game.act(bot.nextAction()));
const match = new DropGame({ opponent: 1, size: '30x40', level: 20, seed: 'bench' });
const bots = [new Bot(match), new Bot(match.opponent)];
timeVerify(
  'a match there',
  match,
  (game) => game.act(bots[0].nextAction()) && game.actForOpponent(bots[1].nextAction()),
);
timeVerify('a flood of garbage', new DropGame({ rules: 'modern', seed: 'bench' }), (game) => game.receive(1));

console.log('Characters a move, options included, by the usual wait');
const paces = (waits, measure) => waits.map((ms) => `${measure(ms).toFixed(2)} at ${ms} ms`).join(', ');
console.log(`  puzzle: ${paces([150, 400, 1000], slideCharactersPerMove)}`);
for (const rules of RULES)
  console.log(`  ${rules}: ${paces([80, 200, 400], (ms) => dropCharactersPerMove(rules, ms))}`);

await import('./drop-opponent.js');
await import('./drop-keys.js');
await import('./drop-effects.js');
