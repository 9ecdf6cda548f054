import { dealFrom, restore, type Game } from '../core/game.js';
import { END, ReplayReader, type Step } from '../core/replay.js';
import { Clock } from './clock.js';
import { CLOSE, PAUSE, PLAY } from './icons.js';
import { html, iconButton } from './kit.js';
import type { Texts } from './locale.js';
import { texts as sharedTexts } from './part-messages.js';
import type { Show } from './session.js';
import type { CommonSettings } from './settings.js';
import type { Shell } from './shell.js';

export const texts = {
  replay: ['Replay', '回放'],
  speed: ['Speed', '速度'],
  ...sharedTexts,
  badReplay: ["This replay can't be played", '无法播放此回放'],
} satisfies Texts;

const SPEEDS = [1, 2, 4, 0.5];
/** The first board stays in view for this long, because a puzzle's first move is at time zero. */
const LEAD_IN = 600;
/** How often the slider moves when nothing else happens. */
const SLIDER_MS = 250;

/** Plays a replay back in a game of its own. */
class Viewer<G extends Game, S extends CommonSettings> implements Show<G> {
  game!: G;
  readonly #shell: Shell<G, S>;
  readonly #replay: string;
  readonly #duration: number;
  readonly #clock = new Clock(() => this.#tick());
  #reader!: ReplayReader;
  #next!: Step;
  #position = -LEAD_IN;
  #speed = 1;
  #isPlaying = false;

  constructor(shell: Shell<G, S>, replay: string) {
    this.#shell = shell;
    this.#replay = replay;
    this.#duration = restore(new ReplayReader(replay), shell.definition).elapsed;
    this.#rewind();
  }

  play(): void {
    if (this.#position >= this.#duration) this.#seek(-LEAD_IN);
    this.#isPlaying = true;
    this.#tick();
  }

  stop(): void {
    this.#isPlaying = false;
    this.#clock.stop();
    this.#shell.host.requestUpdate();
  }

  renderControls(): unknown {
    const { session, locale } = this.#shell;
    const { text, number, time } = locale;
    const speed = `${number(this.#speed, this.#speed < 1 ? 1 : 0)}×`;
    return html`${
        this.#isPlaying
          ? iconButton(PAUSE, text('pause'), () => this.stop())
          : iconButton(PLAY, text('play'), () => this.play())
      }
      <input
        type="range"
        min=${-LEAD_IN}
        max=${this.#duration}
        step="any"
        aria-label=${text('replay')}
        aria-valuetext=${time(this.game.elapsed)}
        .value=${String(this.#position)}
        @keydown=${(event: KeyboardEvent) => this.#toggleBySpace(event)}
        @input=${({ target }: Event) => this.#seek((target as HTMLInputElement).valueAsNumber)}
      />
      <button
        class="icon"
        part="button"
        title=${text('speed')}
        aria-label="${text('speed')} ${speed}"
        .textContent=${speed}
        @click=${() => this.#changeSpeed()}
      ></button>
      ${iconButton(CLOSE, text('close'), () => session.setShow(undefined))}`;
  }

  #toggleBySpace(event: KeyboardEvent): void {
    if (event.code !== 'Space') return;
    event.preventDefault();
    if (this.#isPlaying) this.stop();
    else this.play();
  }

  #changeSpeed(): void {
    this.#speed = SPEEDS[(SPEEDS.indexOf(this.#speed) + 1) % SPEEDS.length];
    this.#tick();
  }

  #tick(): void {
    this.#runTo(this.#position + this.#clock.read() * this.#speed);
    if (this.#position >= this.#duration) this.stop();
    const wait = Math.min(this.#next[0] - this.#position, this.game.wait, SLIDER_MS);
    if (this.#isPlaying) this.#clock.run(Math.ceil(wait / this.#speed));
    this.#draw();
  }

  /** A game cannot run backwards, so going back starts it again. What is skipped has no effects on screen. */
  #seek(position: number): void {
    if (position < this.#position) this.#rewind();
    this.game.onEvent = undefined;
    this.#runTo(position);
    this.#draw();
  }

  #rewind(): void {
    this.#reader = new ReplayReader(this.#replay);
    this.game = dealFrom(this.#reader, this.#shell.definition);
    this.#next = this.#reader.step();
  }

  #runTo(position: number): void {
    const { game } = this;
    this.#position = position = Math.min(position, this.#duration);
    for (; this.#next[1] !== END && this.#next[0] <= position; this.#next = this.#reader.step()) {
      game.advance(this.#next[0] - game.elapsed);
      game.perform(this.#next[1]);
    }
    game.advance(Math.max(0, Math.floor(position) - game.elapsed));
  }

  #draw(): void {
    this.#shell.session.showChanged();
    this.#shell.host.requestUpdate();
  }
}

/** Shows a replay in an element, and returns whether it plays. */
export function watch<G extends Game, S extends CommonSettings>(shell: Shell<G, S>, replay: string): boolean {
  const { session } = shell;
  shell.locale.add(texts);
  let viewer: Viewer<G, S>;
  try {
    viewer = new Viewer(shell, replay);
  } catch (error) {
    session.fail('replay', `watch(): ${(error as Error).message}`, 'badReplay');
    return false;
  }
  session.pause();
  shell.dialog = undefined;
  session.setShow(viewer);
  viewer.play();
  return true;
}
