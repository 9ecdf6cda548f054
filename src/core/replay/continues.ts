import { isSame } from '../plain.js';
import { END, type ReplayFormat } from './format.js';
import { ReplayReader } from './reader.js';

/** Whether a replay has the same deal as an earlier one, and begins with all of its steps. */
export function continues(replay: string, earlier: string, format: ReplayFormat): boolean {
  const [one, other] = [new ReplayReader(replay), new ReplayReader(earlier)];
  if (!isSame(one.header(format), other.header(format))) return false;
  for (let step = other.step(); step.action !== END; step = other.step()) {
    const { time, action, argument } = one.step();
    if (time !== step.time || action !== step.action || argument !== step.argument) return false;
  }
  return true;
}
