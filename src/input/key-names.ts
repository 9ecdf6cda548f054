import type { Words } from '../i18n/translator.js';

interface KeyboardApi {
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}

const ARROWS: Record<string, string | undefined> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
};

/** What this keyboard prints on its keys, as far as the browser has told. */
const printed = new Map<string, string>();
let layout: Promise<void> | undefined;

/** Asks the browser for the keyboard's layout. Only Chromium tells, and not in another site's frame. */
export function learnLayout(): Promise<void> | undefined {
  return (layout ??= (navigator as KeyboardApi).keyboard?.getLayoutMap().then(
    (map) => map.forEach((key, code) => printed.set(code, key)),
    () => undefined,
  ));
}

/** In every browser, a press tells what is printed on that one key. */
export function learnKey({ key, code, shiftKey, altKey }: KeyboardEvent): void {
  if (key.length === 1 && !shiftKey && !altKey && !code.startsWith('Numpad')) printed.set(code, key);
}

/** What a key is called on screen. */
export function nameKey(code: string, { text }: Words): string {
  if (code === 'Space') return text('space');
  // Number keys are known by their digits, even on AZERTY, and ß has no capital on a key.
  const print = /^Digit/.test(code)
    ? undefined
    : printed.get(code)?.replace(/[^ß]/, (key) => key.toUpperCase());
  return ARROWS[code] ?? print ?? code.replace(/^(Key|Digit)/, '');
}
