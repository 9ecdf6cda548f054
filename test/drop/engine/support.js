import assert from 'node:assert/strict';
import { DropGame } from 'tileplay/engine';

export const classic = (options) => new DropGame({ seed: 'a', ...options });
export const modern = (options) => new DropGame({ rules: 'modern', size: '10x20', seed: 'a', ...options });

/** Takes actions, given as words, each of which must take effect. Returns the points that they earned. */
export function play(game, actions) {
  const { score } = game.state;
  for (const action of actions.split(' ')) assert.ok(game.act(action), `${action} was refused`);
  return game.state.score - score;
}

export const repeat = (action, times) => Array(times).fill(action).join(' ');

/**
 * The options for a drawing of the bottom of a well: `#` is a block, and `o` a cell of the piece, whose kind
 * and rotation are given as `T2`.
 */
export function position([kind, rotation], drawing, rows = 12) {
  const lines = drawing.split('/');
  const cells = lines.flatMap((line, y) =>
    [...line].flatMap((cell, x) => (cell === 'o' ? [[x, rows - lines.length + y]] : [])),
  );
  const piece = { kind, rotation: Number(rotation), cells };
  return { size: `${lines[0].length}x${rows}`, board: drawing.replaceAll('o', '.'), piece };
}

/** The rows of the well from its highest block down, with `#` for every look. */
export const stackOf = ({ state }) =>
  state.well
    .join('/')
    .replace(/[^./]/g, '#')
    .replace(/^(\.+(\/|$))*/, '');

export const cellsOf = ({ state }) => state.piece.cells.join(' ');
export const bottomOf = ({ state }) => Math.max(...state.piece.cells.map(([, y]) => y));

/** The milliseconds until `measure` next changes. */
export function timeUntil(game, measure) {
  const [before, { elapsed }] = [measure(game), game.state];
  while (measure(game) === before && game.state.elapsed < elapsed + 5000) game.advance(1);
  return game.state.elapsed - elapsed;
}

/** Collects what the game tells its element, as `[type, fields]`. */
export function listenTo(game) {
  const events = [];
  game.happenings.listen(({ type, ...fields }) => events.push([type, fields]));
  return events;
}

/** The kinds that a game deals, each locked where the bot puts it. */
export function kindsDealt(game, bot, count) {
  const kinds = [];
  game.happenings.listen(({ type, kind }) => type === 'piece-locked' && kinds.push(kind));
  while (kinds.length < count) assert.ok(game.act(bot.nextAction()));
  return kinds;
}

/** A stack, 6 wide, that is full but for its left column. */
export const shaft = (height) => Array(height).fill('.#####').join('/');

/** Puts a new I down that shaft. */
export const QUAD = 'ccw left left drop';

/** Where each visible row of garbage has its hole, top first. */
export const holesOf = ({ state }) =>
  state.well.filter((line) => line.includes('g')).map((line) => line.indexOf('.'));
