import { html, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import { onlyMovesPiece, sideOf, type WellController } from '../../../views/well-controller.js';
import type { DropGame, ReadonlyDropGame } from '../../../engine/game.js';
import type { DropHappening } from '../../../engine/happenings.js';
import { Gestures } from '../../../input/gestures.js';
import { comingAtStart, hasStarted, hidesPieces } from '../../../session/definition.js';
import type { Handling } from '../../../session/handling.js';
import { renderMeter } from '../../../views/meter.js';
import { renderCount } from '../../../views/panels.js';
import { renderStats } from '../../../views/stage.js';
import { renderTray } from '../../../views/tray.js';
import { nameLock } from '../../../views/wording.js';
import type { DropContext } from '../../context.js';
import { followOtherSide } from '../other-side.js';
import { namePlayer } from '../words.js';
import { tellOfSecond } from './speech.js';

/** The second player's well, trays and figures, which are the first's equals. */
export class SecondSide {
  readonly #context: DropContext;
  readonly #gestures: Gestures;
  readonly #well: WellController;

  constructor(context: DropContext, handling: Handling) {
    this.#context = context;
    this.#gestures = new Gestures(context.session, handling, () => false);
    this.#well = context.addWell('.second .well', () => this.side && sideOf(this.side, context.session));
    followOtherSide(
      context.session,
      () => this.side,
      (news) => this.#show(news),
    );
  }

  /** The side on screen, while that shows a match between friends. */
  get side(): DropGame | undefined {
    const { options, opponent } = this.#context.session.screen.game;
    return options.opponent === 'friend' ? opponent : undefined;
  }

  render(side: ReadonlyDropGame): TemplateResult {
    const { session, words, countdown } = this.#context;
    const { controls } = session;
    const coming = hasStarted(session) ? side.queue.previews : comingAtStart(side);
    const name = namePlayer(1, words);
    const pointer = this.#gestures;
    return html`<div class="second ${side.mayHold ? '' : 'spent'}" role="group" aria-label=${name}>
      ${when(controls.hold, () => renderTray(words, 'hold', [side.held], hidesPieces(session)))}
      ${when(controls.stats, () => this.#renderStats(side))}
      <div
        class="well"
        part="board"
        role="img"
        aria-label=${name}
        @pointerdown=${pointer}
        @pointermove=${pointer}
        @pointerup=${pointer}
        @pointercancel=${pointer}
      ></div>
      ${renderMeter(words, side)} ${when(countdown.left, () => renderCount(words, countdown.left))}
      ${when(controls.next, () => renderTray(words, 'next', coming, hidesPieces(session)))}
    </div>`;
  }

  #renderStats(side: ReadonlyDropGame): TemplateResult {
    const { words, session } = this.#context;
    const showsDetails = session.values.details;
    return renderStats({
      words,
      game: side,
      standing: undefined,
      bestScore: undefined,
      showsDetails,
      isSecond: true,
    });
  }

  #show(news: DropHappening[]): void {
    const { host, session, words } = this.#context;
    const { side } = this;
    this.#well.draw();
    if (!side || !news.length) return;
    // Only the match's options say that somebody gets the rows that this side sends.
    const { award, garbage } = side;
    const names = nameLock(news, { award, garbage, options: session.screen.game.options } as DropGame, words);
    this.#well.animate(news, names);
    if (!news.every(onlyMovesPiece)) host.requestUpdate();
    if (session.isPlayable) tellOfSecond(this.#context, news, names);
  }
}
