const DAY = 86_400_000;

/** The visitor's date, as `2031-04-09`. */
export const today = (): string =>
  new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

export const daysBetween = (from: string, to: string): number => (Date.parse(to) - Date.parse(from)) / DAY;

export const dailySeed = (seed: string | undefined, date: string): string => `${seed ?? ''} ${date}`.trim();

/** The reverse of `dailySeed`. */
export const dateOfSeed = (seed: string): string => seed.slice(-10);
