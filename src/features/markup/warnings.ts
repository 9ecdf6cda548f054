import type { LitElement, ReactiveController } from 'lit';

/** For each tag, the other game's attributes, each with this game's nearest where it has one. */
const MISPLACED: Record<string, Record<string, string>> = {
  'slide-puzzle': {
    goal: 'limit',
    pieces: 'board',
    opponent: 'limit',
    autoplay: 'controls="+solve"',
    'auto-pause': 'controls="+pause"',
    ghost: 'hints',
    artwork: 'src',
    backdrop: 'src',
    rules: '',
    gravity: '',
    das: '',
    arr: '',
    countdown: '',
  },
  'block-drop': {
    cover: 'countdown',
    scramble: 'level',
    aspect: 'size',
    hints: 'ghost',
    scheme: 'theme',
    src: 'artwork',
    alt: '',
    pictures: 'artwork',
    labels: '',
    numbers: '',
    reach: '',
    arrows: '',
    hover: '',
  },
};

/** Warns, once each, of slips in the page's markup that would otherwise go unnoticed. */
export class MarkupWarnings implements ReactiveController {
  readonly #host: LitElement;
  readonly #warned = new Set<string>();

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    const page = this.#host.ownerDocument;
    if (page.readyState === 'loading') page.addEventListener('DOMContentLoaded', this, { once: true });
    else this.handleEvent();
  }

  handleEvent(): void {
    const host = this.#host;
    for (const [name, nearest] of Object.entries(MISPLACED[host.localName] ?? {})) {
      const advice = nearest && `: the nearest here is ${nearest}`;
      if (host.hasAttribute(name)) this.#warn(`has no ${name}, which belongs to the other game${advice}`);
    }
    // A block such as <p> or <div> ends the paragraph that an editor put around the tag, and the tag with it.
    const next = host.closest('p')?.nextElementSibling;
    if (next?.matches('[slot=win], [slot=game-over], [slot=actions]')) {
      this.#warn(`lost its <${next.localName} slot="${next.slot}"> to the paragraph around it: use a <span>`);
    }
  }

  #warn(message: string): void {
    if (!this.#warned.has(message)) console.warn(`<${this.#host.localName}> ${message}`);
    this.#warned.add(message);
  }
}
