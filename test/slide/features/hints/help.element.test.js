import { aTimeout, expect } from '@open-wc/testing';
import { verify } from 'tileplay/engine';
import {
  all,
  cells,
  controls,
  details,
  drawnTiles,
  heard,
  leave,
  panelText,
} from '../../../support/elements.js';
import {
  press,
  puzzle,
  settle,
  shortGame,
  spoken,
  statsText,
  until,
  use,
  win,
} from '../../../support/elements.js';

/** Its shortest solution is the longest on 3×3. */
const HARDEST = 'board="8 6 7/2 5 4/3 0 1"';

const moveAnyTile = (game) => game.slide('left') || game.slide('right');

describe('hints', () => {
  it('loads nothing for a visitor who never asks', async () => {
    await win(await shortGame('slide-puzzle'));
    const files = performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname);
    // The tiles' effects come with any play.
    expect(files.filter((file) => /^\/dist\/(?!tileplay-tiles-)[^/]+$/.test(file))).to.eql([
      '/dist/tileplay.js',
    ]);
  });

  it('marks and announces the tile to move, and moves nothing', async () => {
    const game = await shortGame('slide-puzzle');
    const looks = () =>
      cells(game).map((cell) =>
        [cell, ...cell.children]
          .flatMap((node) => [null, '::before', '::after'].map((pseudo) => getComputedStyle(node, pseudo)))
          .map(({ borderColor, outline, boxShadow }) => borderColor + outline + boxShadow)
          .join(),
      );
    const before = looks();
    const marked = () => drawnTiles(game).filter((_, cell) => looks()[cell] !== before[cell]);
    expect(await game.hint()).to.equal(7);
    await until(() => expect(marked()).to.eql([7]));
    expect(spoken(game)).to.equal('Hint: 7 Left');
    expect(game.state).to.include({ status: 'ready', moves: 0, elapsed: 0, assisted: true });
    expect(heard()).to.eql([]);
    game.slide('down');
    game.undo();
    await until(() => expect(marked()).to.eql([]));
  });

  it('keeps assisted through a restart, in the win and its replay, but not into another deal', async () => {
    const game = await shortGame('slide-puzzle');
    await game.hint();
    game.restart();
    await win(game);
    const [{ assisted, replay }] = details('win');
    expect([assisted, verify(replay).state.assisted]).to.eql([true, true]);
    expect(panelText(game)).to.include('With help');
    expect(await game.hint()).to.equal(null);
    game.newGame();
    expect(game.state.assisted).to.equal(true);
    game.board = '1 2 3/4 5 6/7 0 8';
    expect(game.state.assisted).to.equal(false);
  });

  it('marks a seed as assisted for good, through New game, Play again, another seed and a reload', async () => {
    const options = 'size="3" scramble="1" persist="helped" controls="+new"';
    const game = await puzzle(`${options} seed="a"`);
    await game.hint();
    await use(game, 'New game');
    game.slide(game.state.tiles.at(-1));
    await use(game, 'Play again');
    const states = details('status-change').map(({ state }) => state.assisted);
    expect([details('win')[0].assisted, new Set(states)]).to.eql([true, new Set([true])]);
    game.seed = 'b';
    game.newGame();
    expect(game.state.assisted).to.equal(false);
    await leave(game);
    const again = await puzzle(`${options} seed="a"`);
    expect([again.state.assisted, verify(again.replay).state.assisted]).to.eql([true, true]);
  });

  it('leaves a fresh deal unassisted', async () => {
    const game = await puzzle('size="3" scramble="1"');
    await game.hint();
    for (let deals = 0; deals < 10; deals++) {
      game.newGame();
      expect(game.state.assisted).to.equal(false);
    }
  });

  it('tells the host of each hint', async () => {
    const game = await shortGame('slide-puzzle');
    const hints = [];
    game.parentNode.addEventListener('hint', ({ detail }) => hints.push(detail));
    await game.hint();
    expect(hints).to.eql([{ game: 'slide-puzzle', state: game.state, tile: 7 }]);
  });

  it('wins a 3×3 by clicks on Hint alone', async () => {
    const game = await puzzle('size="3" seed="a"');
    for (let clicks = 0; game.state.status !== 'won'; clicks++) {
      expect(clicks).to.be.below(150);
      await use(game, 'Hint');
    }
    expect(details('win')).to.have.length(1);
  });

  for (const size of ['4', '5', '3x7', '10']) {
    it(`leads home on size ${size} without a loop, also after a move of the player's own`, async () => {
      const game = await puzzle(`size="${size}" seed="a"`);
      await game.hint();
      moveAnyTile(game);
      const seen = new Set();
      while (game.state.status !== 'won') {
        const board = game.state.tiles.join();
        expect(seen.has(board), 'a board came twice').to.equal(false);
        seen.add(board);
        expect(game.slide(await game.hint())).to.equal(true);
      }
    });
  }

  for (const [name, change] of Object.entries({
    'a move': moveAnyTile,
    'a new game': (game) => game.newGame(),
    'a new size': (game) => (game.size = 3),
    removal: (game) => game.remove(),
  })) {
    it(`drops a hint that ${name} made stale`, async () => {
      const game = await puzzle('size="6" seed="a"');
      const hint = game.hint();
      change(game);
      expect(await hint).to.equal(null);
      expect([game.state.assisted, spoken(game).includes('Hint')]).to.eql([false, false]);
    });
  }

  it('gives two callers the same hint', async () => {
    const game = await shortGame('slide-puzzle');
    expect(await Promise.all([game.hint(), game.hint()])).to.eql([7, 7]);
  });
});

