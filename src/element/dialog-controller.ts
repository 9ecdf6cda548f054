import type { TemplateResult } from 'lit';
import type { CommonKey } from '../i18n/catalogue.js';
import type { Words } from '../i18n/translator.js';
import type { FocusController } from '../input/focus.js';
import { renderQuestion, type DialogView } from '../views/dialog.js';

export type Panel = 'settings' | 'records';

/** A step that can't be taken back, and waits for the player's answer. */
export interface Question {
  title: CommonKey;
  /** The day that the title names. */
  date?: string;
  /** The label of the button that takes the step. */
  yes: CommonKey;
  proceed(): void;
}

/** Which dialog is open, and where the focus goes as it opens and closes. */
export class DialogController {
  readonly #focusing: FocusController;
  readonly #draw: () => void;
  readonly #onOpen: () => void;
  #panel?: Panel;
  #question?: Question;
  /** What had the focus before, unless a pointer was used: then the next Space belongs to the game. */
  #opener?: HTMLElement;

  constructor(focusing: FocusController, draw: () => void, onOpen: () => void) {
    this.#focusing = focusing;
    this.#draw = draw;
    this.#onOpen = onOpen;
  }

  get panel(): Panel | undefined {
    return this.#panel;
  }

  get isOpen(): boolean {
    return Boolean(this.#panel ?? this.#question);
  }

  open(panel: Panel): void {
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

  /** A question is shown in place of an open panel. */
  render(
    words: Words,
    renderPanel: (panel: Panel, view: DialogView) => TemplateResult,
  ): TemplateResult | undefined {
    const { close, leave } = this;
    const titled = (key: CommonKey, date?: string): DialogView => {
      const title = words.text(key, date ? { date: words.date(date) } : undefined);
      return { words, title, close, leave };
    };
    const question = this.#question;
    if (question)
      return renderQuestion(titled(question.title, question.date), words.text(question.yes), this.confirm);
    return this.#panel && renderPanel(this.#panel, titled(this.#panel));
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
