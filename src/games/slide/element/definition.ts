import { readChoice, readSwitch, type Reader } from '../../../core/readers.js';
import type { Definition } from '../../../ui/definition.js';
import { commonSettings, type CommonSettings } from '../../../ui/settings.js';
import type { Shell } from '../../../ui/shell.js';
import { SLIDE, type SlideGame } from '../engine/game.js';
import { readPuzzleSize, readSlideOptions } from '../engine/options.js';
import { texts } from './messages.js';

export interface SlideSettings extends CommonSettings {
  size: string;
  numbers: boolean | 'auto';
  reach: 'adjacent' | 'line';
  arrows: 'tile' | 'gap';
}

export type SlideShell = Shell<SlideGame, SlideSettings>;

const readNumbers: Reader<boolean | 'auto'> = (text, reject, verbatim) =>
  text === 'auto' ? text : readSwitch(text, () => reject('use on, off or auto'), verbatim);

/** A site may hang a reward on a win, so the picker stays away where the host chose the game. */
export const showsSizePicker = ({ settings, dealer: { options } }: SlideShell['session']): boolean =>
  !options.board && settings.shows('size', !settings.host.size && !options.seed && !settings.values.daily);

export const puzzle: Definition<SlideGame, SlideSettings> = {
  ...SLIDE,
  waitsForStart: false,
  settings: {
    ...commonSettings('stats new size undo hint solve peek share settings sound'),
    size: [readPuzzleSize, '4x4'],
    numbers: [readNumbers, 'auto'],
    reach: [readChoice('adjacent', 'line'), 'adjacent'],
    arrows: [readChoice('tile', 'gap'), 'tile'],
  },
  texts,
  loadSettings: () => import('./settings-panel.js'),
  readOptions: readSlideOptions,
  chosenOptions: (session) => (showsSizePicker(session) ? { size: session.settings.values.size } : {}),
  result: ({ moves, assisted }) => ({ moves, assisted }),
  recordKind: ({ options: { size, board, scramble }, assisted }) =>
    [size, board && `board ${board}`, scramble && `scramble ${scramble}`, assisted && 'assisted']
      .filter(Boolean)
      .join(' '),
  recordFigures: ({ moves, elapsed }) => ({ moves, elapsed }),
  keepsStreak: () => true,
};
