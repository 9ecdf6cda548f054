import type { LazyFeature } from '../../../../features/feature-set.js';
import type { Feature } from '../../../../features/feature.js';
import { lastOf } from '../../../../session/happenings.js';
import { liveFigure } from '../../../../views/live-figure.js';
import type { Result } from '../../../../views/result.js';
import { progressBar, textButton } from '../../../../views/widgets.js';
import type { SlideContext } from '../context.js';
import type { Hints } from './hints.js';

export interface ParContext extends SlideContext {
  hints: LazyFeature<SlideContext, Hints>;
}

/** The solver proves a solution shortest on boards up to this many cells. */
const MOST_CELLS_TO_OFFER = 16;

/** The fewest moves found for a deal, and whether none can be fewer. */
interface Par {
  count: number;
  isProven: boolean;
}

/** Finds and shows the par of the player's deal. It gives no move away, so it is not help, and play goes on meanwhile. */
export class ParFinder implements Feature {
  readonly views = {
    figures: (): unknown => this.#renderFigure(),
    overlay: (): unknown => this.#renderProgress(),
    resultButtons: (): unknown => this.#renderOffer(),
  };
  readonly #context: ParContext;
  /** The search for this deal, which stays after it has ended. */
  #search?: AbortController;
  /** From 0 to 1 while the search runs. */
  #progress?: number;
  #found?: Par;

  constructor(context: ParContext) {
    this.#context = context;
    context.session.happenings.listen((happenings) => {
      if (!lastOf(happenings, 'dealt')) return;
      this.#cancel();
      this.#found = undefined;
    });
  }

  hostUpdated(): void {
    if (this.#context.session.controls.par && !this.#search && !this.#par) void this.#find();
  }

  hostDisconnected(): void {
    this.#cancel();
  }

  /** How a win compares with the par. A par that equals the moves is not told again. */
  get comparison(): Pick<Result, 'verdict' | 'notes'> {
    const { session, words } = this.#context;
    const { status, moves, assisted } = session.game;
    const par = this.#par;
    if (!par || status !== 'won') return {};
    const over = moves - par.count;
    if (!par.isProven) return { notes: over ? [this.#describe()!] : [] };
    if (over > 0) return { verdict: { text: words.text('overPar', { count: over }), isPerfect: false } };
    return assisted ? {} : { verdict: { text: words.text('perfect'), isPerfect: true } };
  }

  get #par(): Par | undefined {
    const { options, labels = [], status, moves } = this.#context.session.game;
    // Equal labels may allow a win that is shorter than the scramble.
    if (options.scramble && new Set(labels).size === labels.length)
      return { count: options.scramble, isProven: true };
    const found = this.#found;
    return found && { ...found, count: Math.min(found.count, status === 'won' ? moves : Infinity) };
  }

  #describe(): string | undefined {
    const par = this.#par;
    return par && this.#context.words.text(par.isProven ? 'par' : 'bestFound', { count: par.count });
  }

  #renderFigure(): unknown {
    const { session, words } = this.#context;
    if (!session.controls.par || session.screen.standIn) return undefined;
    const par = this.#par;
    const label = words.text(par?.isProven === false ? 'bestKnown' : 'parFigure');
    return liveFigure(label, par ? words.number(par.count) : '…');
  }

  /** A par that the host shows is searched for in silence. */
  #renderProgress(): unknown {
    const { session, words } = this.#context;
    return (
      this.#progress !== undefined &&
      !session.controls.par &&
      progressBar(words.text('thinking'), this.#progress)
    );
  }

  #renderOffer(): unknown {
    const { session, words } = this.#context;
    const { game, controls } = session;
    const isUnknown = game.status === 'won' && !this.#par && !controls.par;
    const isOffered = isUnknown && controls.hint && game.board.tiles.length <= MOST_CELLS_TO_OFFER;
    return isOffered && textButton(words.text('findPar'), () => this.#find());
  }

  async #find(): Promise<void> {
    if (this.#progress !== undefined) return;
    const { host, session, announcer, hints } = this.#context;
    const { signal } = (this.#search = new AbortController());
    const { dealt, labels } = session.game;
    const onProgress = (fraction: number | undefined): void => {
      this.#progress = fraction;
      host.requestUpdate();
    };
    onProgress(0);
    try {
      const solver = await hints.load();
      signal.throwIfAborted();
      const solution = await solver?.solveBoard(dealt, labels, { signal, onProgress });
      signal.throwIfAborted();
      this.#found = solution && { count: solution.path.length, isProven: solution.optimal };
      onProgress(undefined);
      if (solution && !session.controls.par) announcer.say(this.#describe()!);
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  #cancel(): void {
    this.#search?.abort();
    this.#search = this.#progress = undefined;
  }
}
