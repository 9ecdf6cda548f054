import { expect } from '@open-wc/testing';
import { all, centreOf, details, events, fakeKey, heard, nameOf, part } from '../../support/elements.js';
import { press, spoken, started, statsText, textOf, until } from '../../support/elements.js';

const actions = () => details('move').map(({ action }) => action);
const fieldsOf = (type) => details(type).map(({ game, state, ...fields }) => fields);
const act = (game, list) => list.split(' ').map((action) => game.act(action));
const sorted = (places) => places.map(String).sort();
const shaft = (rows) => Array(rows).fill('##.###').join('/');
const imageNames = (game) => all(game, '[role=img]').map(nameOf);

/** Where the blocks in the well are on screen, as `state` would give them. */
function drawnBlocks(game) {
  const { left, bottom, width } = part(game, 'board').getBoundingClientRect();
  const side = width / game.state.columns;
  const blocks = all(game, '[part~=board] [part~=block]:not(.burst *)').map(centreOf);
  return sorted(
    blocks.map(([x, y]) => [(x - left) / side, game.state.rows + (y - bottom) / side].map(Math.floor)),
  );
}

const calledOut = (game) => all(game, '.callout').map(textOf).join();

const stackOf = ({ well }) =>
  well.flatMap((row, y) => [...row].flatMap((cell, x) => (cell === '.' ? [] : [[x, y]])));

