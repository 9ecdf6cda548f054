import { html, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import type { Result } from '../../../../../views/result.js';
import { panel, textButton, type Figure } from '../../../../../views/widgets.js';
import type { Binding } from '../../../views/legend.js';
import { describeResult } from '../../../views/result.js';
import { describeTask } from '../../../views/wording.js';
import type { DropContext } from '../../context.js';
import { nameWinner } from '../verdict.js';
import { matchText, namePlayer } from '../words.js';
import { entriesOf } from './keys.js';
import type { Tally } from './tally.js';

export const SEATS = [0, 1];

/** A player's gamepad if they have one, and else their keys. With no seat, the keys that both share. */
function bindingsOf({ session, nameKey, gamepads }: DropContext, seat?: number): Binding[] {
  const entries = entriesOf(session).filter((entry) => entry.seat === seat && entry.command !== 'heights');
  const pads = gamepads();
  const isOnPad = seat === undefined ? pads?.seatsTaken.every(Boolean) : pads?.seatsTaken[seat];
  return entries.map(({ name, command }) => ({
    command,
    names: isOnPad
      ? pads!.bindings!.find((binding) => binding.command === command)!.names
      : session.values.friendKeys[name].map(nameKey),
  }));
}

const renderKeys = (context: DropContext, seat?: number): TemplateResult[] =>
  bindingsOf(context, seat)
    .filter(({ names }) => names.length)
    .map(
      ({ command, names }) =>
        html`<div><kbd translate="no">${names[0]}</kbd>${context.words.text(command)}</div>`,
    );

export function renderStartPanel(context: DropContext, tally: Tally): TemplateResult {
  const { host, session, words, commands } = context;
  const text = matchText(words);
  const terms = describeTask(session.game, words);
  const renderSeat = (seat: number): TemplateResult =>
    html`<div role="group" aria-label=${namePlayer(seat, words)}>
      <b .textContent=${namePlayer(seat, words)}></b>
      <div class="legend">${renderKeys(context, seat)}</div>
    </div>`;
  const reset = (): void => {
    tally.reset();
    host.requestUpdate();
  };
  return panel(
    html`<div class="title" .textContent=${words.text('twoPlayers')}></div>
      ${when(terms.length, () => html`<p .textContent=${terms.join(' · ')}></p>`)}
      <slot name="start"></slot>
      <p class="no-room" .textContent=${text('noRoom')}></p>
      <div class="actions">
        ${textButton(words.text('start'), () => commands.target.start(), true)}
        ${when(tally.wins.some(Boolean), () => textButton(text('resetTally'), reset))}
      </div>`,
    html`<p class="by-touch" .textContent=${words.text('gestures')}></p>
      <div class="seats">${SEATS.map(renderSeat)}</div>
      <div class="legend shared">${renderKeys(context)}</div>`,
  );
}

/** The key or button that starts a rematch, where there is one at hand. */
export const rematchKeyOf = (context: DropContext): string | undefined =>
  bindingsOf(context).find(({ command }) => command === 'restart')?.names[0];

/** A finished match, told without taking sides. */
export function describeMatch({ session: { game }, words }: DropContext, { wins }: Tally): Result {
  const text = matchText(words);
  const pair = (counts: number[]): string => counts.map((count) => words.number(count)).join(' – ');
  const names = SEATS.map((seat) => namePlayer(seat, words));
  const sides = [game, game.opponent!];
  const scores: Figure = [words.text('score'), pair(sides.map(({ score }) => score))];
  const sent: Figure = [words.text('sent'), pair(sides.map(({ garbage }) => garbage.sent))];
  const isByScore = Boolean(game.reason) || game.goal?.unit === 'points' || game.goal?.unit === 'seconds';
  const task = describeTask(game, words);
  return {
    ...describeResult(game, words),
    title: nameWinner(game, names, text),
    score: [text('tally'), pair(wins)],
    figures: [[words.text('time'), words.time(game.elapsed)], isByScore ? scores : sent],
    remarks: game.options.gravity ? task : [...task, words.text('untimed')],
    brief: [pair(wins), words.time(game.elapsed)],
    again: text('rematch'),
  };
}
