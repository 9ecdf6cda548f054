import { expect } from '@open-wc/testing';
import { blockDrop, click, control, details, fakeKey, focused, heard } from '../../support/elements.js';
import { keyDown, keyUp, panelText, press, pressOn, settle, spoken } from '../../support/elements.js';
import { started, until, use } from '../../support/elements.js';

/** Three drops top this well out. */
const SHALLOW = 'size="6x8" pieces="OOOOO"';

const statuses = () => details('status-change').map(({ previous, state }) => `${previous} ${state.status}`);

function topOut(game) {
  while (game.act('drop'));
  return settle();
}

describe('starting, pausing and ending <block-drop>', () => {
  it('shows the keys of its rules on the start panel', async () => {
    const game = await blockDrop();
    expect(panelText(game)).to.include('← Left').and.include('Space Drop').and.not.include('Hold');
    game.rules = 'modern';
    await until(() => expect(panelText(game)).to.include('C Hold').and.include('Z Turn back'));
  });

  for (const [name, start] of Object.entries({
    Space: (game) => pressOn(game, 'Space'),
    Enter: (game) => pressOn(game, 'Enter'),
    'a click on Start': (game) => use(game, 'Start'),
    'Space on Start': (game) => pressOn(control(game, 'Start'), 'Space'),
    "the host's own button": (game) => {
      game.previousElementSibling.onclick = () => game.start();
      return click(game.previousElementSibling);
    },
  })) {
    it(`starts by ${name}, with the promised piece and the keys on the board`, async () => {
      const game = await blockDrop('gravity="off" das="1000"');
      const [promised] = game.state.next;
      await start(game);
      await press('ArrowLeft');
      expect(heard()).to.eql(['start', 'status-change', 'move']);
      expect([game.state.piece.kind, panelText(game), focused(game)]).to.eql([promised, '', 'board']);
    });
  }

  for (const [pause, resume] of [
    ['KeyP', 'KeyP'],
    ['KeyP', 'Enter'],
    ['Escape', 'Space'],
  ]) {
    it(`pauses on ${pause}, lets nothing move, and resumes on ${resume}`, async () => {
      const game = await started('gravity="on" level="3" size="14x40"');
      await press(pause);
      const paused = game.state;
      heard();
      await press('ArrowLeft', 'ArrowDown', 'ArrowUp');
      expect([game.act('drop'), game.state, heard()]).to.eql([false, paused, []]);
      expect(panelText(game)).to.match(/Paused.*Resume.*Quit/);
      await press(resume);
      expect([statuses(), heard()]).to.eql([['paused playing'], ['status-change']]);
    });
  }

  it('pauses and resumes on the Pause key', async () => {
    const game = await started();
    for (const type of ['keydown', 'keyup', 'keydown', 'keyup'])
      fakeKey(game, type, { key: 'Pause', code: 'Pause' });
    expect(statuses()).to.eql(['playing paused', 'paused playing']);
  });

  it('leaves Escape to the page unless a game is in play', async () => {
    const game = await blockDrop();
    const escapes = [];
    game.parentNode.onkeydown = (event) => escapes.push(`${game.state.status} ${event.defaultPrevented}`);
    game.focus();
    await press('Escape', 'Enter', 'Escape', 'Escape');
    expect(escapes).to.eql(['ready false', 'paused false']);
  });

  it('pauses, resumes and quits by its buttons, and keeps the focus', async () => {
    const game = await started();
    await use(game, 'Pause', 'Resume');
    await press('Space');
    expect(game.state).to.include({ status: 'playing', locked: 1 });
    await use(game, 'Pause', 'Quit');
    expect(statuses()).to.eql(['playing paused', 'paused playing', 'playing paused', 'paused ready']);
    expect([details('before-new-game').length, game.state.locked, focused(game)]).to.eql([1, 0, 'board']);
  });

  it('plays on while the focus is on its own buttons, so that Pause works by keys', async () => {
    const game = await started('controls="pause"');
    await press('Tab');
    expect([focused(game), heard()]).to.eql(['Pause', []]);
    await press('Enter');
    expect(statuses()).to.eql(['playing paused']);
  });

  it('asks before New game throws a long game away, and its method never does', async () => {
    const game = await started('size="10x40"');
    for (let pieces = 0; pieces < 10; pieces++) game.act('drop');
    await use(game, 'New game', 'Cancel');
    expect(game.state).to.include({ status: 'paused', locked: 10 });
    game.newGame();
    expect(game.state).to.include({ status: 'ready', locked: 0 });
  });

  it('reaches Quit by keys after Escape', async () => {
    const game = await started();
    await press('Escape', 'Tab', 'Tab');
    expect(focused(game)).to.equal('Quit');
    await press('Enter');
    expect([game.state.status, focused(game)]).to.eql(['ready', 'board']);
  });

  it('takes start(), pause() and resume() only where they apply', async () => {
    const game = await blockDrop('gravity="off"');
    for (const method of 'pause resume start start resume pause pause start'.split(' ')) game[method]();
    game.previousElementSibling.focus();
    game.resume();
    expect(focused(game)).to.equal('board');
    game.newGame();
    expect(statuses()).to.eql(['ready playing', 'playing paused', 'paused playing', 'playing ready']);
    expect(details('start')).to.have.length(1);
  });

  it('pauses when the focus leaves, and leaves no key stuck', async () => {
    const game = await started('size="30x18" das="0" arr="50"');
    await keyDown('ArrowLeft');
    await click(game.previousElementSibling);
    await until(() => game.state.status === 'paused');
    await keyUp('ArrowLeft');
    await use(game, 'Resume');
    game.act('drop');
    heard();
    const { elapsed } = game.state;
    await until(() => game.state.elapsed > elapsed + 150);
    expect(heard()).to.eql([]);
  });

  it('ends when a new piece does not fit, and asks whether to play again', async () => {
    const game = await started(SHALLOW);
    await topOut(game);
    const [{ state, ...fields }] = details('game-over');
    expect(fields).to.eql({
      game: 'block-drop',
      score: 0,
      lines: 0,
      elapsed: state.elapsed,
      replay: game.replay,
    });
    expect(game.state).to.eql(state).and.include({ status: 'over', piece: null });
    expect(heard().slice(-4)).to.eql(['move', 'piece-locked', 'game-over', 'status-change']);
    expect(panelText(game)).to.match(/Score 0 Game over Lines 0/);
    expect(spoken(game)).to.include('Game over');
    await use(game, 'Play again?');
    expect(heard()).to.eql(['before-new-game', 'status-change', 'start', 'status-change']);
    expect([game.state.locked, focused(game)]).to.eql([0, 'board']);
  });

  it('plays again on Enter, but not on a press that was meant for the last piece', async () => {
    const game = await started(SHALLOW);
    const space = () => ['keydown', 'keyup'].map((type) => fakeKey(game, type, { key: ' ', code: 'Space' }));
    while (game.act('drop'));
    space();
    expect(game.state.status).to.equal('over');
    const enter = () =>
      ['keydown', 'keyup'].map((type) => fakeKey(game, type, { key: 'Enter', code: 'Enter' }));
    await until(() => enter() && game.state.status === 'playing');
    expect(game.state.locked).to.equal(0);
  });

  it('deals and starts another game when start() follows the end', async () => {
    const game = await started(SHALLOW);
    const { seed } = game.state;
    game.addEventListener('game-over', () => game.start(), { once: true });
    while (!details('game-over').length) game.act('drop');
    expect(statuses()).to.eql(['playing over', 'over ready', 'ready playing']);
    expect([game.state.seed === seed, details('before-new-game')]).to.eql([false, []]);
  });
});
