import { expect } from '@open-wc/testing';
import { all, blockDrop, controls, details, find, focused, heard, keyDown } from '../../support/elements.js';
import { panelText, press, pressOn, settle, started, until, use, warnings } from '../../support/elements.js';

const actions = () => details('move').map(({ action }) => action);

async function enter(game, name, text) {
  const input = await find(game, name);
  input.focus();
  input.select();
  await press(...text, 'Tab');
  return input.value;
}

describe('the keys property', () => {
  it('replaces the keys of the actions that it names, and shows them', async () => {
    const game = await started('pieces="T"', { keys: { drop: ['Enter'], left: ['KeyA', 'KeyJ'] } });
    await press('Space', 'ArrowLeft', 'KeyA', 'KeyJ', 'ArrowRight', 'Enter');
    expect(actions().join(' ')).to.equal('left left right drop');
    game.newGame();
    await until(() => expect(panelText(game)).to.include('A Left').and.include('Enter Drop'));
  });

  it('takes a key away from its old action, and gives it back with the default', async () => {
    const game = await started('rules="modern" pieces="T"', { keys: { right: ['KeyZ'] } });
    await press('KeyZ');
    game.keys = null;
    await settle();
    await press('KeyZ');
    expect(actions()).to.eql(['right', 'ccw']);
  });

  it('reads keys as people write them', async () => {
    await started('', { keys: { left: 'j', right: ['1'], drop: [' '] } });
    await press('KeyJ', 'Digit1', 'Space');
    expect([actions(), warnings]).to.eql([['left', 'right', 'drop'], []]);
  });

  for (const keys of [{ jump: ['KeyJ'] }, { drop: [13] }, 'Enter', 7]) {
    it(`refuses ${JSON.stringify(keys)}, and keeps the default keys`, async () => {
      await started('', { keys });
      await press('Space');
      expect(warnings).to.have.length(1);
      expect([warnings[0].includes('keys'), actions()]).to.eql([true, ['drop']]);
    });
  }
});

describe('<block-drop> settings', () => {
  it('pause the game, and keep its keys from it', async () => {
    const game = await started();
    await use(game, 'Settings');
    await until(() => focused(game) === 'Close');
    await press('KeyP', 'ArrowLeft', 'Escape');
    expect([heard(), game.state.status]).to.eql([['status-change'], 'paused']);
  });

  it('rebind a key, leave it alone on Escape, and reset it', async () => {
    const game = await started('', { keys: { left: ['KeyJ'] } });
    await use(game, 'Settings', 'Change keys', 'Drop: Space');
    await press('KeyD');
    await use(game, 'Right: →');
    await press('Escape');
    expect(controls(game)).to.include.members(['Drop: D', 'Right: →']);
    await use(game, 'Close', 'Resume');
    await press('Space', 'KeyJ', 'KeyD');
    expect(actions()).to.eql(['left', 'drop']);
    await use(game, 'Settings', 'Reset keys');
    expect(controls(game)).to.include.members(['Drop: Space', 'Left: J']);
  });

  it('swap keys, so that no action is left without one', async () => {
    const game = await blockDrop();
    await use(game, 'Settings', 'Change keys', 'Left: ←');
    await press('Space');
    expect(controls(game)).to.include.members(['Left: Space', 'Drop: ←']);
  });

  it('set a countdown', async () => {
    const game = await blockDrop();
    await use(game, 'Settings');
    await enter(game, 'Countdown (seconds)', '1');
    game.start();
    expect(game.state.status).to.equal('ready');
    await until(() => game.state.status === 'playing');
  });

  it('rebind to Space or Enter by keys alone', async () => {
    const game = await blockDrop();
    await use(game, 'Settings', 'Change keys');
    await pressOn(await find(game, 'Left: ←'), 'Enter', 'Space');
    expect(focused(game)).to.equal('Left: Space');
    await press('Tab', 'Space', 'Enter');
    expect(focused(game)).to.equal('Right: Enter');
  });

  it('tune the repeat and the soft drop', async () => {
    const game = await started('rules="modern" size="30x40" gravity="on"');
    await use(game, 'Settings', 'More settings');
    expect(await enter(game, 'Repeat delay (ms)', '5000')).to.equal('1000');
    await enter(game, 'Repeat delay (ms)', '40');
    await enter(game, 'Repeat interval (ms)', '7');
    await enter(game, 'Soft drop (ms a row)', '0');
    await use(game, 'Close', 'Resume');
    await keyDown('ArrowLeft');
    await until(() => actions().length > 2);
    const [first, ...later] = details('move').map(({ state }) => state.elapsed);
    expect(later.slice(0, 2)).to.eql([first + 40, first + 47]);
    await press('ArrowDown');
    expect(
      details('move')
        .findLast(({ action }) => action === 'down')
        .state.piece.cells.map(([, y]) => y),
    ).to.include(39);
    expect([game.das, game.arr]).to.eql(['1000', undefined]);
  });

  it('hide the landing place on request', async () => {
    const game = await started();
    await use(game, 'Settings', 'Show landing place', 'Close', 'Resume');
    expect(all(game, '[part~=board] [part~=block]').length).to.equal(4);
  });

  it('make a ready game untimed at once, and one under way from the next game', async () => {
    const game = await blockDrop();
    await use(game, 'Settings', 'Untimed game', 'Close', 'Start');
    const { seed } = game.state;
    await use(game, 'Settings', 'Untimed game', 'Close');
    expect(game.state.options).to.include({ gravity: false, seed });
    await use(game, 'New game');
    expect(game.state.options.gravity).to.equal(true);
  });
});
