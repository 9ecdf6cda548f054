import { aTimeout, expect } from '@open-wc/testing';
import { verify } from 'tileplay/engine';
import { all, begin, cellOf, cells, click, control, controls, details } from '../../support/elements.js';
import {
  focused,
  heard,
  leave,
  mount,
  nameOf,
  NEARLY_SOLVED,
  panelText,
  part,
} from '../../support/elements.js';
import {
  parts,
  press,
  pressOn,
  puzzle,
  settle,
  shortGame,
  spoken,
  statsText,
} from '../../support/elements.js';
import { textOf, until, use, warnings, win } from '../../support/elements.js';

const boxOf = (node) => node.getBoundingClientRect();
const shapeOf = (game) => boxOf(part(game, 'board')).width / boxOf(part(game, 'board')).height;
const errors = () => details('game-error').map(({ message }) => message);

/** Takes the gap round and round, which wins nothing. */
function wander(game, moves) {
  const ways = ['down', 'left', 'up', 'right'];
  while (moves--) game.slide(ways[game.state.moves % 4]);
  return settle();
}

describe('aspect', () => {
  for (const [shape, spellings] of [
    [
      16 / 9,
      ['16:9', '16/9', ' 16 : 9 ', '16x9', '16×9', '１６：９', '16 by 9', '16,9', '1920x1080px', '“16:9”'],
    ],
    [1.5, ['1.5', '1,5', '3:2', '1.5:1', 1.5]],
    [1 / 3, ['1:3', '0.33']],
  ]) {
    it(`reads ${spellings[0]} as people type it`, async () => {
      const game = await puzzle('seed="a"');
      for (const aspect of spellings) {
        for (game.aspect of [null, aspect]) await game.updateComplete;
        expect(shapeOf(game), aspect).to.be.closeTo(shape, 0.01);
      }
      expect([warnings, heard()]).to.eql([[], []]);
    });
  }

  for (const [aspect, shape, cause] of [
    ['2,1', 1, 'say whether that is 2.1 or 2:1'],
    ['5:1', 3, 'from 1:3 to 3:1'],
    ['16:0', 1, 'as 16:9'],
    ['wide', 1, 'as 16:9'],
  ]) {
    it(`names the fault in ${aspect}, and plays`, async () => {
      const game = await shortGame('slide-puzzle', `aspect="${aspect}"`);
      expect(errors()[0]).to.include(`aspect="${aspect}"`).and.include(cause);
      expect(shapeOf(game)).to.be.closeTo(shape, 0.01);
      await click(cellOf(game, 7));
      expect(game.state.moves).to.equal(1);
    });
  }
});

describe('labels', () => {
  it('colours either of two equal labels as home, and speaks labels in place of numbers', async () => {
    const game = await puzzle('board="2 1 3/4 0 5/8 7 6" labels="A|A|B|C|D|E|F|G"');
    expect(parts(game, 'home').map(textOf).join('')).to.equal('AABC');
    game.focus();
    await press('KeyR');
    expect(spoken(game)).to.equal('A, A, B');
    await press('ArrowLeft');
    await until(() => expect(spoken(game)).to.equal('D Left. Gap, row 2, column 3'));
  });

  it('keeps markup as text, and fits every label into its tile', async () => {
    const labels = [
      '<img src=x onerror=alert(1)>',
      'W'.repeat(40),
      'The mitochondrion makes energy for cells',
      '床前明月光，疑是地上霜。举头望明月，低头思故乡。',
      'i',
      '👨‍👩‍👧',
      'مرحبا بالعالم',
      'a-b-c-d-e-f-g-h-i-j-k-l-m-n-o-p-q-r-s-t',
    ];
    const game = await puzzle('', { labels });
    for (const [aspect, font, width] of [
      [null, 'serif', 240],
      ['3:1', 'monospace', 900],
      ['1:2', 'sans-serif', 480],
    ]) {
      game.style.cssText = `font-family: ${font}; width: ${width}px`;
      game.aspect = aspect;
      await game.updateComplete;
      for (const tile of parts(game, 'tile')) {
        const { offsetWidth, offsetHeight } = tile.firstElementChild;
        expect([offsetWidth <= tile.clientWidth, offsetHeight <= tile.clientHeight], tile.textContent).to.eql(
          [true, true],
        );
      }
    }
    expect(cells(game).map(nameOf)).to.have.members([...labels, 'Gap']);
    expect(all(game, 'img')).to.eql([]);
  });

  it('names the fault in 14 labels for 15 tiles, and plays with numbers', async () => {
    const game = await puzzle('size="4" labels="RATE YOUR MIND PA"');
    expect(errors()[0]).to.include('14 labels for the 15 tiles');
    expect(parts(game, 'tile').map(textOf)).to.include('15');
  });
});

