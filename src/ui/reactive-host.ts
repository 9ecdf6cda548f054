import type { ReactiveController } from 'lit';
import { render } from 'lit/html.js';
import type { Styles } from './css.js';

// Node has no elements, and the ES entries must still import there.
const Base =
  (globalThis as Partial<typeof globalThis>).HTMLElement ?? (Object as unknown as typeof HTMLElement);

/**
 * An element for Lit's templates and reactive controllers. It stands in for LitElement, whose converters,
 * reflection and polyfill hooks these elements never use, and which would cost a tenth of each size budget.
 */
export abstract class ReactiveHost extends Base {
  /** @internal Each has a property of the same name, which holds what was set and never reflects. */
  static observedAttributes: string[];
  /** @internal Properties that have no attribute. */
  static objectProperties: string[];

  /** @internal */
  readonly root = this.attachShadow({ mode: 'open' });
  readonly #controllers: ReactiveController[] = [];
  readonly #values: Record<string, unknown> = {};
  #update?: Promise<void>;

  /** @internal Defines the tag, unless another copy of the script has. */
  static register(tag: string): void {
    for (const name of [...this.observedAttributes, ...this.objectProperties]) {
      Object.defineProperty(this.prototype, name, {
        get(this: ReactiveHost) {
          return this.#values[name];
        },
        set(this: ReactiveHost, value: unknown) {
          this.attributeChangedCallback(name, null, value);
        },
      });
    }
    const registry = globalThis.customElements as CustomElementRegistry | undefined;
    if (!registry?.get(tag)) registry?.define(tag, this as never);
  }

  /** Resolves once the element has drawn its latest changes. */
  get updateComplete(): Promise<boolean> {
    return Promise.resolve(this.#update).then(() => !this.#update || this.updateComplete);
  }

  /** @internal */
  attributeChangedCallback(name: string, _old: unknown, value: unknown): void {
    this.#values[name] = value;
    this.propertyChanged();
    this.requestUpdate();
  }

  /** @internal Vue unsets a property by setting it to `''` or 0 and then removing its attribute. */
  override removeAttribute(name: string): void {
    super.removeAttribute(name);
    if (name in this.#values) this.attributeChangedCallback(name, null, null);
  }

  /** @internal */
  connectedCallback(): void {
    // A property that was set before the upgrade hides its accessor.
    for (const [name, value] of Object.entries(this)) {
      if (name in Object.getPrototypeOf(this) && Reflect.deleteProperty(this, name))
        Reflect.set(this, name, value);
    }
    for (const controller of this.#controllers) controller.hostConnected?.();
    this.requestUpdate();
  }

  /** @internal An element that is back before the script ends was moved, and keeps all that it has. */
  disconnectedCallback(): void {
    queueMicrotask(() => {
      if (!this.isConnected) for (const controller of this.#controllers) controller.hostDisconnected?.();
    });
  }

  /** @internal */
  addController(controller: ReactiveController): void {
    this.#controllers.push(controller);
  }

  /** @internal */
  requestUpdate(): void {
    this.#update ??= Promise.resolve().then(() => {
      this.#update = undefined;
      if (this.isConnected) this.updateNow();
    });
  }

  /** @internal */
  updateNow(): void {
    for (const controller of this.#controllers) controller.hostUpdate?.();
    render(this.render(), this.root);
    for (const controller of this.#controllers) controller.hostUpdated?.();
  }

  /** @internal */
  addStyles(...styles: Styles[]): void {
    const sheets = this.root.adoptedStyleSheets;
    for (const sheet of styles) if (!sheets.includes(sheet())) sheets.push(sheet());
  }

  /** @internal */
  protected abstract propertyChanged(): void;

  /** @internal */
  protected abstract render(): unknown;
}
