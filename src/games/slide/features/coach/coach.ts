import { render } from 'lit';
import { Announcer } from '../../../../feedback/announcer.js';
import * as en from '../../../../i18n/languages/en.js';
import * as zh from '../../../../i18n/languages/zh.js';
import { detach } from '../../../../views/dom.js';
import type { Helper, SlideContext } from '../context.js';
import { Coaching } from './coaching.js';
import { marksStyles } from './marks-styles.js';
import { renderMarks } from './marks.js';
import type { Advice } from './method/lesson.js';
import { stripStyles } from './strip-styles.js';
import { renderCoach } from './strip.js';
import { describeAdvice, describeMarks, describeRoute, joinSentences, type Sentences } from './wording.js';

/** The button's label at each degree of help, which is what a press gives. */
const MORE = { aim: 'coachMove', move: 'coachShow' } as const;

/** Puts the coach's advice on the screen, into speech and into events. */
export class Coach implements Helper {
  readonly styles = [stripStyles, marksStyles];
  readonly views = {
    aside: (): unknown => this.#coaching.isOn && [this.#renderStrip(), this.#announcer.region],
  };
  readonly #context: SlideContext;
  readonly #coaching: Coaching;
  /** The coach has a live region of its own, so that its sentences and those about a move don't cut each other off. */
  readonly #announcer: Announcer;
  readonly #marks = document.createElement('div');
  #justSaid?: string;

  constructor(context: SlideContext) {
    this.#context = context;
    this.#coaching = new Coaching(context.session, {
      slide: context.slide,
      markAssisted: context.markAssisted,
      onChange: () => context.host.requestUpdate(),
      onNews: () => this.#announce(),
      onNewRoute: () => this.#announceRoute(),
    });
    this.#announcer = new Announcer(context.host);
    this.#marks.className = 'marks';
    this.#marks.ariaHidden = 'true';
  }

  async hint(): Promise<number | null> {
    return this.#coaching.hint();
  }

  /** After the aim and the moves, a press plays the step on the board, or stops that. */
  more(): boolean {
    const coaching = this.#coaching;
    if (!coaching.advice || coaching.degree === 'aim') return false;
    coaching.toggleShow();
    return true;
  }

  stop(): void {
    this.#coaching.stop();
  }

  hostUpdated(): void {
    const { host, session, words } = this.#context;
    const { advice, degree } = this.#coaching;
    if (!advice) return detach(this.#marks);
    const board = host.renderRoot.querySelector('.board')!;
    if (!board.contains(this.#marks)) board.append(this.#marks);
    render(renderMarks({ words, game: session.game, advice, isMoveShown: degree !== 'aim' }), this.#marks);
  }

  hostDisconnected(): void {
    this.stop();
  }

  #renderStrip(): unknown {
    const { session, words, pressHint } = this.#context;
    const { advice, degree } = this.#coaching;
    if (!session.controls.hint || session.screen.standIn || session.game.isFinished) return undefined;
    const text = words.textFrom({ en: en.coachStrip, zh: zh.coachStrip });
    const more = degree === 'show' ? words.text('stop') : text(MORE[degree]);
    return renderCoach({
      sentences: advice ? this.#describe(advice) : { aim: text('coachAsk'), how: text('coachOffer') },
      more: advice ? more : text('coachStart'),
      onMore: pressHint,
    });
  }

  #describe(advice: Advice): Sentences {
    const { session, words } = this.#context;
    return describeAdvice(advice, this.#coaching.degree === 'move', session.game, words);
  }

  #announceRoute(): void {
    const { session, words } = this.#context;
    const speech = describeRoute(this.#coaching.advice!, session.game, words).join(' ');
    this.#announcer.sayLatest(() => speech);
  }

  #announce(): void {
    const { session, words } = this.#context;
    const { advice, degree } = this.#coaching;
    if (!advice) return this.#announcer.stop();
    const sentences = this.#describe(advice);
    const text = joinSentences(sentences, words);
    const speech =
      degree === 'move' ? [sentences.how] : [text, ...describeMarks(advice, session.game, words)];
    this.#announcer.sayLatest(() => speech.join(' '));
    // A listener that asks for a hint must not be called again and again.
    if (text === this.#justSaid) return;
    this.#justSaid = text;
    queueMicrotask(() => (this.#justSaid = undefined));
    session.emit('hint', { tile: advice.move.tile, text });
  }
}
