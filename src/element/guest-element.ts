import { LitElement, type CSSResult } from 'lit';
import { PLACEHOLDER_MARK } from '../core/placeholder-mark.js';
import { keepMessagesReadable } from '../features/markup/readable-messages.js';
import { detach } from '../views/dom.js';
import { sheetOf } from './sheets.js';

/** A `LitElement` that stands up to what pages and frameworks do to elements. */
export class GuestElement extends LitElement {
  #isInPage = false;
  readonly #addedStyles: CSSResult[] = [];

  static {
    // React sets these properties to their attributes' words, and "no" or "false" would count as true.
    for (const name of ['translate', 'draggable', 'spellcheck'].filter((name) => name in this.prototype)) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: HTMLElement): unknown {
          return Reflect.get(HTMLElement.prototype, name, this);
        },
        set(this: HTMLElement, value: unknown) {
          if (value == null) this.removeAttribute(name);
          else if (typeof value === 'string') this.setAttribute(name, value);
          else Reflect.set(HTMLElement.prototype, name, value, this);
        },
      });
    }
  }

  /** @internal */
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, 'data-controls'];
  }

  constructor() {
    super();
    // So that `updateComplete` also resolves outside a page.
    this.enableUpdating(true);
  }

  /** @internal */
  override connectedCallback(): void {
    if (this.#awaitsPlaceholder()) {
      return void setTimeout(() => this.isConnected && !this.#isInPage && this.connectedCallback());
    }
    // Lit holds back properties that were set before the upgrade until an update, and `state` can't wait for
    // one. This one draws nothing.
    if (!this.hasUpdated) this.performUpdate();
    this.#isInPage = true;
    super.connectedCallback();
    this.requestUpdate();
  }

  /** @internal An element that is back before the script ends was moved, and keeps all that it has. */
  override disconnectedCallback(): void {
    if (!this.#isInPage) return;
    this.#isInPage = false;
    queueMicrotask(() => this.#isInPage || super.disconnectedCallback());
  }

  /** @internal Style sheets belong to one document, and are dropped on the way to another. */
  adoptedCallback(): void {
    this.#adoptStyles();
  }

  /** @internal Minifiers and editors take `controls` for a video's switch and empty it, so `data-controls` wins. */
  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (name !== 'controls' && name !== 'data-controls')
      return super.attributeChangedCallback(name, old, value);
    const controls = this.getAttribute('data-controls') ?? this.getAttribute('controls');
    super.attributeChangedCallback('controls', old, controls);
  }

  /** @internal Vue unsets a property by setting it to `''` or 0 and then removing its attribute. */
  override removeAttribute(name: string): void {
    if (!this.hasAttribute(name)) this.attributeChangedCallback(name, '', null);
    super.removeAttribute(name);
  }

  /** @internal Lit calls this until it gets a root. Before the element is in a page, the parser may still attach one. */
  protected override createRenderRoot(): ShadowRoot {
    if (!this.#isInPage) return undefined as never;
    const root = this.shadowRoot ?? this.attachShadow({ mode: 'open' });
    keepMessagesReadable(root);
    this.#adoptStyles();
    return root;
  }

  /** @internal Adds those of the styles that it does not have yet, after all others. */
  protected addStyles(styles: readonly CSSResult[]): void {
    const added = styles.filter((style) => !this.#addedStyles.includes(style));
    this.#addedStyles.push(...added);
    if (added.length) this.#adoptStyles();
  }

  /** @internal Draws at once, for a caller that goes on to look at the result. */
  protected updateNow(): void {
    this.requestUpdate();
    this.performUpdate();
  }

  /** @internal */
  protected override shouldUpdate(): boolean {
    return this.#isInPage;
  }

  /** @internal Waits for the updates that an update asks for too. */
  protected override async getUpdateComplete(): Promise<boolean> {
    return (await super.getUpdateComplete()) || this.getUpdateComplete();
  }

  /** A server's placeholder is a shadow root that follows the start tag, and the parser refuses it if there is one. */
  #awaitsPlaceholder(): boolean {
    if (this.shadowRoot || !this.hasAttribute(PLACEHOLDER_MARK)) return false;
    // Where the markup came through `innerHTML` it is a plain child, which hydration does not expect.
    const unparsed = this.querySelector(':scope > template[shadowrootmode]');
    if (unparsed) detach(unparsed);
    return !unparsed && this.ownerDocument.readyState === 'loading';
  }

  #adoptStyles(): void {
    const window = this.ownerDocument.defaultView;
    if (!this.shadowRoot || !window) return;
    const { elementStyles } = this.constructor as typeof LitElement;
    const styles = [...(elementStyles as CSSResult[]), ...this.#addedStyles];
    this.shadowRoot.adoptedStyleSheets = styles.map((style) => sheetOf(style, window));
  }
}
