import { html, type LitElement } from 'lit';
import { when } from 'lit/directives/when.js';
import { lastOf } from '../../../session/happenings.js';
import type { Result } from '../../../views/result.js';
import { iconButton, textButton } from '../../../views/widgets.js';
import { splitsOf } from '../engine/splits.js';
import { Attempts } from '../session/attempts.js';
import type { SlideSession } from '../session/definition.js';
import { levelOf } from '../session/levels.js';
import type { ParFinder } from '../session/par.js';
import { renderChart, renderSpeed } from '../views/speed.js';
import { describePar, describeResult, nameKind } from '../views/wording.js';
import type { SlideWords } from '../views/words.js';

const STOPWATCH = 'M12 7a7 7 0 1 0 .01 0M12 14l2.5-2.5M9 3h6M12 3v4';
/** The solver proves a solution shortest on boards up to this many cells. */
const MOST_CELLS_FOR_PAR = 16;

/** What the puzzle tells of a finished game, and how much of that the player wants to see. */
export class OutcomeController {
  readonly attempts: Attempts;
  readonly #host: LitElement;
  readonly #session: SlideSession;
  readonly #words: SlideWords;
  readonly #parFinder: ParFinder;
  /** A result is `fresh` until the player first puts it away. */
  #panel: 'fresh' | 'away' | 'recalled' = 'fresh';
  /** It stays as it is from game to game, so a speed-solver asks only once. */
  #showsSpeed = false;

  constructor(host: LitElement, session: SlideSession, words: SlideWords, parFinder: ParFinder) {
    this.attempts = new Attempts(session);
    this.#host = host;
    this.#session = session;
    this.#words = words;
    this.#parFinder = parFinder;
    session.happenings.listen((happenings) => lastOf(happenings, 'status-change') && (this.#panel = 'fresh'));
  }

  /** Nothing while there is no result to show. */
  get panel(): 'fresh' | 'away' | 'recalled' | undefined {
    const { game, values, isCovered } = this.#session;
    return game.isFinished && !isCovered && values.result === 'panel' ? this.#panel : undefined;
  }

  /** Whether it is a win that has the host's message, a day to share, or the end of a gallery. */
  get isPrized(): boolean {
    const { status, values, place } = this.#session;
    const hasMore = Boolean(place.date ?? this.#host.querySelector(':scope > [slot=win]'));
    return status === 'won' && (levelOf(values, place)?.isLast ?? hasMore);
  }

  setAway(isAway: boolean): void {
    this.#panel = isAway ? 'away' : 'recalled';
    this.#host.requestUpdate();
  }

  /** `caption` is the picture's, which a gallery shows in full. */
  describe(caption: string): Result {
    const { game, values, place } = this.#session;
    const level = levelOf(values, place);
    const details = [
      when(this.#showsSpeed && game.status === 'won', () => this.#renderSpeed()),
      when(level && caption, () => html`<p class="caption" dir="auto" .textContent=${caption}></p>`),
    ];
    const { par } = this.#parFinder;
    const notes = par && game.status === 'won' ? [describePar(par, this.#words)] : [];
    return { ...describeResult(game, level, this.#words), details, notes };
  }

  /** What stands beside the result's own buttons. */
  renderExtras(): unknown[] {
    const { game, controls } = this.#session;
    const toggle = (): void => {
      this.#showsSpeed = !this.#showsSpeed;
      this.#host.requestUpdate();
    };
    return [
      this.#offerPar(),
      when(game.status === 'won' && controls.stats, () =>
        iconButton(STOPWATCH, this.#words.text('speedDetails'), toggle, { pressed: this.#showsSpeed }),
      ),
    ];
  }

  /** For the records panel. */
  renderChart(watch: (replay: string) => void): unknown {
    const { latest } = this.attempts;
    return when(latest.length, () =>
      renderChart(this.#words, nameKind(latest[0].kind, this.#words), latest, watch),
    );
  }

  #renderSpeed(): unknown {
    const { game, values } = this.#session;
    const by = values.scheme === 'fringe' ? 'fringe' : 'rows';
    const attempts = this.attempts.latest;
    return renderSpeed({ words: this.#words, game, attempts, by, splits: splitsOf(game.replay, by) });
  }

  #offerPar(): unknown {
    const { game, controls } = this.#session;
    const isUnknown = game.status === 'won' && !this.#parFinder.par && !controls.par;
    const isOffered = isUnknown && controls.hint && game.board.tiles.length <= MOST_CELLS_FOR_PAR;
    return when(isOffered, () => textButton(this.#words.text('findPar'), () => this.#parFinder.find()));
  }
}