describe('limit', () => {
  it('counts moves down, and ends the game with an event, a state and a message, but no record', async () => {
    const game = await mount(`<slide-puzzle board="${NEARLY_SOLVED}" limit="3 moves" persist="limit">
      <span slot="game-over">Lost</span><span slot="win">Won</span></slide-puzzle>`);
    expect(statsText(game)).to.equal('Moves left 3 Time 0:00');
    await wander(game, 3);
    expect(controls(game)).to.include('Restart').and.not.include('Undo');
    const [{ state, game: tag, ...fields }] = details('game-over');
    const { elapsed } = state;
    expect(fields).to.eql({ moves: 3, assisted: false, reason: 'moves', elapsed, replay: game.replay });
    expect(verify(fields.replay).state.status).to.equal('over');
    expect([game.matches(':state(over)'), game.slide('right'), await game.hint()]).to.eql([
      true,
      false,
      null,
    ]);
    expect([...game.children].map((child) => child.assignedSlot !== null)).to.eql([true, false]);
    expect([panelText(game), spoken(game)].join()).to.match(/^Out of moves.*,Out of moves/);
    expect(game.records).to.deep.include({ best: {}, played: 1, won: 0 });
    await use(game, 'Try again');
    expect(statsText(game)).to.include('Moves left 3');
  });

  it('tells a screen reader of the moves at the start, at half and near the end, and at no other time', async () => {
    const game = await shortGame('slide-puzzle', 'limit="20 moves"');
    expect(game.shadowRoot.getElementById('keys').textContent).to.match(/^20 moves left/);
    const told = [];
    for (let moves = 1; moves < 20; moves++) {
      const before = spoken(game);
      game.slide(moves % 2 ? 'down' : 'up');
      await until(() => spoken(game) !== before);
      told.push(...(/\d+ moves? left/.exec(spoken(game)) ?? []));
    }
    expect(told).to.eql(['10 moves left', '5 moves left']);
  });

  it('does not let a line be taken that is longer than the moves left', async () => {
    const game = await shortGame('slide-puzzle', 'limit="1 move" reach="line"');
    // The host is told that one move can't win.
    expect(heard()).to.eql(['game-error']);
    await click(cellOf(game, 8));
    expect(heard()).to.eql([]);
  });
});

describe('pause', () => {
  it('stops the clock, hides the board from eye and ear, and refuses every move', async () => {
    const game = await shortGame('slide-puzzle', 'controls="+pause"');
    game.pause();
    expect(game.state.status).to.equal('ready');
    begin(game);
    await use(game, 'Pause');
    const { state } = game;
    expect(state).to.include({ status: 'paused', canUndo: false });
    expect(parts(game, 'tile').map((tile) => getComputedStyle(tile).visibility)).not.to.include('visible');
    await press('ArrowLeft', 'KeyR');
    expect([spoken(game), game.undo(), game.slide(8), await game.hint()]).to.eql([
      'Paused',
      false,
      false,
      null,
    ]);
    await aTimeout(30);
    expect(game.state).to.eql(state);
    await press('Space');
    expect(game.state).to.include({ status: 'playing', canUndo: true });
  });

  it('lasts through a reload, and ends with a restart', async () => {
    const first = await shortGame('slide-puzzle', 'persist="pause"');
    begin(first);
    first.pause();
    await leave(first);
    const game = await shortGame('slide-puzzle', 'persist="pause"');
    expect(panelText(game)).to.equal('Paused Resume');
    game.restart();
    expect([game.state.status, heard()]).to.eql(['ready', ['status-change']]);
  });

  it('stops Solve', async () => {
    const game = await puzzle('size="3" scramble="10"');
    game.addEventListener('move', () => game.pause());
    await game.solve();
    expect(game.state).to.include({ status: 'paused', moves: 1 });
  });
});

