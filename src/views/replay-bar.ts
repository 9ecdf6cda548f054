import { html, type TemplateResult } from 'lit';
import type { Words } from '../i18n/translator.js';
import { CLOSE, PAUSE, PLAY } from './icons.js';
import { iconButton } from './widgets.js';

/** A replay on show. Its times are milliseconds. */
export interface Playback {
  readonly start: number;
  readonly end: number;
  readonly position: number;
  readonly speed: number;
  readonly isPlaying: boolean;
  play(): void;
  stop(): void;
  seek(position: number): void;
  changeSpeed(): void;
}

/** Takes the place of the buttons while a replay is shown. */
export function renderReplayBar(words: Words, playback: Playback, close: () => void): TemplateResult {
  const { text, number, time } = words;
  const { isPlaying, position } = playback;
  const speed = `${number(playback.speed, playback.speed < 1 ? 1 : 0)}×`;
  const toggle = (): void => (playback.isPlaying ? playback.stop() : playback.play());
  const toggleBySpace = (event: KeyboardEvent): void => {
    if (event.code !== 'Space') return;
    event.preventDefault();
    toggle();
  };
  return html`${iconButton(isPlaying ? PAUSE : PLAY, text(isPlaying ? 'pause' : 'play'), toggle)}
    <input
      type="range"
      min=${playback.start}
      max=${playback.end}
      step="any"
      aria-label=${text('replay')}
      aria-valuetext=${time(Math.max(0, position))}
      .value=${String(position)}
      @keydown=${toggleBySpace}
      @input=${({ target }: Event) => playback.seek((target as HTMLInputElement).valueAsNumber)}
    />
    <button
      class="icon"
      part="button"
      title=${text('speed')}
      aria-label="${text('speed')} ${speed}"
      .textContent=${speed}
      @click=${() => playback.changeSpeed()}
    ></button>
    ${iconButton(CLOSE, text('close'), close)}`;
}
