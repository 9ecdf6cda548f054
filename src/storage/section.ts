import { isRecord, sortedJson } from '../core/plain.js';
import { refuse } from '../core/refuse.js';

/** A section never changes its shape, but for optional fields. A new shape gets a new name, and a step in upgrade.ts. */
const VERSION = 1;

/** One of the keys that a store has. */
export interface Section<Data extends object = object> {
  name: string;
  /** Whether the data has the right shape. It may throw instead of saying no. */
  isSound(data: Data): boolean;
  /** Joins two copies, as from two devices. The result is the same in either order, and when it is repeated. */
  merge?(one: Data, other: Data): Data;
  /** What of it is of use on another device, if anything. Default: all. */
  toExport?(data: Data): Data | undefined;
}

/** A section that is changed a little at a time, by any tab. */
export interface Ledger<Data extends object = object> extends Section<Data> {
  empty(): Data;
}

export const pack = (data: object): object => ({ version: VERSION, data });

/** Throws if the data is damaged or from a newer release. */
export function unpack<Data extends object>({ isSound }: Section<Data>, packed: unknown): Data {
  const { version, data } = packed as Record<string, unknown>;
  if (version !== VERSION) refuse('damaged, or from a newer release');
  return isRecord(data) && isSound(data as Data) ? (data as Data) : refuse('damaged');
}

const exported = new WeakMap<object, string | undefined>();

/** The section as an export has it. Equal data gives equal text, since it is first merged with itself. */
export function exportOf<Data extends object>(section: Section<Data>, data?: Data): string | undefined {
  if (data && !exported.has(data)) {
    const part = section.toExport ? section.toExport(data) : data;
    exported.set(data, part && sortedJson(pack(section.merge?.(part, part) ?? part)));
  }
  return data && exported.get(data);
}
