import type { TemplateResult } from 'lit';
import type { Game } from '../core/game.js';
import type { Context } from '../features/feature.js';
import { share, shareAddress } from '../feedback/share.js';
import type { GameTable } from '../session/definition.js';
import { describeDay, renderDay, type DayView } from '../views/day.js';
import { renderResult, summaryOf, type Result, type ResultView } from '../views/result.js';
import { textButton } from '../views/widgets.js';

export interface ResultActions {
  onCopied(): void;
  playToday(): void;
  showDayResult(): void;
}

/** Shows a game's result beside the player's records and its day, and shares it. */
export class ResultController<G extends Game, Table extends GameTable> {
  readonly #context: Context<G, Table>;
  readonly #actions: ResultActions;
  /** A text that could be neither shared nor copied. */
  #unshared?: string;

  constructor(context: Context<G, Table>, actions: ResultActions) {
    this.#context = context;
    this.#actions = actions;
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

  /** The result for a screen reader, with the verdicts that its title does not give. */
  summarize(result: Result): string {
    const verdicts = this.#verdictsOn(result).filter((verdict) => verdict !== result.title);
    return [summaryOf(result), ...verdicts].join(' · ');
  }

  /** The panel at the end of the player's game, unless the host shows the result. */
  render(
    result: Result,
    {
      playAgain,
      buttons,
      tools,
      close,
    }: Pick<ResultView, 'buttons' | 'tools' | 'close'> & { playAgain(): void },
  ): TemplateResult | undefined {
    const { session, words } = this.#context;
    if (session.values.result === 'none') return undefined;
    const day = this.#day;
    const [verdict, ...lesser] = this.#verdictsOn(result);
    const ownAgain: ResultView['again'] = result.again ? [result.again, playAgain] : undefined;
    return renderResult({
      words,
      result,
      verdict,
      notes: [
        ...lesser,
        ...result.remarks,
        ...(result.notes ?? []),
        ...(day ? this.#describe(day) : this.#bestsBeside(result)),
      ],
      again: day?.playToday ? [words.text('todaysGame'), day.playToday] : ownAgain,
      buttons: [day?.showResult && textButton(words.text('dayResult'), day.showResult), buttons],
      tools,
      isForSharing: Boolean(day && !day.isPractice && !day.playToday),
      unshared: this.#unshared,
      share: session.controls.share ? () => void this.#share(result, verdict) : undefined,
      close,
    });
  }

  get #day(): DayView | undefined {
    const { session, words } = this.#context;
    const { day } = session;
    if (!day) return undefined;
    const showResult = session.hasDayResult ? this.#actions.showDayResult : undefined;
    const playToday = day.isOutdated ? this.#actions.playToday : undefined;
    return { words, date: day.date, isPractice: session.standing.isPractice, playToday, showResult };
  }

  /** The streak in words, where this game is part of one. */
  get #streak(): string[] {
    const { session, words } = this.#context;
    const count = session.values.persist && session.day && !session.day.isArchive && session.records.streak;
    return count ? [words.text('streak', { count })] : [];
  }

  #isNewBest({ headline }: Result): boolean {
    return this.#context.session.standing.beaten.some((name) => name in headline);
  }

  /** The first is the panel's heading. A title that the host has worded stays there. */
  #verdictsOn(result: Result): string[] {
    const { session, words } = this.#context;
    const { title, keepsTitle, verdict } = result;
    const verdicts = this.#isNewBest(result) ? [words.text('newBest')] : [];
    if (verdict) verdicts.splice(verdict.isPerfect ? 0 : 1, 0, verdict.text);
    const isHosts = Object.values(session.values.messages ?? {}).includes(title);
    return keepsTitle || isHosts || !verdicts.length ? [title, ...verdicts] : verdicts;
  }

  /** The records that are still to be beaten. */
  #bestsBeside(result: Result): string[] {
    const { definition, game, values, records } = this.#context.session;
    if (!values.persist || this.#isNewBest(result)) return [];
    const record: Record<string, number | undefined> = records.best[definition.recordKind(game)] ?? {};
    return Object.entries(result.headline).flatMap(
      ([name, describe]) => (record[name] !== undefined && describe(record[name])) || [],
    );
  }

  /** Today's own result needs no date. */
  #describe(day: DayView): string[] {
    const { session, words } = this.#context;
    const isDated = day.isPractice || day.playToday || session.day!.isArchive;
    const next = day.playToday ? undefined : session.day!.nextTurn();
    return [
      ...(isDated ? [describeDay(day)] : []),
      ...this.#streak,
      ...(next ? [words.text('nextGame', { time: words.moment(next) })] : []),
    ];
  }

  async #share({ name, brief, remarks }: Result, verdict: string): Promise<void> {
    const { host, session } = this.#context;
    const day = this.#day;
    const lines = [
      day ? [name, describeDay(day)] : [name],
      [verdict, ...brief],
      [...remarks, ...this.#streak.map((streak) => `🔥 ${streak}`)],
    ];
    const text = lines
      .map((line) => line.join(' · '))
      .join('\n')
      .trim();
    const url = shareAddress(session.values.shareUrl, day?.date);
    if (!session.ask('before-share', { text, url })) return;
    const message = url ? `${text}\n${url}` : text;
    const outcome = await share(message);
    if (outcome === 'copied') this.#actions.onCopied();
    if (outcome !== 'failed') return;
    this.#unshared = message;
    host.requestUpdate();
  }
}
