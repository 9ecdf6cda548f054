// What the page and the server say to each other. Times are in milliseconds.

export type Tag = 'slide-puzzle' | 'block-drop';

/** The figure of a game's state that orders the boards. */
export type RankBy = 'moves' | 'elapsed' | 'score';

/** The answer to `POST /games`. */
export interface Deal {
  game: Tag;
  /** The element's `state.options` must be exactly these. */
  options: { seed: string; limit?: string; goal?: string; cover?: boolean };
  attributes: Record<string, string>;
  /** Plain text for the game's start panel. */
  start?: string;
  /** How much time may pass outside play, from now until the win arrives. */
  grace: number;
}

/** The body of `POST /wins`. */
export interface Win {
  name: string;
  seed: string;
  replay: string;
}

/** All that is public of a win. Its seed and its replay are not, because they fetch its code. */
export interface Entry {
  id: number;
  name: string;
  /** The contest's `rankBy`. */
  figure: number;
  elapsed: number;
}

/** The answer to `GET /contest`. */
export interface Standings {
  title: string;
  rankBy: RankBy;
  /** `gone` once every code has been given. */
  reward: 'none' | 'code' | 'gone';
  /** As `2031-04-09`. */
  day: string;
  today: Entry[];
  allTime: Entry[];
}

/** The answer to `POST /wins`. */
export interface Receipt {
  entry: Entry;
  code: string | null;
  standings: Standings;
}

/** The body of every other answer: a word for programs, and a sentence for the player. */
export interface Refused {
  reason: string;
  error: string;
}
