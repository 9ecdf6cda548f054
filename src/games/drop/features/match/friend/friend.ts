import { html } from 'lit';
import { when } from 'lit/directives/when.js';
import type { Feature } from '../../../../../features/feature.js';
import type { Device } from '../../../../../features/rebinding/rebinding.js';
import { cheer } from '../../../../../feedback/cheer.js';
import { lastOf } from '../../../../../session/happenings.js';
import { summaryOf, type Result } from '../../../../../views/result.js';
import type { Meaning } from '../../../input/commands.js';
import type { FriendCommand } from '../../../options.js';
import { hidesPieces } from '../../../session/definition.js';
import { Handling } from '../../../session/handling.js';
import type { DropKey } from '../../../views/words.js';
import type { DropContext, FriendMatch } from '../../context.js';
import { renderVerdict, winnerOf } from '../verdict.js';
import { matchText, namePlayer } from '../words.js';
import { entriesOf, keyboardOf } from './keys.js';
import { describeMatch, rematchKeyOf, renderStartPanel, SEATS } from './panels.js';
import { SecondSide } from './second-side.js';
import { describeHeights } from './speech.js';
import { friendStyles } from './styles.js';
import { Tally } from './tally.js';

/** A match between two people at one device. */
export class Friend implements Feature, FriendMatch {
  readonly styles = [friendStyles];
  readonly views = {
    aside: (): unknown => this.#renderSides(),
    panel: (): unknown => this.#renderPanel(),
  };
  readonly handlings: Handling[];
  readonly keyboard: Device<FriendCommand, DropKey>;
  readonly #context: DropContext;
  readonly #second: SecondSide;
  readonly #tally: Tally;

  constructor(context: DropContext) {
    const { session } = context;
    this.#context = context;
    this.handlings = [context.handling, new Handling(session, true)];
    this.keyboard = keyboardOf(context);
    this.#second = new SecondSide(context, this.handlings[1]);
    this.#tally = new Tally(session);
    session.happenings.listen((happenings) => {
      if (context.friend() && lastOf(happenings, 'win', 'game-over')) this.#nameWinner();
    });
  }

  get classes(): unknown[] {
    return this.#second.side ? ['friends', this.#isTouchOnly && 'touch-only'] : [];
  }

  get result(): Result {
    const result = describeMatch(this.#context, this.#tally);
    const key = !this.#isTouchOnly && rematchKeyOf(this.#context);
    return { ...result, notes: key ? [`${result.again}: ${key}`] : [] };
  }

  meaningOf(code: string): Meaning {
    const { host, session } = this.#context;
    // This press may be the first sign of a keyboard.
    if (this.#isTouchOnly) host.requestUpdate();
    const entry = entriesOf(session).find(({ name }) => session.values.friendKeys[name].includes(code));
    return { command: entry?.command, handling: this.handlings[entry?.seat ?? 0] };
  }

  sayHeights(): void {
    const { session, words, announcer } = this.#context;
    if (hidesPieces(session)) announcer.say(words.text(session.status === 'paused' ? 'paused' : 'start'));
    else announcer.say(describeHeights(session.game, words));
  }

  get #isTouchOnly(): boolean {
    const { hasKeyboard, gamepads } = this.#context;
    return !hasKeyboard() && !gamepads()?.seatsTaken.every(Boolean);
  }

  /** It takes the place of what one player would be told. */
  #nameWinner(): void {
    const { host, session, announcer } = this.#context;
    const { result } = this;
    announcer.say([summaryOf(result), ...result.notes!].join(' · '));
    if (winnerOf(session.game) === 1) void host.updateComplete.then(() => cheer(host.shadowRoot));
  }

  #renderSides(): unknown {
    const { session, words } = this.#context;
    const { side } = this.#second;
    if (!side) return undefined;
    const { wins } = this.#tally;
    const hasTally = !session.screen.standIn && wins.some(Boolean);
    const renderName = (seat: number): unknown => {
      const tally = `${matchText(words)('tally')} ${words.number(wins[seat])}`;
      return html`<div class="name name${seat}">
        <b .textContent=${namePlayer(seat, words)}></b>
        ${when(hasTally, () => html`<span class="caption" .textContent=${tally}></span>`)}
      </div>`;
    };
    return [SEATS.map(renderName), this.#second.render(side)];
  }

  #renderPanel(): unknown {
    const { session, words, commands } = this.#context;
    if (!this.#second.side) return undefined;
    if (session.screen.standIn) {
      const names = SEATS.map((seat) => namePlayer(seat, words));
      return renderVerdict(this.#context, names);
    }
    return session.status === 'ready' && !commands.isLive && renderStartPanel(this.#context, this.#tally);
  }
}
