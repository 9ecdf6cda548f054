import { unlessBlank, type Reader, type Reject } from './readers.js';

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

/** Gives a command one key. A command that loses its only key by that gets this one's old keys in return. */
export function swapIn<Command extends string>(
  keys: KeyMap<Command>,
  command: Command,
  code: string,
): KeyMap<Command> {
  const changes = { [command]: [code] } as Partial<KeyMap<Command>>;
  const loser = (Object.keys(keys) as Command[]).find(
    (name) => name !== command && String(keys[name]) === code,
  );
  return rebind(keys, loser ? { ...changes, [loser]: keys[command] } : changes);
}

/** Games let these pass, with every key that is pressed while they are held. */
const isReserved = (code: string): boolean => /^(Control|Ctrl|Alt|Meta|Tab$)/.test(code);

/** People write `x`, `1` or a space as readily as `KeyX`, `Digit1` or `Space`. */
const asCode = (key: string): string =>
  (key.trim() || 'Space')
    .replace(/^\w/, (first) => first.toUpperCase())
    .replace(/^[A-Z]$/, 'Key$&')
    .replace(/^\d$/, 'Digit$&')
    .replace(/^Numpad(?=Enter)/, '');

/** A command that has no other key keeps its default. */
function withoutReserved(changes: (readonly [string, string[]])[], reject: Reject): KeyMap<string> {
  const reserved = changes.flatMap(([, codes]) => codes).find(isReserved);
  if (reserved) reject(`${reserved} is left to the browser: Tab, Ctrl, Alt and Meta can't be game keys`);
  return Object.fromEntries(
    changes
      .filter(([, codes]) => !codes.length || !codes.every(isReserved))
      .map(([name, codes]) => [name, codes.filter((code) => !isReserved(code))]),
  );
}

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
      if (json[0] === '{' && isSound)
        return rebind(defaults, withoutReserved(changes, reject) as KeyMap<Command>);
    } catch {
      // Data of any other shape is refused with the rest.
    }
    return reject(`give key codes for any of ${commands.join(' ')}, as { drop: ['Enter'] }`);
  });
