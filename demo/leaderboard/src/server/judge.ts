import { isDeepStrictEqual } from 'node:util';
import { verify, type DropState, type SlideState } from 'tileplay/engine';
import type { Win } from '../api.js';
import { Refusal } from './refusal.js';
import type { Rules } from './rules.js';

/** How far a player's clock may run ahead of the server's. */
const DRIFT = 2000;

type State = SlideState | DropState;

export interface Result {
  figure: number;
  /** Orders a board, lowest first. */
  rank: number;
  elapsed: number;
}

/** Plays the replay again, and returns its last state if it is the game that was dealt. */
function replayed({ seed, replay }: Win, rules: Rules): State {
  const verdict = verify(replay);
  if (!verdict.valid) {
    const { limit } = rules.options;
    const causes = limit ? `is damaged, or goes on past the limit of ${limit}` : 'is damaged';
    throw new Refusal('replay', `The replay ${causes} (${verdict.reason}).`);
  }
  if (verdict.game !== rules.game) throw new Refusal('other-game', 'The replay is of another game.');
  // All the options count: the right seed with an easy board, or with no limit, is a valid win too.
  const played: Record<string, unknown> = verdict.state.options;
  const dealt: Record<string, unknown> = { ...rules.options, seed };
  const other = Object.keys({ ...dealt, ...played }).find(
    (key) => !isDeepStrictEqual(played[key], dealt[key]),
  );
  if (other) {
    throw new Refusal('other-game', `The replay is of another game than was dealt: its "${other}" differs.`);
  }
  if (verdict.version < rules.version) {
    throw new Refusal('other-rules', 'The game was played by older rules. Reload the page.');
  }
  return verdict.state;
}

function checkPlay(state: State, { isEndless }: Rules): void {
  if (state.status === 'over' && !isEndless) {
    const why = 'reason' in state ? `it ran out of ${state.reason}` : 'the stack reached the top';
    throw new Refusal('lost', `The replay does not end in a win: ${why}.`);
  }
  if (state.status !== 'won' && state.status !== 'over') {
    throw new Refusal('unfinished', 'The replay stops before the end of the game.');
  }
  if ('assisted' in state && state.assisted)
    throw new Refusal('assisted', 'A win with hints does not count.');
  // Rows of garbage are nearly full, so they are cheap lines to whoever orders them.
  if ('received' in state && state.received) {
    throw new Refusal('garbage', 'The replay has garbage rows that the contest did not deal.');
  }
}

/** A replay can claim any time, but the server knows how long ago it dealt the game. */
function checkTime(claimed: number, sinceDeal: number, grace: number): void {
  if (claimed > sinceDeal + DRIFT) {
    throw new Refusal('early', 'The replay lasts longer than the time since its game was dealt.');
  }
  if (sinceDeal > claimed + grace) {
    const minutes = grace / 60_000;
    throw new Refusal('late', `This win came too late: over ${minutes} min went by outside play.`);
  }
}

/** Returns what a win is worth, or throws the reason why it does not count. */
export function judge(win: Win, sinceDeal: number, rules: Rules): Result {
  const state = replayed(win, rules);
  const { elapsed } = state;
  checkPlay(state, rules);
  checkTime(elapsed, sinceDeal, rules.grace);
  if (rules.rankBy === 'elapsed') return { figure: elapsed, rank: elapsed, elapsed };
  return 'moves' in state
    ? { figure: state.moves, rank: state.moves, elapsed }
    : { figure: state.score, rank: -state.score, elapsed };
}
