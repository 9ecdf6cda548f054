// What a page and the server say to each other. A report and a view each tell all that is still open, and
// go out again with every pulse. So a message that is lost or comes twice does no harm.
import type { DropState, SlideState } from 'tileplay/engine';

export const KINDS = ['drop', 'slide'] as const;
export type Kind = (typeof KINDS)[number];

export const WELL = { columns: 10, rows: 20 };
export const PUZZLE_SIDE = 4;

/** The server sends a view at least this often, and the page answers it. All times are in milliseconds. */
export const PULSE = 2000;
/** After this long without a message, a connection counts as lost. */
export const SILENCE = 6000;
/** A page sends its board at most this often. */
export const BOARD_INTERVAL = 125;
/** The most attacks in one message. Others wait for the next. */
export const MOST_ATTACKS = 50;

/** The attacks that the receiver has not confirmed. A round's attacks are numbered from 0. */
export interface Attacks {
  first: number;
  rows: number[];
}

/** The attacks from number `first` on. After a gap there are none, since they must come in order. */
export const attacksFrom = (attacks: Attacks, first: number): Attacks => ({
  first,
  rows: first < attacks.first ? [] : attacks.rows.slice(first - attacks.first),
});

/** What a page says as it connects: a kind to open a room, or the code from a link. */
export interface Hello {
  room: { kind: Kind } | { code: string };
  /** A secret that holds the player's seat. */
  player: string;
  /** Differs each time that the page loads. */
  visit: string;
  /** Whether this page has had a seat, and is only connecting again. */
  isBack?: boolean;
}

/** What a page tells about its own game. */
export interface Report {
  round: number;
  attacks: Attacks;
  /** How many of the other player's attacks have arrived. */
  received: number;
  /** In a match, the game's own clock. In a race, the time since the countdown's end. */
  elapsed: number;
  /** Whether the stack has topped out, or the puzzle is solved. */
  isFinished: boolean;
  /** Whether the player wants the next round. */
  isReady: boolean;
}

/** Why the loser lost: by play, by being gone too long, or by loading the page again. */
export type Cause = 'play' | 'gone' | 'reloaded';

/** A room, as one of its players sees it. */
export interface View {
  code: string;
  kind: Kind;
  /** How long a player may be gone. */
  grace: number;
  rival: 'none' | 'away' | 'here' | 'ready';
  tally: { own: number; rival: number };
  round?: {
    /** Counts from 1. */
    number: number;
    seed: string;
    /** Below 0 once the countdown has ended. */
    startsIn: number;
    /** Whether this player's finish has arrived, perhaps from a page that is gone. */
    isFinished: boolean;
    attacks: Attacks;
    /** How many of this player's attacks have arrived. */
    received: number;
    verdict?: { hasWon: boolean; cause: Cause };
  };
}

/** It is only for show, so a board that is lost stays lost. */
export type Board = Pick<DropState, 'well' | 'piece'> | Pick<SlideState, 'tiles'>;

export interface Refusal {
  reason: 'origin' | 'rate' | 'size' | 'message' | 'full' | 'rooms' | 'unknown' | 'taken' | 'replaced';
  /** For the player. */
  message: string;
}

export interface ToServer {
  report(report: Report): void;
  board(board: Board): void;
}

export interface ToPage {
  view(view: View): void;
  board(board: Board): void;
  refused(refusal: Refusal): void;
}
