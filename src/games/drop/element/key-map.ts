import { unlessBlank, type Reader } from '../../../core/readers.js';
import type { Action, Rules } from '../engine/rules.js';
import type { DropShell } from './definition.js';

/** `heights` reads the stack out to a screen reader. */
export type Command = Action | 'pause' | 'heights';

/** The `KeyboardEvent.code`s of each command. */
export type KeyMap = Record<Command, string[]>;

export const DEFAULT_KEYS: KeyMap = {
  left: ['ArrowLeft'],
  right: ['ArrowRight'],
  down: ['ArrowDown'],
  drop: ['Space'],
  cw: ['ArrowUp', 'KeyX'],
  ccw: ['KeyZ'],
  flip: ['KeyA'],
  hold: ['KeyC'],
  pause: ['KeyP', 'Pause'],
  heights: ['KeyH'],
};

const COMMANDS = Object.keys(DEFAULT_KEYS) as Command[];

export const commandsOf = ({ actions }: Rules): Command[] => [...actions, 'pause', 'heights'];

/** A key does one thing, so a changed command takes its keys away from the others. */
export function rebind(keys: KeyMap, changes: Partial<KeyMap>): KeyMap {
  const taken = Object.values(changes).flat();
  const entries = COMMANDS.map((name) => [
    name,
    changes[name] ?? keys[name].filter((code) => !taken.includes(code)),
  ]);
  return Object.fromEntries(entries) as KeyMap;
}

/** People write `x`, `1` or a space as readily as `KeyX`, `Digit1` or `Space`. */
const asCode = (key: string): string =>
  (key.trim() || 'Space')
    .replace(/^\w/, (first) => first.toUpperCase())
    .replace(/^[A-Z]$/, 'Key$&')
    .replace(/^\d$/, 'Digit$&')
    .replace(/^Numpad(?=Enter)/, '');

export const readKeys: Reader<KeyMap> = unlessBlank((_text, reject, json) => {
  try {
    const changes = Object.entries(JSON.parse(json) as KeyMap).map(([name, keys]) => [
      name,
      [keys].flat().map(asCode),
    ]);
    if (
      json[0] === '{' &&
      changes.every(([name, codes]) => COMMANDS.includes(name as Command) && /^[\w,]*$/.test(String(codes)))
    ) {
      return rebind(DEFAULT_KEYS, Object.fromEntries(changes) as KeyMap);
    }
  } catch {
    // Data of any other shape is refused with the rest.
  }
  return reject(`give key codes for any of ${COMMANDS.join(' ')}, as { drop: ['Enter'] }`);
});

const ARROWS: Record<string, string | undefined> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
};

export const labelsOf = ({ values, locale }: DropShell, command: Command): string[] =>
  values.keys[command].map((code) =>
    code === 'Space' ? locale.text('space') : (ARROWS[code] ?? code.replace(/^(Key|Digit)/, '')),
  );