describe('the result', () => {
  const finishAnimations = (game) => game.shadowRoot.getAnimations().forEach((each) => each.finish());

  for (const [attributes, style] of [
    ['', 'width: 240px'],
    ['', ''],
    ['', 'width: 480px; height: 293px'],
    ['', 'width: 1200px; height: 600px'],
    ['aspect="16:9"', 'width: 320px'],
    ['aspect="9:16" controls="none"', 'width: 900px; height: 500px'],
  ]) {
    it(`leaves the board in view and the element its size with ${attributes} ${style}`, async () => {
      const game = await shortGame('slide-puzzle', `${attributes} style="${style}"`);
      const sizes = () => [game, part(game, 'board')].map((node) => [node.offsetWidth, node.offsetHeight]);
      const before = sizes();
      await win(game);
      finishAnimations(game);
      const [board, panel] = ['board', 'panel'].map((name) => boxOf(part(game, name)));
      expect(board.bottom <= panel.top + 1 || board.right <= panel.left + 1, 'they are apart').to.equal(true);
      expect(board.height).to.be.above(before[1][1] * 0.4);
      expect(sizes()[0]).to.eql(before[0]);
      await use(game, 'Close');
      expect([panelText(game), sizes()]).to.eql(['', before]);
      await click(cellOf(game, 1));
      expect(panelText(game)).to.include('Solved!');
    });
  }

  it('comes back by its button or by Enter, and the focus is never lost', async () => {
    const game = await shortGame('slide-puzzle');
    await win(game);
    for (const recall of [() => use(game, 'Show the result'), () => press('Enter')]) {
      finishAnimations(game);
      control(game, 'Close').focus();
      await press('Enter');
      expect([panelText(game), focused(game)]).to.eql(['', 'board']);
      await recall();
      expect(panelText(game)).to.include('Solved!');
    }
  });
});

describe('New game', () => {
  it('is offered only where it can bring another deal, or the host names it', async () => {
    const offers = async (attributes) => controls(await puzzle(attributes)).includes('New game');
    for (const fixed of ['seed="a"', 'daily', 'date="2020-02-02"', `board="${NEARLY_SOLVED}"`]) {
      const others = [await offers(`${fixed} controls="+new"`), await offers(`${fixed} controls="-undo"`)];
      expect([await offers(fixed), others], fixed).to.eql([false, [true, true]]);
    }
    expect(await offers('size="3" scramble="5"')).to.equal(true);
  });

  it('stays for a host that hands out seeds', async () => {
    const game = await puzzle();
    game.addEventListener('before-new-game', (event) => {
      event.preventDefault();
      game.seed = `${game.seed ?? ''}a`;
    });
    await use(game, 'New game', 'New game');
    expect(game.state.seed).to.equal('aa');
  });
});

describe('a long game', () => {
  async function longGame() {
    const game = await puzzle('seed="a" controls="+size +new"');
    for (let step = 0; game.state.moves < 30; step++) game.slide(['down', 'left', 'up', 'right'][step % 4]);
    await settle();
    game.focus();
    return game;
  }

  for (const [name, [slip, yes]] of Object.entries({
    'New game': [(game) => use(game, 'New game'), 'New game'],
    Restart: [(game) => use(game, 'Restart'), 'Restart'],
    'the key for a new game': [() => press('KeyN'), 'New game'],
    'the key for Restart': [() => press('Backspace'), 'Restart'],
    'Tab and Space': [() => press('Tab', 'Tab', 'Space'), 'New game'],
    'an arrow on the size picker': [(game) => pressOn(control(game, 'Size'), 'ArrowDown'), 'New game'],
  })) {
    it(`outlasts ${name}, until the player is sure`, async () => {
      const game = await longGame();
      await slip(game);
      expect(panelText(game)).to.include('Give up');
      await press('Enter');
      expect([game.state.moves, control(game, 'Size').value]).to.eql([30, '4x4']);
      game.focus();
      await slip(game);
      await use(game, yes);
      expect([game.state.moves, game.state.columns]).to.eql([0, name.includes('size') ? 5 : 4]);
    });
  }

  it('is thrown away by a method without a question', async () => {
    for (const method of ['newGame', 'restart']) {
      const game = await longGame();
      game[method]();
      expect(game.state.status).to.equal('ready');
    }
  });
});

describe('a daily game with a scramble', () => {
  it('warns the host once where boards would often repeat, and only there', async () => {
    await puzzle('daily size="5" scramble="15"');
    await puzzle('size="3" scramble="20"');
    expect(warnings).to.eql([]);
    const game = await puzzle('daily size="3" scramble="20"');
    game.newGame();
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.include('scramble="20" on 3x3 repeats often');
  });
});
