// What a learner has reached, in the form in which the LMS keeps it.
import { range } from '../../src/core/range.js';
import { STATUS, type Lms, type Values } from './lms.js';

const ENDINGS = ['completed', 'passed', 'failed'];

/** The best points at a level, and 1 once it has been won. */
type Best = [points: number, isWon: number];

/** Reads `100:1,50:1,0:0`. Whatever is missing or damaged counts as not played. */
function readBests(text: string, levelCount: number): Best[] {
  const entries = text.split(',');
  return range(levelCount).map((level) => {
    const [, points = 0, isWon = 0] = /^(100|\d\d?):([01])$/.exec(entries[level] ?? '') ?? [];
    return [Number(points), Number(isWon)];
  });
}

export class Progress {
  /** The level to go on with, from 0. */
  level: number;
  /** From 0 to 100. It never falls. */
  score: number;
  #status: string;
  readonly #bests: Best[];
  readonly #passMark: number | undefined;

  constructor(lms: Pick<Lms, 'get'>, levelCount: number, passMark?: number) {
    const level = Number(lms.get('cmi.core.lesson_location'));
    this.#bests = readBests(lms.get('cmi.suspend_data'), levelCount);
    this.#passMark = passMark;
    // An older package could store a place before pictures that were already won.
    const firstUnwon = this.#bests.findIndex(([, isWon]) => !isWon);
    this.level = Math.max(level in this.#bests ? level : 0, firstUnwon);
    this.score = Number(lms.get('cmi.core.score.raw')) || 0;
    this.#status = ENDINGS.find((status) => status === lms.get(STATUS)) ?? 'incomplete';
  }

  /** A pass is never taken back. The LMS may have given it, by a mark of its own. */
  get status(): string {
    return this.score >= (this.#passMark ?? Infinity) ? 'passed' : this.#status;
  }

  /** Notes a finished game, and returns the values for the LMS. A win without points completes nothing. */
  add(level: number, points: number, isWon: boolean): Values {
    const bests = this.#bests;
    const [best, wasWon] = bests[level];
    bests[level] = [Math.max(best, points), wasWon || Number(isWon && points > 0)];
    this.level = isWon ? (level + 1) % bests.length : level;
    this.score = Math.max(
      this.score,
      Math.floor(bests.reduce((sum, [each]) => sum + each, 0) / bests.length),
    );
    // An LMS closes a failed attempt, so nobody fails before the last level.
    const hasEnded = this.#passMark ? level === bests.length - 1 : bests.every(([, won]) => won);
    if (hasEnded && this.#status !== 'passed') this.#status = this.#passMark ? 'failed' : 'completed';
    return {
      'cmi.core.score.min': '0',
      'cmi.core.score.max': '100',
      'cmi.core.score.raw': String(this.score),
      'cmi.core.lesson_location': String(this.level),
      'cmi.suspend_data': bests.map((each) => each.join(':')).join(),
      [STATUS]: this.status,
    };
  }
}
