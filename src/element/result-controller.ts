import type { TemplateResult } from 'lit';
import type { Game } from '../core/game.js';
import { share, shareAddress } from '../feedback/share.js';
import type { Words } from '../i18n/translator.js';
import type { GameTable } from '../session/definition.js';
import type { Session } from '../session/session.js';
import { describeDay, renderDay, type DayView } from '../views/day.js';
import { renderResult, summaryOf, type Result, type ResultView } from '../views/result.js';

/** What the result needs of its element. */
export interface ResultHost {
  requestUpdate(): void;
  /** Returns whether the host page lets the game share this itself. */
  mayShare(fields: { text: string; url: string | null }): boolean;
  onCopied(): void;
  playToday(): void;
}

/** Sets a game's result among the player's others and on its day, and shares it. */
export class ResultController<G extends Game, Table extends GameTable> {
  readonly #host: ResultHost;
  readonly #session: Session<G, Table>;
  readonly #words: Words;
  /** A text that could be neither shared nor copied. */
  #unshared?: string;

  constructor(host: ResultHost, session: Session<G, Table>, words: Words) {
    this.#host = host;
    this.#session = session;
    this.#words = words;
  }

  /** Forgets what belonged to the last result. */
  reset(): void {
    this.#unshared = undefined;
  }

  /** The date of a daily game, and the way to today's where it is an earlier day's. */
  renderDay(): TemplateResult | undefined {
    const day = this.#day;
    return day && renderDay(day);
  }

  /** The panel at the end of the player's game, unless the host shows the result. */
  render(
    result: Result,
    parts: Pick<ResultView, 'playAgain' | 'extra' | 'close'>,
  ): TemplateResult | undefined {
    const { definition, game, values, controls, records, verdict, calendar } = this.#session;
    if (values.result === 'none') return undefined;
    const day = this.#day;
    const record = values.persist ? records.best[definition.recordKind(game)] : undefined;
    const streak = values.persist && day && !calendar.isArchive ? records.streak : 0;
    return renderResult({
      ...parts,
      words: this.#words,
      result,
      standing: { beaten: verdict.beaten, record, streak },
      day,
      nextGame: day && !day.playToday ? calendar.nextTurn : undefined,
      unshared: this.#unshared,
      share: controls.share ? () => void this.#share(result, day, streak) : undefined,
    });
  }

  get #day(): DayView | undefined {
    const { place, verdict, isOutdated } = this.#session;
    if (!place.date) return undefined;
    const playToday = isOutdated ? this.#host.playToday : undefined;
    return { words: this.#words, date: place.date, isPractice: verdict.isPractice, playToday };
  }

  async #share(result: Result, day: DayView | undefined, streak: number): Promise<void> {
    const heading = day ? `${result.name} · ${describeDay(day)}` : result.name;
    const days = streak ? ` · ${this.#words.text('streak', { count: streak })}` : '';
    const text = `${heading}: ${summaryOf(result)}${days}`;
    const url = shareAddress(this.#session.values.shareUrl, day?.date);
    if (!this.#host.mayShare({ text, url })) return;
    const message = url ? `${text}\n${url}` : text;
    const outcome = await share(message);
    if (outcome === 'copied') this.#host.onCopied();
    if (outcome !== 'failed') return;
    this.#unshared = message;
    this.#host.requestUpdate();
  }
}
