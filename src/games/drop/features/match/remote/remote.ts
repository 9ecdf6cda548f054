import { html } from 'lit';
import type { Feature } from '../../../../../features/feature.js';
import type { WellController } from '../../../views/well-controller.js';
import { KINDS } from '../../../engine/pieces.js';
import { renderLegend } from '../../../views/legend.js';
import { panel } from '../../../../../views/widgets.js';
import type { Side } from '../../../views/well-view.js';
import type { DropContext } from '../../context.js';
import { renderRival } from '../rival-well.js';
import { matchStyles } from '../styles.js';
import { renderVerdict } from '../verdict.js';
import { matchText, type MatchText } from '../words.js';
import { inferHappenings } from './infer.js';

/** Shows the well of a player who is elsewhere, and the wait for the host to start. */
export class Remote implements Feature {
  readonly styles = [matchStyles];
  readonly views = {
    // A replay holds only its own side.
    aside: (): unknown => this.#isOwnGameShown && renderRival('remote', this.#text('opponent')),
    panel: (): unknown => this.#renderPanel(),
  };
  readonly #well: WellController;
  readonly #context: DropContext;
  readonly #text: MatchText;
  #shown?: Side;

  constructor(context: DropContext) {
    this.#context = context;
    this.#text = matchText(context.words);
    this.#well = context.addWell('.remote .well', () => (this.#shown = this.#side()));
  }

  /** Draws what the host has just sent. */
  show(): void {
    const before = this.#shown;
    this.#well.draw();
    const isLive = this.#context.session.status === 'playing';
    this.#well.animate(isLive && before && this.#shown ? inferHappenings(before, this.#shown) : []);
  }

  /** Until the host shows the other well, it is empty. */
  #side(): Side | undefined {
    if (!this.#isOwnGameShown) return undefined;
    const { session, remoteSides } = this.#context;
    const { game } = session;
    if (!remoteSides.has(game)) {
      const lines = game.well.lines.map((line) => '.'.repeat(line.length));
      remoteSides.set(game, { well: { ...game.well, lines }, piece: undefined });
    }
    const { well, piece } = remoteSides.get(game)!;
    const look = piece ? String(KINDS.indexOf(piece.kind)) : '';
    return { well, piece: game.isFinished ? undefined : piece, look };
  }

  get #isOwnGameShown(): boolean {
    const { game, screen } = this.#context.session;
    return game.options.opponent === 'remote' && !screen.standIn;
  }

  #renderPanel(): unknown {
    const { session, words, commands, bindings } = this.#context;
    const { game, status, screen } = session;
    const text = this.#text;
    if (screen.game.options.opponent !== 'remote') return undefined;
    if (screen.standIn) return renderVerdict(this.#context, [text('thePlayer'), text('opponent')]);
    if (commands.isLive || game.isFinished) return undefined;
    return panel(
      status === 'paused'
        ? html`<div class="title" .textContent=${words.text('paused')}></div>`
        : html`<div class="title" .textContent=${text('waiting')}></div>
            <slot name="start"></slot>
            ${renderLegend(words, game, bindings())}`,
    );
  }
}
