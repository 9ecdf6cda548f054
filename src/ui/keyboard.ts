/** Takes a key by its code, and returns whether it belongs to the game. */
export type Press = (code: string, event: KeyboardEvent) => boolean;

/** Letters go by position. Arrows, Enter and Escape go by meaning, so the number pad's count too. */
export const codeOf = ({ key, code }: KeyboardEvent): string => (/^(Arrow|Enter|Esc)/.test(key) ? key : code);

/** Gives the game its keys and keeps them from the page, which keeps all the others. */
export class Keyboard {
  onPress?: Press;
  onRelease?: (code: string, time: number) => void;
  readonly #held = new Set<string>();

  readonly keyDown = (event: KeyboardEvent): void => {
    const target = event.target as Element;
    const code = codeOf(event);
    // macOS sends no keyup for a key that is released while Command is down.
    if (event.metaKey) for (const held of this.#held) this.onRelease?.(held, event.timeStamp);
    const isSlotted = target.getRootNode() !== (event.currentTarget as Node).getRootNode();
    if (isSlotted || event.ctrlKey || event.altKey || event.metaKey || code === 'Tab') return;
    const isForControl =
      code !== 'Escape' &&
      (target.matches('input,select,.settings,.settings *') ||
        (target.matches('button') && /^(Space|Enter)$/.test(code)));
    if (!isForControl) {
      if (!this.onPress!(code, event)) return;
      event.preventDefault();
    }
    event.stopPropagation();
    this.#held.add(code);
  };

  readonly keyUp = (event: KeyboardEvent): void => {
    const code = codeOf(event);
    if (!this.#held.delete(code)) return;
    event.stopPropagation();
    this.onRelease?.(code, event.timeStamp);
  };
}
