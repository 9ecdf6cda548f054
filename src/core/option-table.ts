// A game declares its options in one table. All else about them follows from it: see docs/maintainers/architecture.md.

import { readValue, type Reader } from './readers.js';
import { refuse } from './refuse.js';

/** The values of the options further up in a table. */
export type Earlier = Readonly<Record<string, unknown>>;

export interface Option {
  /** Reads the value as people type it. An option has one of `read`, `readWith` and `take`. */
  read?: Reader<unknown, unknown>;
  /** Makes the reader of a value whose meaning depends on other options. */
  readWith?(earlier: Earlier): Reader<unknown, unknown>;
  /** Takes a value that has no spelling to tidy and no limit to its length. */
  take?(given: never, report: (message: string) => void, name: string): unknown;
  /** Tells `report` where the value does not go with the other options that were given. */
  check?(value: never, others: Earlier, report: (message: string) => void): void;
  default?: unknown;
  /** It goes to the engine and into the replay. */
  rule?: true;
  /** It is no rule, and yet decides which game is dealt. */
  deals?: true;
  /** The control with which the player can set it. */
  player?: string;
  /** Whether the player may set it, given the host's options. */
  offered?(host: Earlier): boolean;
  /** The choices that only the host can make. The player's settings leave them out. */
  hostOnly?: readonly unknown[];
  /** For a switch that the player's settings name the other way round: the key of that label. */
  opposite?: string;
  /** An option further up that overrides this one. */
  ignoredWith?: string;
  /** An option further up that turns this switch on. */
  impliedBy?: string;
  /** A host sets an option by attribute or property, unless this limits it. */
  host?: 'property' | 'never';
}

export type OptionTable = Readonly<Record<string, Option>>;

type ReaderOf<O> = O extends { read: infer R }
  ? R
  : O extends { readWith(earlier: never): infer R }
    ? R
    : never;

type ValueOf<O> = O extends { take(given: never, report: never, name: never): infer Value }
  ? Value
  : ReaderOf<O> extends Reader<infer Value, unknown>
    ? Value
    : never;

type GivenOf<O> = O extends { take(given: infer Given, report: never, name: never): unknown }
  ? Given
  : ReaderOf<O> extends Reader<unknown, infer Given>
    ? Given
    : never;

/** The part of a table whose options match `Kind`. */
type Only<Table, Kind> = { [Name in keyof Table as Table[Name] extends Kind ? Name : never]: Table[Name] };
type Without<Table, Kind> = { [Name in keyof Table as Table[Name] extends Kind ? never : Name]: Table[Name] };

export type RulesOf<Table> = Only<Table, { rule: true }>;

/** Options as people give them. */
export type Given<Table> = { -readonly [Name in keyof Table]?: GivenOf<Table[Name]> };

/** The properties that a table gives an element. */
export type Properties<Table> = {
  -readonly [Name in keyof Without<Table, { host: 'never' }>]?: GivenOf<
    Without<Table, { host: 'never' }>[Name]
  > | null;
};

/** Options that were given, each in its one spelling. */
export type Chosen<Table> = { -readonly [Name in keyof Table]?: ValueOf<Table[Name]> };

/** Options in force: those that have a default have a value. */
export type Values<Table> = Chosen<Table> & Required<Chosen<Only<Table, { default: unknown }>>>;

/** `timeZone` is the property of the attribute `time-zone`. */
export const attributeOf = (name: string): string => name.replace(/[A-Z]/g, '-$&').toLowerCase();

/** The part of a table whose options pass a test. */
export const optionsWhere = (table: OptionTable, test: (option: Option) => unknown): OptionTable =>
  Object.fromEntries(Object.entries(table).filter(([, option]) => test(option)));

export const rulesOf = <Table extends OptionTable>(table: Table): RulesOf<Table> =>
  optionsWhere(table, ({ rule }) => rule) as RulesOf<Table>;

/** Reads the options that `source` gives, and tells `report` of each one that is unusable. */
export function readOptions<Table extends OptionTable>(
  table: Table,
  source: object,
  report: (message: string) => void = refuse,
): Chosen<Table> {
  const chosen: Record<string, unknown> = {};
  for (const [name, option] of Object.entries(table)) {
    const given = (source as Record<string, unknown>)[name];
    if (option.impliedBy && chosen[option.impliedBy]) {
      chosen[name] = true;
      continue;
    }
    if (given === undefined || given === null || (option.ignoredWith && chosen[option.ignoredWith])) continue;
    const reader = option.read ?? option.readWith?.(withDefaults<OptionTable>(table, chosen));
    const value = reader
      ? readValue(attributeOf(name), given, reader, report)
      : option.take!(given as never, report, attributeOf(name));
    if (value !== undefined) chosen[name] = value;
  }
  for (const name in chosen) table[name].check?.(chosen[name] as never, chosen, report);
  return chosen as Chosen<Table>;
}

/** The table's options in its order, with the default of each that was not chosen. */
export function withDefaults<Table extends OptionTable>(table: Table, chosen: Chosen<Table>): Values<Table> {
  const entries = Object.entries(table).map(([name, option]) => [name, chosen[name] ?? option.default]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as Values<Table>;
}
