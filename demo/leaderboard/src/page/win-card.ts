import type { Receipt } from '../api.js';
import { showStandings } from './boards.js';
import { find, fromTemplate } from './dom.js';
import { forget, keep, type KeptWin } from './kept-wins.js';
import { rememberEntry } from './own-entries.js';
import { sendWin, type Failure } from './requests.js';
import { deadlineText, NOTE_CODE, placeOf } from './wording.js';

/** The refusals after which the same win can still be entered. */
const PASSING = ['name', 'rate', 'origin', 'path', 'request'];

/** Browsers soon drop what a frame on another site has stored, if they take it at all. */
const IS_FRAMED = window !== window.top;

/** One win on its way to the board: it asks for a name, sends, and shows the code or what went wrong. */
export class WinCard {
  readonly element = fromTemplate('#win');
  readonly #form = find<HTMLFormElement>('form', this.element);
  readonly #name = find<HTMLInputElement>('input', this.#form);
  readonly #submit = find('button', this.#form);
  readonly #win: KeptWin;

  constructor(win: KeptWin) {
    this.#win = win;
    find('.summary', this.element).textContent = win.summary;
    this.#name.value = win.name;
    this.#form.addEventListener('submit', (event) => {
      event.preventDefault();
      if (this.#submit.ariaDisabled !== 'true') void this.#send();
    });
    find('.close', this.element).addEventListener('click', () => this.#putAway());
    if (win.code) this.#finish('Your win is entered.');
    else this.#say(deadlineText(win.deadline));
  }

  async #send(): Promise<void> {
    const win = this.#win;
    win.name = this.#name.value;
    const isKept = keep(win);
    // A button that is really disabled would drop the keyboard's focus.
    this.#submit.ariaDisabled = 'true';
    this.#say('Sending…');
    await sendWin({ name: win.name, seed: win.seed, replay: win.replay }).then(
      (receipt) => this.#entered(receipt),
      (failure: Failure) => this.#failed(failure, isKept),
    );
    this.#submit.ariaDisabled = 'false';
  }

  #entered(receipt: Receipt): void {
    const { entry, code, standings } = receipt;
    const isUnrewarded = !code && standings.reward !== 'none';
    rememberEntry(entry);
    showStandings(standings);
    this.#win.code = code ?? undefined;
    if (!code) forget(this.#win);
    this.#finish(
      `Your win is entered. ${placeOf(receipt)}${isUnrewarded ? ' No code was left for it.' : ''}`,
    );
  }

  #failed({ reason, message }: Failure, isKept: boolean): void {
    if (reason === 'name') return this.#say(message);
    if (reason && !PASSING.includes(reason)) {
      forget(this.#win);
      return this.#finish(`Not entered. ${message}`);
    }
    const where = isKept ? 'in this browser' : 'while this page stays open';
    this.#say(`${message} Your win is kept ${where}. ${deadlineText(this.#win.deadline)}`);
    this.#submit.textContent = 'Send it again';
  }

  #finish(message: string): void {
    const { code = '' } = this.#win;
    if (this.#form.contains(document.activeElement)) this.element.focus();
    this.#form.hidden = true;
    find('.prize', this.element).hidden = !code;
    find('.code', this.element).textContent = code;
    const mayBeLost = code && (!keep(this.#win) || IS_FRAMED);
    this.#say(mayBeLost ? `${NOTE_CODE} ${message}` : message);
  }

  #putAway(): void {
    // The answer that is on its way may bring a code.
    if (this.#submit.ariaDisabled === 'true') return;
    if (!this.#form.hidden && !confirm('Put this win away? You will not be able to send it.')) return;
    if (this.#win.code && !confirm('Have you noted your code? It will not be shown again.')) return;
    forget(this.#win);
    this.element.remove();
    find('#new-game').focus();
  }

  #say(message: string): void {
    find('.message', this.element).textContent = message;
  }
}
