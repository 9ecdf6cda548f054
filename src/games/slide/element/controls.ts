// Which of the controls that the host allows are of use in the game at hand.

import type { ShownControls } from '../../../core/controls.js';
import { DEFAULT_KEYS, type KeyCommand } from '../options.js';
import type { SlideSession } from '../session/definition.js';

/** The control that a key's command belongs to, so that a host who hides Hint has no hints. */
const CONTROL_OF: Partial<Record<KeyCommand, string>> = {
  undo: 'undo',
  redo: 'undo',
  restart: 'undo',
  new: 'new',
  hint: 'hint',
  peek: 'peek',
};

export function usefulControls(
  { controls, values }: SlideSession,
  { hasPicture, isDealFixed }: { hasPicture: boolean; isDealFixed: boolean },
): ShownControls {
  const onlyRepeats = isDealFixed && controls.undo && !values.controls?.named.new;
  return { ...controls, new: controls.new && !onlyRepeats, peek: controls.peek && hasPicture };
}

export const commandsWithKeys = (controls: ShownControls): KeyCommand[] =>
  (Object.keys(DEFAULT_KEYS) as KeyCommand[]).filter((command) => {
    const control = CONTROL_OF[command];
    return !control || controls[control];
  });
