import type { CSSResult, ReactiveControllerHost } from 'lit';
import type { Load } from '../session/chunks.js';
import type { Feature, FeatureClass, FeaturePlan, Region } from './feature.js';

interface Owner {
  host: ReactiveControllerHost;
}

/** One feature of one element. It is built when it is first needed, and then stays. */
export class LazyFeature<C extends Owner, F extends Feature = Feature> {
  readonly #plan: FeaturePlan<C, F>;
  readonly #context: C;
  readonly #load: Load;
  #current?: F;
  #loading?: Promise<F | undefined>;
  #wasNeeded = false;
  /** Whether decoration has failed to come. Any key may ask for it, so it waits until it next becomes needed. */
  #isGivenUp = false;

  constructor(plan: FeaturePlan<C, F>, context: C, load: Load) {
    this.#plan = plan;
    this.#context = context;
    this.#load = load;
    plan.watch?.(context, () => void this.load());
  }

  /** The feature, once it has been built. */
  get current(): F | undefined {
    return this.#current;
  }

  get isLoading(): boolean {
    return this.#loading !== undefined;
  }

  /** The frame's class, while the feature has room in the layout. */
  get roomClass(): string | undefined {
    return this.#wasNeeded ? this.#plan.room?.className : undefined;
  }

  get styles(): readonly CSSResult[] {
    const room = this.#wasNeeded && this.#plan.room?.styles;
    return [...(room ? [room] : []), ...(this.#current?.styles ?? [])];
  }

  /** Resolves to nothing if its chunk can't be had. The next call tries again, except for decoration. */
  async load(): Promise<F | undefined> {
    if (this.#current ?? this.#loading) return this.#current ?? this.#loading;
    if (this.#isGivenUp) return undefined;
    const source = this.#plan.source();
    if (typeof source === 'function') return this.#build(source);
    const chunk = this.#plan.isOptional ? source.catch(() => undefined) : this.#load(source);
    return (this.#loading = chunk.then((loaded) => {
      this.#loading = undefined;
      if (this.#plan.isOptional) this.#isGivenUp = !loaded;
      return loaded && this.#build(loaded);
    }));
  }

  /** Loads the feature each time that it becomes needed. */
  follow(): void {
    const wasNeeded = this.#wasNeeded;
    this.#wasNeeded = Boolean(this.#plan.isNeeded?.(this.#context));
    if (!this.#wasNeeded || wasNeeded) return;
    this.#isGivenUp = false;
    void this.load();
  }

  #build(Class: FeatureClass<C, F>): F {
    const { host } = this.#context;
    const feature = (this.#current = new Class(this.#context));
    host.addController(feature);
    host.requestUpdate();
    return feature;
  }
}

/** An element's features. They are drawn in the order in which they were added. */
export class FeatureSet {
  readonly #features: Pick<LazyFeature<Owner>, keyof LazyFeature<Owner>>[] = [];
  readonly #load: Load;

  constructor(load: Load) {
    this.#load = load;
  }

  add<C extends Owner, F extends Feature>(plan: FeaturePlan<C, F>, context: NoInfer<C>): LazyFeature<C, F> {
    const feature = new LazyFeature(plan, context, this.#load);
    this.#features.push(feature);
    return feature;
  }

  get styles(): CSSResult[] {
    return this.#features.flatMap(({ styles }) => styles);
  }

  get classes(): unknown[] {
    return this.#features.flatMap(({ roomClass, current }) => [roomClass, ...(current?.classes ?? [])]);
  }

  /** Whether a feature has room in the layout. */
  get takeRoom(): boolean {
    return this.#features.some(({ roomClass }) => roomClass);
  }

  /** Whether the layout will change when a chunk arrives. */
  get isLayoutPending(): boolean {
    return this.#features.some(({ roomClass, isLoading }) => roomClass && isLoading);
  }

  /** Loads the features that have room but are not there. Resolves to whether all came, unless none is missing. */
  loadMissing(): Promise<boolean> | undefined {
    const missing = this.#features.filter(({ roomClass, current }) => roomClass && !current);
    if (!missing.length) return undefined;
    return Promise.all(missing.map((feature) => feature.load())).then((loaded) => loaded.every(Boolean));
  }

  follow(): void {
    for (const feature of this.#features) feature.follow();
  }

  /** One entry for each feature, so that each keeps its nodes as others come and go. Nothing if all are empty. */
  render(region: Region): unknown[] | undefined {
    const views = this.#features.map(({ current }) => current?.views?.[region]?.() || undefined);
    return views.some(Boolean) ? views : undefined;
  }
}
