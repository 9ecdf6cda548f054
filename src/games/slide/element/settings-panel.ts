import type { Texts } from '../../../ui/locale.js';
import { checkbox, showSettings } from '../../../ui/settings-panel.js';
import type { SlideShell } from './definition.js';

export const texts = {
  reach: ['Slide whole lines', '整行滑动'],
  arrows: ['Arrow keys move the gap', '方向键移动空格'],
} satisfies Texts;

export function openSettings(shell: SlideShell): void {
  const { text } = shell.locale;
  showSettings(shell, texts, () => [
    checkbox(text('reach'), shell.values.reach === 'line', (isOn) =>
      shell.choose({ reach: isOn ? 'line' : 'adjacent' }),
    ),
    checkbox(text('arrows'), shell.values.arrows === 'gap', (isOn) =>
      shell.choose({ arrows: isOn ? 'gap' : 'tile' }),
    ),
  ]);
}
