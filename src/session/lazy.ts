import type { Report } from './happenings.js';

/** Resolves to a lazy part, or to nothing once the host and the player have been told that it failed. */
export type Load = <Part>(part: Promise<Part>) => Promise<Part | undefined>;

export const loaderFor =
  (report: Report): Load =>
  (part) =>
    part.catch(({ message }: Error) => void report({ code: 'load', message, notice: 'loadFailed' }));
