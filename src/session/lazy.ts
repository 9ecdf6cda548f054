import type { Report } from './happenings.js';

/** How long a part may take to arrive. */
export const PATIENCE_MS = 10_000;

/** Resolves to a lazy part, or to nothing once the host and the player have been told that it failed. */
export type Load = <Part>(part: Promise<Part>) => Promise<Part | undefined>;

export const loaderFor =
  (report: Report): Load =>
  (part) => {
    let timer: number;
    const timeout = new Promise<never>((_resolve, reject) => {
      const message = `can't load a part: no answer in ${PATIENCE_MS / 1000} seconds`;
      timer = setTimeout(() => reject(new Error(message)), PATIENCE_MS);
    });
    return Promise.race([part, timeout])
      .catch(({ message }: Error) => void report({ code: 'load', message, notice: 'loadFailed' }))
      .finally(() => clearTimeout(timer));
  };
