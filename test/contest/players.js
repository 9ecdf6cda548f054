// Plays games outside any page, as a cheat would.
import { DropGame, SlideGame } from 'tileplay/engine';
import { solve } from 'tileplay/solver';

const WAYS = { U: 'up', D: 'down', L: 'left', R: 'right' };
const BACK = { up: 'down', down: 'up', left: 'right', right: 'left' };

/** The shortest way to win, after some detours of two moves each. */
export async function waysToWin({ columns, rows, tiles }, detours = 0) {
  const { path } = await solve(`${columns}x${rows}:${tiles}`);
  const ways = [...path].map((letter) => WAYS[letter]);
  return [...Array(detours).fill([ways[0], BACK[ways[0]]]).flat(), ...ways];
}

/** Solves a puzzle in `time` milliseconds. `prepare` gets the game before its first move. */
export async function solved(options, { time = 0, detours, prepare } = {}) {
  const game = new SlideGame(options);
  prepare?.(game);
  for (const [index, way] of (await waysToWin(game.state, detours)).entries()) {
    game.slide(way);
    if (index === 0) game.advance(time);
  }
  return { seed: options.seed, replay: game.replay };
}

/** Drops every piece where it comes, until the game ends. */
export function dropped(options, prepare, game = new DropGame(options)) {
  prepare?.(game);
  while (game.state.status === 'playing') game.act('drop');
  return { seed: options.seed, replay: game.replay };
}

export const winAt = async (contest, name, how) =>
  contest.enter({ name, ...(await solved(await contest.deal(), how)) });

export const namesOn = (board) => board.map(({ name }) => name);
