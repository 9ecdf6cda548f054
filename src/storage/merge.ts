// Building blocks for a section's `merge`. Each gives the same result in any order, and when it is repeated.

import { sortedJson } from '../core/plain.js';

/** The one with the higher rank. Their text decides a tie, so that the order does not. */
export const higherBy =
  <Value>(rank: (value: Value) => number) =>
  (one: Value, other: Value): Value => {
    const lead = rank(one) - rank(other);
    return lead > 0 || (lead === 0 && sortedJson(one) >= sortedJson(other)) ? one : other;
  };

/** The fields of both. `pick` decides where both have one. It gives `one` itself where `other` adds nothing. */
export function mergeFields<Value>(
  one: Record<string, Value> = {},
  other: Record<string, Value> = {},
  pick: (one: Value, other: Value, name: string) => Value,
): Record<string, Value> {
  const news: [string, Value][] = [];
  for (const name in other) {
    if (one[name] === other[name]) continue;
    const value = Object.hasOwn(one, name) ? pick(one[name], other[name], name) : other[name];
    if (value !== one[name]) news.push([name, value]);
  }
  return news.length ? { ...one, ...Object.fromEntries(news) } : one;
}
