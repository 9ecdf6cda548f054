import type { CSSResult, LitElement, ReactiveController } from 'lit';
import type { Game } from '../core/game.js';
import type { Feedback } from '../feedback/feedback.js';
import type { MessageKey } from '../i18n/catalogue.js';
import type { GameTable } from '../session/definition.js';
import type { Report } from '../session/happenings.js';
import type { GameSession } from '../session/session.js';

/** What every feature and controller gets of its element. */
export interface Context<
  G extends Game,
  Table extends GameTable = GameTable,
  Own extends MessageKey = never,
> extends Feedback<Own> {
  host: LitElement;
  session: GameSession<G, Table>;
  report: Report;
}

/** The places in the frame to which features can add. */
export type Region =
  /** Among the figures that are shown during play. */
  | 'figures'
  /** On the board, taking no input. */
  | 'overlay'
  /** In place of the game's own panel. */
  | 'panel'
  /** Beside or below the board, which makes room for it. */
  | 'aside'
  /** Around the stage. */
  | 'layout'
  /** In place of the row of buttons. */
  | 'foot'
  | 'resultDetails'
  /** Among the result's buttons with words, and among those with icons. */
  | 'resultButtons'
  | 'resultTools'
  | 'records'
  | 'settings';

/** A Lit controller that brings its own views and styles. */
export type Feature = object &
  ReactiveController & {
    readonly styles?: readonly CSSResult[];
    /** Classes for the frame. Those that are false are left out. */
    readonly classes?: unknown[];
    readonly views?: Partial<Record<Region, () => unknown>>;
  };

export type FeatureClass<C, F extends Feature> = new (context: C) => F;

/** Says when a feature is needed and where its code is. It is all that a page pays for a feature that it does not use. */
export interface FeaturePlan<C, F extends Feature = Feature> {
  /** Gives the class, by `import()` if it is in a chunk. */
  source(): FeatureClass<C, F> | Promise<FeatureClass<C, F>>;
  /** Whether the options or the game call for it. Without this, it waits for an action. */
  isNeeded?(context: C): unknown;
  /** Runs once, as the element is made. It may listen for what else calls for the feature. */
  watch?(context: C, load: () => void): void;
  /** For decoration: nobody waits for its chunk, or is told if that fails. */
  isOptional?: true;
  /** For a feature that changes the layout: the frame's class while it is needed, and styles that keep its place. */
  room?: { className: string; styles?: CSSResult };
}
