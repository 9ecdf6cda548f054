// The strongest bot's play, worked out beforehand, for a page to repeat with gravity off.
import { DropGame } from 'tileplay/engine';
import { Rival } from '../../dist/esm/games/drop/features/match/bot/rival.js';

/** Its actions with their times over `ms`, the rows of each clear, and the state at the end. */
export function strongPlay(options, ms) {
  const game = new DropGame({ ...options, gravity: 'off' });
  const steps = [];
  const clears = [];
  game.happenings.listen(({ type, count }) => type === 'lines-cleared' && clears.push(count));
  const rival = new Rival(
    game,
    5,
    (action) => game.act(action) && steps.push({ time: game.elapsed, action }) > 0,
  );
  while (game.elapsed < ms && !game.isFinished) {
    while (rival.think());
    game.advance(rival.wait);
    rival.play();
  }
  return { steps, clears, state: game.state };
}
