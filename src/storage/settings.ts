import { isRecord } from '../core/plain.js';
import { higherBy, mergeFields } from './merge.js';
import type { Ledger } from './section.js';

/** The player's choices by name. The options' own readers check them. */
export interface SavedSettings extends Record<string, unknown> {
  /** When each was chosen, by the device's clock. */
  chosenAt?: Record<string, number>;
}

type Choice = [value: unknown, time: number];

const choicesOf = ({ chosenAt, ...values }: SavedSettings): Record<string, Choice> =>
  Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, [value, Number(chosenAt?.[name]) || 0]]),
  );

export const SETTINGS: Ledger<SavedSettings> = {
  name: 'settings',
  empty: () => ({}),
  isSound: ({ chosenAt = {} }) => isRecord(chosenAt),
  merge(one, other) {
    const choices = Object.entries(
      mergeFields(
        choicesOf(one),
        choicesOf(other),
        higherBy(([, time]) => time),
      ),
    );
    return {
      ...Object.fromEntries(choices.map(([name, [value]]) => [name, value])),
      chosenAt: Object.fromEntries(choices.map(([name, [, time]]) => [name, time])),
    };
  },
};
