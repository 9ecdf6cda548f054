// Random play with every invariant checked after each step. The tests run a little, the benchmark a lot.

import assert from 'node:assert/strict';
import { DropGame, verify } from 'tileplay/engine';
import { Bot } from '../../../dist/esm/games/drop/bot/bot.js';
import { dice } from '../../core/support.js';

export const ACTIONS = ['left', 'right', 'down', 'drop', 'cw', 'ccw', 'flip', 'hold'];
const LONGEST_GAME = 1500;

const countBlocks = (lines) => lines.join('').replaceAll('.', '').length;

function randomOptions(roll) {
  const [columns, rows] = [6 + roll(roll(2) ? 5 : 25), 8 + roll(33)];
  const gap = roll(columns);
  const row = () => Array.from({ length: columns }, (_, x) => (x === gap || !roll(20) ? '.' : '#')).join('');
  return {
    rules: roll(2) ? 'modern' : 'classic',
    size: `${columns}x${rows}`,
    seed: roll(1e9),
    level: 1 + roll(20),
    gravity: roll(4) > 0,
    goal: [`${1 + roll(20)} lines`, `${1 + roll(5000)} points`, `${1 + roll(60)} seconds`][roll(8)],
    board: Array.from({ length: roll(2) * roll(rows + 1) }, row),
  };
}

function check(game, state, before, blocksAtStart) {
  const { columns, rows, piece, status, options } = state;
  // Only the game itself shows the rows above the well.
  const { lines, hiddenRows } = game.well;
  assert.equal(
    countBlocks(lines),
    blocksAtStart + 4 * state.locked - columns * state.lines,
    'a block was lost or doubled',
  );
  assert.ok(
    lines.every((line) => line.length === columns && line.includes('.')),
    'a row is full or misshapen',
  );
  assert.equal(`${columns}x${rows}`, options.size);
  assert.equal(state.next.length, options.rules === 'modern' ? 5 : 1);
  assert.equal(piece !== null, status === 'playing');
  if (piece) {
    assert.equal(new Set(piece.cells.map(String)).size, 4);
    assert.ok(
      piece.cells.every(([x, y]) => lines[y + hiddenRows]?.[x] === '.'),
      'the piece overlaps',
    );
  }
  for (const figure of ['score', 'level', 'lines', 'locked', 'elapsed']) {
    assert.ok(Number.isSafeInteger(state[figure]) && state[figure] >= before[figure], figure);
  }
  const [amount, unit] = options.goal?.split(' ') ?? [];
  const reached = { lines: state.lines, points: state.score, seconds: state.elapsed / 1000 }[unit];
  assert.equal(status === 'won', reached >= Number(amount));
}

/** Plays one game, and returns its last state and the number of steps. */
function playOne(options, roll, mostSteps) {
  const game = new DropGame(options);
  // Chance alone clears few rows, so in some games the bot takes most of the actions.
  const bot = roll(3) ? undefined : new Bot(game);
  let { state } = game;
  let steps = 0;
  const blocksAtStart = countBlocks(state.well);
  for (; state.status === 'playing' && steps < mostSteps; steps++) {
    const before = state;
    let refused = false;
    if (roll(4)) refused = !game.act(bot && roll(12) ? bot.nextAction() : ACTIONS[roll(8)]);
    else game.advance(roll(roll(30) ? 200 : 5000));
    state = game.state;
    check(game, state, before, blocksAtStart);
    if (refused) assert.deepEqual(state, before);
  }
  const version = options.rules === 'modern' ? 2 : 1;
  assert.deepEqual(verify(game.replay), { valid: true, game: 'block-drop', version, state });
  return [state, steps];
}

/** Throws if an invariant breaks. Returns how much was played. */
export function soak(steps, seed) {
  const roll = dice(seed);
  const totals = { steps: 0, games: 0, won: 0, locked: 0, lines: 0 };
  while (totals.steps < steps) {
    const options = randomOptions(roll);
    try {
      const [state, taken] = playOne(options, roll, Math.min(LONGEST_GAME, steps - totals.steps));
      totals.steps += taken;
      totals.games++;
      totals.won += Number(state.status === 'won');
      totals.locked += state.locked;
      totals.lines += state.lines;
    } catch (cause) {
      throw new Error(`An invariant broke in ${JSON.stringify(options)}`, { cause });
    }
  }
  return totals;
}
