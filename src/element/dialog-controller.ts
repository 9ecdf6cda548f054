import type { MessageKey } from '../i18n/catalogue.js';
import type { FocusController } from '../input/focus.js';

/** A step that can't be taken back, and waits for the player's word. */
export interface Question {
  title: MessageKey;
  /** The label of the button that takes the step. */
  yes: MessageKey;
  proceed(): void;
}

/** Which dialog is open, and where the focus goes as it opens and closes. */
export class DialogController {
  readonly #focusing: FocusController;
  readonly #draw: () => void;
  readonly #onOpen: () => void;
  #panel?: 'settings' | 'records';
  #question?: Question;
  /** What had the focus before, unless a pointer was used: then the next Space belongs to the game. */
  #opener?: HTMLElement;

  constructor(focusing: FocusController, draw: () => void, onOpen: () => void) {
    this.#focusing = focusing;
    this.#draw = draw;
    this.#onOpen = onOpen;
  }

  get panel(): 'settings' | 'records' | undefined {
    return this.#panel;
  }

  /** It is shown in place of an open panel. */
  get question(): Question | undefined {
    return this.#question;
  }

  get isOpen(): boolean {
    return Boolean(this.#panel ?? this.#question);
  }

  open(panel: 'settings' | 'records'): void {
    this.#noteOpener();
    this.#panel = panel;
    this.#show();
  }

  ask(question: Question): void {
    this.#noteOpener();
    this.#question = question;
    this.#show();
  }

  readonly confirm = (): void => {
    const question = this.#question;
    this.#opener = undefined;
    this.close();
    question?.proceed();
  };

  /** Closes the dialog that is on top. */
  readonly close = (): void => {
    if (this.#question) this.#question = undefined;
    else this.#panel = undefined;
    this.#show();
  };

  readonly leave = (): void => {
    this.dismiss();
    this.#draw();
  };

  /** Closes them all, and leaves the drawing and the focus to the caller. */
  dismiss(): void {
    this.#panel = this.#question = undefined;
  }

  /** Drops a question that is no longer about the game on screen. */
  withdrawQuestion(): void {
    this.#question = undefined;
  }

  #noteOpener(): void {
    if (this.isOpen) return;
    this.#opener = this.#focusing.byPointer ? undefined : this.#focusing.focused;
    this.#onOpen();
  }

  #show(): void {
    const focusing = this.#focusing;
    this.#draw();
    if (this.isOpen) focusing.moveTo('.dialog button');
    else if (this.#opener?.isConnected && !focusing.byPointer) this.#opener.focus();
    else focusing.moveTo('.board');
  }
}
