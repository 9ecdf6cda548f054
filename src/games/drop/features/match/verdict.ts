import { html } from 'lit';
import { panel } from '../../../../views/widgets.js';
import type { ReadonlyDropGame } from '../../engine/game.js';
import type { DropContext } from '../context.js';
import { matchText, type MatchText } from './words.js';

/** Which side won a finished match: 0 is the first. */
export const winnerOf = ({ status, isDraw }: ReadonlyDropGame): number | undefined =>
  isDraw ? undefined : Number(status !== 'won');

/** `names` are those of the first side and of the other. */
export function nameWinner(game: ReadonlyDropGame, names: string[], text: MatchText): string {
  const winner = winnerOf(game);
  return winner === undefined ? text('draw') : text('winner', { name: names[winner] });
}

/** The panel at the end of a match's replay. */
export function renderVerdict({ session: { screen }, words }: DropContext, names: string[]): unknown {
  if (!screen.standIn || !screen.game.isFinished) return undefined;
  const verdict = nameWinner(screen.game, names, matchText(words));
  return panel(html`<div class="title" role="alert" .textContent=${verdict}></div>`);
}
