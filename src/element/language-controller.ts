import type { LitElement, ReactiveController } from 'lit';
import { BUILT_IN, canonicalTag, languageOf, LAZY } from '../i18n/languages.js';
import type { Translator } from '../i18n/translator.js';
import type { Load } from '../session/lazy.js';

/** Keeps a translator in the language of the element's nearest `lang`, as that changes. */
export class LanguageController implements ReactiveController {
  readonly #host: LitElement;
  readonly #translator: Translator;
  readonly #load: Load;
  readonly #observer = new MutationObserver(() => this.#follow());
  #tag = 'en';

  constructor(host: LitElement, translator: Translator, load: Load) {
    this.#host = host;
    this.#translator = translator;
    this.#load = load;
    host.addController(this);
  }

  hostConnected(): void {
    this.#follow();
    if (this.#translator.hasFormats) return;
    // A task of its own keeps the first render short.
    setTimeout(() => {
      this.#translator.prepareFormats();
      this.#host.requestUpdate();
    });
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }

  #follow(): void {
    let lang: string | null | undefined;
    this.#observer.disconnect();
    for (let node: Element | undefined = this.#host; node;) {
      const root: Node = node.getRootNode();
      lang ??= node.closest('[lang]')?.getAttribute('lang');
      this.#observer.observe(root, { subtree: true, attributeFilter: ['lang'] });
      node = root instanceof ShadowRoot ? root.host : undefined;
    }
    void this.#use(canonicalTag(lang ?? ''));
  }

  async #use(tag: string): Promise<void> {
    if (tag === this.#tag) return;
    const language = languageOf(tag);
    this.#tag = tag;
    this.#translator.use(tag, BUILT_IN[language]);
    this.#host.requestUpdate();
    const part = LAZY[language] && (await this.#load(LAZY[language]()));
    if (!part || tag !== this.#tag) return;
    this.#translator.use(tag, part.messages);
    this.#host.requestUpdate();
  }
}
