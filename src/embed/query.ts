import { tidy } from '../core/readers.js';

/** A `+` in an address means a space, but one before the name of a control is also meant as its sign. */
const keepSigns = (pair: string): string => pair.replace(/\+(?=[a-z])/gi, '+%2B');

/** Reads an address as people type and paste it. Names come back in lower case. */
export function readQuery({ search, hash }: Location): Map<string, string> {
  // A `#` that was not escaped, as in a colour, turns the rest of the query into the fragment.
  const pairs = (search + hash).slice(1).split(/&(?:amp;|#0?38;)*/i);
  const entries = pairs.flatMap((pair) => [
    ...new URLSearchParams(/^(data-)?controls=/i.test(pair) ? keepSigns(pair) : pair),
  ]);
  return new Map(entries.map(([name, value]) => [tidy(name), value]));
}