describe('playing <block-drop>', () => {
  const KEYS = ['ArrowDown', 'ArrowLeft', 'ArrowRight', 'ArrowUp', 'KeyX', 'KeyZ', 'KeyA', 'KeyC', 'Space'];

  it('takes every key of the modern rules', async () => {
    await started('rules="modern" pieces="TT"');
    await press(...KEYS);
    expect(actions().join(' ')).to.equal('down left right cw cw ccw flip hold drop');
  });

  it('has no flip or hold under the classic rules, and says whether an action took effect', async () => {
    const game = await started('size="6x8" pieces="T"');
    expect(act(game, 'flip hold jump left left cw')).to.eql([false, false, false, true, false, true]);
    await press('KeyA', 'KeyC');
    expect(actions()).to.eql(['left', 'cw']);
  });

  it('takes letter keys by position, on AZERTY, QWERTZ or Cyrillic and with Caps Lock', async () => {
    const game = await started('rules="modern" pieces="TT"');
    for (const [key, code] of [
      ['w', 'KeyZ'],
      ['y', 'KeyZ'],
      ['ч', 'KeyX'],
      ['Q', 'KeyA'],
      ['z', 'KeyW'],
      ['С', 'KeyC'],
    ]) {
      for (const type of ['keydown', 'keyup'])
        fakeKey(game, type, { key, code, modifierCapsLock: key < 'a' });
    }
    expect(actions().join(' ')).to.equal('ccw ccw cw flip hold');
  });

  it('draws the piece and the stack where state has them', async () => {
    const game = await started('pieces="TLS" ghost="off"');
    expect(sorted(game.state.piece.cells)).to.eql(
      sorted([
        [6, 0],
        [5, 1],
        [6, 1],
        [7, 1],
      ]),
    );
    for (const key of ['ArrowLeft', 'ArrowUp', 'Space', 'ArrowDown', 'ArrowRight']) {
      await press(key);
      const { state } = game;
      await until(() => expect(drawnBlocks(game)).to.eql(sorted([...stackOf(state), ...state.piece.cells])));
    }
  });

  it('moves and turns a piece without rendering the template', async () => {
    const game = await started('rules="modern" pieces="T"');
    // At a whole second, 0 too, each action renders, for the clock on screen.
    await until(() => game.state.elapsed % 1000 > 0);
    let renders = 0;
    game.addController({ hostUpdated: () => renders++ });
    // The clock on screen may be due a change, which the first move takes care of.
    game.act('left');
    game.focus();
    for (const action of ['right', 'cw', 'flip']) game.act(action);
    const before = renders;
    await game.updateComplete;
    expect(renders).to.equal(before);
    game.act('drop');
    await game.updateComplete;
    expect(renders).to.equal(before + 1);
  });

  it('lets gravity move and lock the piece, with no move event', async () => {
    const game = await started('gravity="on" level="20" pieces="O" size="14x40"');
    await until(() => details('piece-locked').length);
    game.pause();
    expect(fieldsOf('piece-locked')[0].kind).to.equal('O');
    expect(sorted(fieldsOf('piece-locked')[0].cells)).to.eql(
      sorted([
        [6, 38],
        [7, 38],
        [6, 39],
        [7, 39],
      ]),
    );
    expect(actions()).to.eql([]);
  });

  it('clears three rows that are not adjacent, and brings the rest down', async () => {
    const game = await started('size="6x12" pieces="IO" ghost="off" board="##.###/.#.###/##.###/##.###"');
    await press('ArrowUp', 'Space');
    expect(fieldsOf('lines-cleared')).to.eql([
      { count: 3, clearedRows: [8, 10, 11], points: 900, score: 900, level: 1, lines: 3 },
    ]);
    expect(heard()).to.eql(['move', 'move', 'piece-locked', 'lines-cleared']);
    const expected = [1, 2, 3, 4, 5].map((x) => [x, 11]).concat(game.state.piece.cells);
    await until(() => expect(drawnBlocks(game)).to.eql(sorted(expected)));
    expect(statsText(game)).to.include('Score 900').and.include('Lines 3');
  });

  it('sends the events of a winning drop in order, each with the state that it left', async () => {
    const game = await started(`size="6x16" pieces="II" board="${shaft(8)}" goal="3000 points"`);
    act(game, 'cw drop cw');
    heard();
    game.act('drop');
    for (const { detail } of events) expect(detail.state).to.eql(game.state);
    expect(fieldsOf('level-up')).to.eql([{ level: 2 }]);
    expect(fieldsOf('win')).to.eql([
      { score: 3200, lines: 8, elapsed: game.state.elapsed, replay: game.replay },
    ]);
    expect(heard()).to.eql(['move', 'piece-locked', 'lines-cleared', 'level-up', 'win', 'status-change']);
  });

  it('names a quad, back-to-back, a combo and an all-clear, on screen and aloud', async () => {
    const game = await started(`rules="modern" size="6x16" pieces="II" board="${shaft(8)}"`);
    act(game, 'ccw drop');
    await until(() => expect(calledOut(game)).to.equal('Quad'));
    act(game, 'ccw drop');
    const names = ['Back-to-back', 'Quad', 'Combo 1', 'All clear'];
    await until(() => names.every((name) => calledOut(game).includes(name)));
    await until(() => expect(spoken(game)).to.include(names.join('. ')));
    expect(fieldsOf('lines-cleared')[1]).to.include({
      points: 3250,
      spin: null,
      combo: 1,
      backToBack: true,
      allClear: true,
    });
  });

  it('names a T-spin', async () => {
    const game = await started('rules="modern" size="6x8" pieces="T" board="#...../...###/#.####"');
    act(game, `cw left ${'down '.repeat(8)}cw drop`);
    await until(() => expect(calledOut(game)).to.equal('T-spin 2 lines'));
    expect(fieldsOf('lines-cleared')[0]).to.include({ points: 1200, spin: 'full', combo: 0 });
  });

  for (const [attributes, hasGhost] of [
    ['', true],
    ['ghost="off"', false],
    ['rules="modern"', true],
    ['rules="modern" ghost="off"', false],
  ]) {
    it(`${hasGhost ? 'shows' : 'hides'} the landing place with ${attributes || 'no options'}`, async () => {
      const game = await started(`${attributes} pieces="O"`);
      const landing = hasGhost
        ? [
            [6, 16],
            [7, 16],
            [6, 17],
            [7, 17],
          ]
        : [];
      expect(drawnBlocks(game)).to.eql(sorted([...game.state.piece.cells, ...landing]));
    });
  }

  it('shows five coming pieces and the held one, and holds once a piece', async () => {
    const game = await started('rules="modern" pieces="TIOSZJL"');
    expect(imageNames(game)).to.include('Next I O S Z J');
    await press('KeyC', 'KeyC');
    expect([game.state.held, game.state.piece.kind, actions()]).to.eql(['T', 'I', ['hold']]);
    expect(imageNames(game)).to.have.members(['Hold T', 'Next O S Z J L']);
    game.controls = '-hold -next';
    await until(() => expect(imageNames(game)).to.eql([]));
  });

  it('announces each new piece, its columns after a move, and the heights on H', async () => {
    const game = await started('size="6x8" pieces="TOI"');
    const says = (text) => until(() => expect(spoken(game)).to.equal(text));
    await says('T, columns 2 to 4. Next O');
    await press('ArrowLeft');
    await says('T, columns 1 to 3');
    await press('Space');
    await says('O, columns 3 to 4. Next I');
    await press('KeyH');
    await says('1, 2, 1, 0, 0, 0');
  });
});
