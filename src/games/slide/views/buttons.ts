import type { ShownControls } from '../../../core/controls.js';
import type { Words } from '../../../i18n/translator.js';
import { ANTICLOCKWISE, BULB, EYE, FORWARD, PLUS, REDO, STOP, UNDO } from '../../../views/icons.js';
import { iconButton, when } from '../../../views/widgets.js';

export type ButtonCommands = Record<
  'newGame' | 'restart' | 'undo' | 'redo' | 'hint' | 'solve' | 'stop' | 'peek',
  () => unknown
>;

export interface ButtonsView {
  words: Words;
  controls: ShownControls;
  status: string;
  canUndo: boolean;
  canRedo: boolean;
  isSolving: boolean;
  isPeeking: boolean;
}

export function renderButtons(view: ButtonsView, commands: ButtonCommands): unknown[] {
  const { words, controls, status } = view;
  const { text } = words;
  const isWon = status === 'won';
  return [
    when(controls.new, () => iconButton(PLUS, text('newGame'), commands.newGame)),
    when(controls.undo, () => [
      iconButton(ANTICLOCKWISE, text('restart'), commands.restart, { disabled: status === 'ready' }),
      iconButton(UNDO, text('undo'), commands.undo, { disabled: !view.canUndo }),
      iconButton(REDO, text('redo'), commands.redo, { disabled: !view.canRedo }),
    ]),
    when(controls.hint, () => iconButton(BULB, text('hint'), commands.hint, { disabled: isWon })),
    when(controls.solve, () =>
      view.isSolving
        ? iconButton(STOP, text('stop'), commands.stop)
        : iconButton(FORWARD, text('solve'), commands.solve, { disabled: isWon }),
    ),
    when(controls.peek, () => iconButton(EYE, text('peek'), commands.peek, { pressed: view.isPeeking })),
  ];
}