describe('solving', () => {
  it('plays a shortest solution move by move, to an assisted win', async () => {
    const game = await puzzle('scramble="5" size="3"');
    await game.solve();
    expect(details('win')[0]).to.include({ moves: 5, assisted: true });
    expect(game.state.elapsed).to.be.above(0);
    await game.solve();
    expect(heard().join(' ')).to.equal('start move status-change move move move move win status-change');
  });

  it('turns Solve into Stop, which leaves the board to the player', async () => {
    const game = await puzzle(`${HARDEST} controls="+solve"`);
    await use(game, 'Solve');
    await until(() => game.state.moves > 0);
    await use(game, 'Stop');
    heard();
    await aTimeout(400);
    expect([heard(), game.state.status]).to.eql([[], 'playing']);
    expect(controls(game)).to.include('Solve').and.not.include('Stop');
  });

  for (const [name, interrupt] of Object.entries({
    'a key': () => press('ArrowLeft', 'ArrowRight'),
    'an undo': (game) => game.undo(),
    'a restart': (game) => game.restart(),
    removal: (game) => game.remove(),
  })) {
    it(`stops and resolves on ${name}`, async () => {
      const game = await puzzle(HARDEST);
      game.focus();
      const solving = game.solve();
      await until(() => game.state.moves > 0);
      await interrupt(game);
      const { tiles } = game.state;
      await solving;
      expect(game.state.tiles).to.eql(tiles);
      expect(details('win')).to.eql([]);
    });
  }

  it('shows progress in a long search, which a move cancels', async () => {
    const game = await puzzle('size="10" seed="a"');
    const progress = () => all(game, 'progress,[role=progressbar]');
    const solving = game.solve();
    await until(() => progress()[0]?.value > 0);
    moveAnyTile(game);
    await solving;
    await settle();
    expect([progress().length, game.state.moves, game.state.assisted]).to.eql([0, 1, false]);
  });
});

describe('par', () => {
  it('stands among the figures where the host asks, and is found while the player moves', async () => {
    const game = await puzzle(`${HARDEST} controls="+par"`);
    moveAnyTile(game);
    await until(() => expect(statsText(game)).to.match(/Par 31$/));
    expect([game.state.assisted, spoken(game).includes('31')]).to.eql([false, false]);
    game.board = '1 2 3/4 5 6/7 0 8';
    await until(() => expect(statsText(game)).to.match(/Par 1$/));
  });

  it('is only the best known on a board that is too large for a proof', async () => {
    const game = await puzzle('size="6x3" seed="a" controls="par"');
    await until(() => expect(statsText(game)).to.match(/^Best known \d+$/), 50_000);
  });

  it('is less than the scramble where equal labels allow it', async () => {
    const game = await puzzle('labels="AAAAAAAB" scramble="12" seed="a" controls="+par"');
    const par = await until(() => Number(/Par (\d+)/.exec(statsText(game))?.[1]));
    await game.solve();
    expect(par).to.equal(game.state.moves).and.be.below(12);
  });

  it('is found on request, and does not count as help', async () => {
    const game = await shortGame('slide-puzzle');
    for (const way of ['down', 'up', 'left', 'left']) game.slide(way);
    await use(game, 'Shortest?');
    await until(() => expect(panelText(game)).to.include('2 over the shortest').and.include('Moves 4'));
    expect(game.state.assisted).to.equal(false);
    game.board = '1 2 3/4 5 6/7 0 8';
    await win(game);
    expect(panelText(game)).to.include('Solved!').and.not.include('the shortest');
  });

  it('is known at once for a scramble', async () => {
    const game = await puzzle('size="6" scramble="1"');
    game.slide(game.state.tiles.at(-1));
    await until(() => expect(panelText(game)).to.include('Perfect!'));
  });
});
