// Each kind of duel, as an element on the page.
import type { BlockDrop, SlidePuzzle } from 'tileplay';
import { PUZZLE_SIDE, WELL, type Board, type Kind } from '../protocol.js';
import type { Game, Player } from './player.js';

export interface ShownGame extends Game {
  /** The first is the game itself. */
  readonly elements: [BlockDrop | SlidePuzzle, ...HTMLElement[]];
  /** Makes it ready for a round. The element stays, and so do the player's choices in it. */
  deal(seed: string): void;
  /** The round is over for this player. A game that has not started must not look as if it will. */
  stop(): void;
  showRival(board: Board): void;
  end?(hasWon: boolean): void;
}

/** Only the server knows who won, so the element shows no result of its own. */
const COMMON = { result: 'none' } as const;

function match(player: Player): ShownGame {
  const game = Object.assign(document.createElement('block-drop'), COMMON, {
    opponent: 'remote',
    persist: 'duel',
    size: `${WELL.columns}x${WELL.rows}`,
    controls: '-share -records -fullscreen',
  });
  game.addEventListener('lines-cleared', ({ detail: { attack } }) => attack && player.attack(attack));
  game.addEventListener('game-over', () => player.report());
  return {
    elements: [game],
    get progress() {
      const { elapsed, status } = game.state;
      return { elapsed, isFinished: status === 'over' };
    },
    get board() {
      const { well, piece } = game.state;
      return { well, piece };
    },
    deal: (seed) => Object.assign(game, { seed, messages: { waiting: 'Get ready' } }),
    stop: () => (game.messages = { waiting: 'This round is over' }),
    receive: (rows) => game.receive(rows),
    showRival: (board) => 'well' in board && game.showOpponent(board),
    end: (hasWon) => game.end(hasWon ? 'won' : 'over'),
  };
}

function tileOf(tile: number, index: number): HTMLElement {
  const className = tile === 0 ? 'gap' : tile === index + 1 ? 'home' : '';
  return Object.assign(document.createElement('span'), { className, textContent: tile || '' });
}

function race(player: Player): ShownGame {
  // Without their controls, the keys that pause, restart and ask for help do nothing.
  const game = Object.assign(document.createElement('slide-puzzle'), COMMON, {
    cover: true,
    size: PUZZLE_SIDE,
    controls: 'stats sound',
  });
  // The puzzle's own clock stands in a hidden page, and so can't say who was first.
  let solvedAt: number | undefined;
  game.addEventListener('win', () => {
    solvedAt = player.sinceStart;
    player.report();
  });
  const rival = Object.assign(document.createElement('div'), { className: 'rival', role: 'img' });
  rival.ariaLabel = 'Your friend’s board';
  function drawRival(tiles: number[]): void {
    rival.replaceChildren(...tiles.map(tileOf));
    const home = rival.querySelectorAll('.home').length;
    rival.ariaLabel = `Your friend’s board: ${home} of ${tiles.length - 1} tiles are home`;
  }
  game.addEventListener('start', () => drawRival(game.state.tiles));
  return {
    elements: [game, rival],
    get progress() {
      return { elapsed: Math.max(0, solvedAt ?? player.sinceStart), isFinished: solvedAt !== undefined };
    },
    get board() {
      return { tiles: game.state.tiles };
    },
    deal(seed) {
      game.seed = seed;
      solvedAt = undefined;
      game.classList.remove('stopped');
      rival.replaceChildren();
    },
    stop: () => game.classList.add('stopped'),
    receive() {},
    showRival(board) {
      // During the countdown, the other's board would give the deal away.
      if ('tiles' in board && game.state.status !== 'ready') drawRival(board.tiles);
    },
  };
}

export const GAMES: Record<Kind, typeof match> = { drop: match, slide: race };
