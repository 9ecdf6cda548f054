import { html, nothing, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import type { Feature, FeaturePlan } from '../../../../features/feature.js';
import { remarks } from '../../../../views/widgets.js';
import { describeLimit } from '../../views/wording.js';
import type { SlideContext } from '../context.js';
import { isSecondTry } from '../../session/seen.js';
import { coverStyles } from './styles.js';
import { isUnderCover } from './under-cover.js';

interface CoverContext extends SlideContext {
  picture: { readonly loaded?: { url: string }; readonly alt: string; readonly isLoading: boolean };
}

/** The start panel that stands in for the tiles. */
class Cover implements Feature {
  readonly styles = [coverStyles];
  readonly views = {
    panel: (): unknown => isUnderCover(this.#context.session) && this.#render(),
    aside: (): unknown => this.#keepsQuestion && html`<slot class="asked" name="start"></slot>`,
  };
  readonly #context: CoverContext;

  constructor(context: CoverContext) {
    this.#context = context;
  }

  get classes(): unknown[] {
    return [isUnderCover(this.#context.session) && 'covered'];
  }

  /** The player lifts the cover. That waits for the picture, or the clock would run on tiles without it. */
  play(): void {
    const { session, picture, announcer, words } = this.#context;
    if (picture.isLoading) announcer.say(words.text('loading'));
    else session.start('player');
  }

  /** What the cover of a quiz says is its question, which the player needs to the end. */
  get #keepsQuestion(): boolean {
    const { game, status, values } = this.#context.session;
    const isQuiz = game.options.cover && (game.labels || values.scheme === 'none');
    return Boolean(isQuiz) && status === 'playing';
  }

  #render(): TemplateResult {
    const { session, words, picture } = this.#context;
    const { loaded, alt, isLoading } = picture;
    return html`<div class="panel cover" part="panel" role="group" aria-label=${words.text('puzzle')}>
      ${loaded && html`<div class="whole"><img src=${loaded.url} alt=${alt} draggable="false" /></div>`}
      <div class="main">
        <slot name="start"></slot>
        <div class="actions">
          ${remarks(describeLimit(session.game, words), ', ')}
          ${when(isSecondTry(session), () => remarks([words.text('practice')]))}
          <button
            class="primary"
            part="button primary"
            aria-disabled=${isLoading || nothing}
            .textContent=${words.text(isLoading ? 'loading' : 'coverPlay')}
            @click=${() => this.play()}
          ></button>
        </div>
      </div>
    </div>`;
  }
}

export const COVER: FeaturePlan<CoverContext, Cover> = {
  source: () => Cover,
  isNeeded: ({ session }) => session.game.options.cover,
};
