/** During quick play only the last of a run of messages is worth hearing. */
const SETTLE_MS = 150;

/** Speaks to screen readers through a live region. */
export class Announcer {
  readonly region = document.createElement('div');
  #timer?: number;
  #pending = '';

  constructor() {
    this.region.className = 'spoken';
    this.region.setAttribute('role', 'status');
  }

  /** Says this at once, after whatever else must be heard. */
  say(text: string): void {
    const { region } = this;
    text = this.#pending + text;
    this.stop();
    // A live region is silent when its text stays the same.
    region.textContent = text === region.textContent ? `${text}\u00a0` : text;
  }

  /** Says `latest` once play settles, unless a later call replaces it. `kept` is said before it in any case. */
  sayLatest(latest: () => string, kept = ''): void {
    clearTimeout(this.#timer);

    this.#pending += kept;
    this.#timer = setTimeout(() => this.say(latest()), SETTLE_MS);
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#pending = '';
  }
}
