import { optionsOf, readChoice, readSwitch, splitList, unlessBlank } from '../core/readers.js';
import type { Read, Reader } from '../core/readers.js';
import type { Store } from './store.js';

/** The reader and the default of every option that does not itself define the game. */
export type SettingsSpec<S> = { [Name in keyof S]-?: [Reader<S[Name]>, S[Name]] };

/** Controls that the host turned on or off by name. `others` is off where the host gave a full list. */
type Controls = Record<string, boolean | undefined>;

export interface CommonSettings {
  controls: Controls | undefined;
  daily: boolean;
  /** A name, or `true` for the page's path. */
  persist: string | boolean;
  sound: boolean;
  theme: 'auto' | 'light' | 'dark';
}

const readControls = (names: string[]): Reader<Controls> =>
  unlessBlank((text, reject) => {
    const controls: Controls = { others: true };
    for (const word of splitList(text.replace(/([+-])\s*/g, ' $1'))) {
      const name = word.replace(/^[+-]/, '');
      if (word !== 'none' && !names.includes(name)) return reject(`use none, or any of ${names.join(' ')}`);
      controls[name] = word[0] !== '-';
      controls.others &&= name !== word;
    }
    return controls;
  });

const readStoreName: Reader<string | boolean> = (text, _reject, name) =>
  readSwitch(text, () => undefined, name) ?? name.normalize();

export const commonSettings = (controls: string): SettingsSpec<CommonSettings> => ({
  controls: [readControls(controls.split(' ')), undefined],
  daily: [readSwitch, false],
  persist: [readStoreName, ''],
  sound: [readSwitch, false],
  theme: [readChoice('auto', 'light', 'dark'), 'auto'],
});

/** Lays the player's choices over the host's, and the host's over the defaults. */
export class Settings<S extends CommonSettings> {
  values!: S;
  /** What the host set. */
  host: Partial<S> = {};
  readonly #spec: [keyof S & string, [Reader<unknown>, unknown]][];
  #player: Partial<S> = {};
  #store!: Store;

  constructor(spec: SettingsSpec<S>) {
    this.#spec = Object.entries(spec) as never;
  }

  readHost(read: Read): void {
    const before = this.host;
    this.host = this.#read(read);
    for (const [name] of this.#spec) {
      // The later word counts, so the host can still change what the player has changed.
      if (JSON.stringify(before[name]) !== JSON.stringify(this.host[name])) this.#player[name] = undefined;
    }
    this.#merge();
  }

  /** Takes the player's choices from a store, and keeps later ones there. */
  open(store: Store): void {
    this.#store = store;
    this.#player = this.#readStore() ?? {};
    this.#merge();
  }

  choose(choice: Partial<S>): void {
    Object.assign(this.#player, choice);
    this.#store.write('settings', { ...this.#readStore(), ...choice });
    this.#merge();
  }

  /** Whether a control is shown. `applies` says whether it would be if the host had no word on it. */
  shows(control: string, applies = true): boolean {
    const controls: Controls = this.host.controls ?? { others: true };
    return controls[control] ?? (controls.others === true && applies);
  }

  #readStore(): Partial<S> | undefined {
    return this.#store.read('settings', (data: object) => this.#read(optionsOf(data)));
  }

  #read(read: Read): Partial<S> {
    return Object.fromEntries(this.#spec.map(([name, [reader]]) => [name, read(name, reader)])) as Partial<S>;
  }

  /** A choice counts only while the player has the control to change it. */
  #merge(): void {
    this.values = {} as S;
    for (const [name, [, fallback]] of this.#spec) {
      const isTheirs = this.shows(name === 'sound' || name === 'size' ? name : 'settings');
      this.values[name] = ((isTheirs ? this.#player[name] : undefined) ??
        this.host[name] ??
        fallback) as never;
    }
  }
}
