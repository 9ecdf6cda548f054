import { html, type TemplateResult } from 'lit';
import type { Feature, FeaturePlan } from '../../../../features/feature.js';
import { remarks, textButton } from '../../../../views/widgets.js';
import { describeLimit } from '../../views/wording.js';
import type { SlideContext } from '../context.js';
import { coverStyles } from './styles.js';
import { isUnderCover } from './under-cover.js';

interface CoverContext extends SlideContext {
  picture: { readonly loaded?: { url: string }; readonly alt: string };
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

  /** What the cover of a quiz says is its question, which the player needs to the end. */
  get #keepsQuestion(): boolean {
    const { game, status, values } = this.#context.session;
    const isQuiz = game.options.cover && (game.labels || values.scheme === 'none');
    return Boolean(isQuiz) && status === 'playing';
  }

  #render(): TemplateResult {
    const { session, words, picture } = this.#context;
    const { loaded, alt } = picture;
    return html`<div class="panel cover" part="panel" role="group" aria-label=${words.text('puzzle')}>
      ${loaded && html`<div class="whole"><img src=${loaded.url} alt=${alt} draggable="false" /></div>`}
      <div class="main">
        <slot name="start"></slot>
        <div class="actions">
          ${remarks(describeLimit(session.game, words), ', ')}
          ${textButton(words.text('coverPlay'), () => session.start('player'), true)}
        </div>
      </div>
    </div>`;
  }
}

export const COVER: FeaturePlan<CoverContext> = {
  source: () => Cover,
  isNeeded: ({ session }) => session.game.options.cover,
};
