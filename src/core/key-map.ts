import { unlessBlank, type Reader } from './readers.js';

/** The `KeyboardEvent.code`s of each command. */
export type KeyMap<Command extends string> = Record<Command, string[]>;

/** A key does one thing, so a changed command takes its keys away from the others. */
export function rebind<Command extends string>(
  keys: KeyMap<Command>,
  changes: Partial<KeyMap<Command>>,
): KeyMap<Command> {
  const taken = Object.values(changes).flat();
  const entries = (Object.keys(keys) as Command[]).map((name) => [
    name,
    changes[name] ?? keys[name].filter((code) => !taken.includes(code)),
  ]);
  return Object.fromEntries(entries) as KeyMap<Command>;
}

/** People write `x`, `1` or a space as readily as `KeyX`, `Digit1` or `Space`. */
const asCode = (key: string): string =>
  (key.trim() || 'Space')
    .replace(/^\w/, (first) => first.toUpperCase())
    .replace(/^[A-Z]$/, 'Key$&')
    .replace(/^\d$/, 'Digit$&')
    .replace(/^Numpad(?=Enter)/, '');

/** Reads changes to a key map, and gives the whole map. */
export const readKeys = <Command extends string>(
  defaults: KeyMap<Command>,
): Reader<KeyMap<Command>, Partial<KeyMap<Command>>> =>
  unlessBlank<KeyMap<Command>, Partial<KeyMap<Command>>>((_text, reject, json) => {
    const commands = Object.keys(defaults);
    try {
      const changes = Object.entries(JSON.parse(json) as KeyMap<string>).map(
        ([name, keys]) => [name, [keys].flat().map(asCode)] as const,
      );
      const isSound = changes.every(
        ([name, codes]) => commands.includes(name) && /^[\w,]*$/.test(String(codes)),
      );
      if (json[0] === '{' && isSound) return rebind(defaults, Object.fromEntries(changes) as KeyMap<Command>);
    } catch {
      // Data of any other shape is refused with the rest.
    }
    return reject(`give key codes for any of ${commands.join(' ')}, as { drop: ['Enter'] }`);
  });
