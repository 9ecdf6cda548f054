import { expect } from '@open-wc/testing';
import { all, cells, control, controls, details, drawnTiles, focused } from '../../support/elements.js';
import { heard, NEARLY_SOLVED, parts, press, puzzle, settle, statsText } from '../../support/elements.js';
import { until, use, warnings } from '../../support/elements.js';

const sidesOf = ({ state }) => `${state.columns}x${state.rows}`;

describe('<slide-puzzle> options', () => {
  it('deals a ready 4×4 by default, and draws it', async () => {
    const game = await puzzle();
    const { tiles, seed, ...rest } = game.state;
    const options = { size: '4x4', seed };
    expect(rest).to.eql({
      status: 'ready',
      columns: 4,
      rows: 4,
      moves: 0,
      elapsed: 0,
      assisted: false,
      canUndo: false,
      canRedo: false,
      date: null,
      sound: false,
      picture: null,
      options,
    });
    expect(tiles).to.have.members([...Array(16).keys()]);
    expect(drawnTiles(game)).to.eql(tiles);
    expect(parts(game, 'tile').length).to.equal(15);
    expect(statsText(game)).to.equal('Moves 0 Time 0:00');
    expect([heard(), warnings]).to.eql([[], []]);
  });

  for (const [attribute, sides] of [
    ['size="3"', '3x3'],
    ['size="10"', '10x10'],
    ['size="4x3"', '4x3'],
    ['size=“5”', '5x5'],
    ['size=" 5 "', '5x5'],
    ['SIZE="5X5"', '5x5'],
    ['size="3 × 7"', '3x7'],
    ['size="５"', '5x5'],
    ['size=""', '4x4'],
  ]) {
    it(`reads ${attribute} as ${sides}, and draws square cells`, async () => {
      const game = await puzzle(attribute);
      const { width, height } = cells(game)[0].getBoundingClientRect();
      expect([sidesOf(game), warnings]).to.eql([sides, []]);
      expect(all(game, '[role=row]').length).to.equal(game.state.rows);
      expect(drawnTiles(game)).to.eql(game.state.tiles);
      expect(width).to.be.closeTo(height, 0.5).and.above(23);
    });
  }

  for (const board of [
    '1 2 3/4 5 6/7 0 8',
    '3x3:1,2,3,4,5,6,7,0,8',
    '“1, 2, 3 / 4, 5, 6 / 7, 0, 8”',
    [1, 2, 3, 4, 5, 6, 7, 0, 8],
    [
      [1, 2, 3],
      [4, 5, 6],
      [7, 0, 8],
    ],
  ]) {
    it(`starts from the board ${JSON.stringify(board)}, whatever size and scramble say`, async () => {
      const game = await puzzle('size="5" scramble="9"', { board });
      expect(game.state.tiles).to.eql([1, 2, 3, 4, 5, 6, 7, 0, 8]);
      expect(game.state.options).to.include({ size: '3x3', board: '1 2 3/4 5 6/7 0 8' });
      expect(warnings).to.eql([]);
    });
  }

  for (const [name, value, allowed, sides = '4x4'] of [
    ['size', '2', /3 to 10/, '3x3'],
    ['size', '99x4', /3 to 10/, '10x4'],
    ['size', 'large', /3 to 10/],
    ['board', '1 2 3/4 5 6/8 7 0', /unsolvable/],
    ['board', '1 2 3/4 5 5/7 8 0', /once/],
    ['board', '1 2 3/4 5 6/7 8 0', /already solved/],
    ['board', '1 2 3/4 5/6 7 0 8', /rows/],
    ['scramble', 'lots', /1 to 20/],
    ['numbers', 'some', /on, off or auto/],
    ['reach', 'far', /adjacent or line/],
    ['arrows', 'both', /tile or gap/],
  ]) {
    it(`says once what is wrong with ${name}="${value}", and still plays`, async () => {
      const game = await puzzle(`${name}="${value}"`);
      expect(sidesOf(game)).to.equal(sides);
      expect(game.slide('left') || game.slide('right')).to.equal(true);
      game.newGame();
      await settle();
      expect(details('game-error').map(({ code }) => code)).to.eql(['option']);
      expect(warnings).to.have.length(1);
      for (const message of [warnings[0], details('game-error')[0].message]) {
        expect(message).to.include(name).and.include(value).and.match(allowed);
      }
    });
  }

  it('deals a board one move from home for scramble="1", and clamps scramble at 20', async () => {
    const game = await puzzle('scramble="1"');
    game.slide(game.state.tiles.at(-1));
    expect(game.state).to.include({ status: 'won', moves: 1 });
    game.scramble = 21;
    expect(game.state.options.scramble).to.equal(20);
    expect(warnings).to.have.length(1);
  });

  it('deals one game for several changes, which state and the methods see at once', async () => {
    const game = await puzzle();
    game.size = 5;
    game.setAttribute('seed', 'пятнашки');
    game.scramble = '7';
    expect(game.state.options).to.eql({ size: '5x5', seed: 'пятнашки', scramble: 7 });
    await settle();
    expect(heard()).to.eql(['status-change']);
    game.board = NEARLY_SOLVED;
    expect(game.slide(7)).to.equal(true);
    expect(heard()).to.eql(['status-change', 'start', 'move', 'status-change']);
  });

  it('plays on when a value is set again, however it is spelled, or an option leaves the deal alone', async () => {
    const game = await puzzle('size="3" seed="a"');
    game.slide('right');
    heard();
    Object.assign(game, {
      size: '3×3',
      seed: ' a ',
      reach: 'line',
      arrows: 'gap',
      numbers: 'on',
      alt: 'A cat',
    });
    Object.assign(game, { theme: 'dark', sound: 'off', controls: '+solve', lang: 'zh', daily: 'off' });
    game.setAttribute('size', '3');
    await settle();
    expect([game.state.moves, heard()]).to.eql([1, []]);
  });

  it('goes back to the default when an attribute is removed', async () => {
    const game = await puzzle(`size="5" scramble="3" seed="a" board="${NEARLY_SOLVED}" reach="line"`);
    game.removeAttribute('reach');
    expect(game.slide(8)).to.equal(false);
    game.removeAttribute('board');
    expect(game.state.options).to.eql({ size: '5x5', seed: 'a', scramble: 3 });
    for (const name of ['size', 'scramble', 'seed']) game.removeAttribute(name);
    expect(game.state.options).to.eql({ size: '4x4', seed: game.state.seed });
    expect(game.state.seed).not.to.equal('a');
  });
});

describe('the size picker', () => {
  async function pick(game, digit) {
    control(game, 'Size').focus();
    await press(digit);
  }

  it('deals the size that the player picks, for later games too, and leaves the property alone', async () => {
    const game = await puzzle();
    await pick(game, '6');
    await until(() => expect(heard()).to.eql(['before-new-game', 'status-change']));
    expect([sidesOf(game), cells(game).length, focused(game)]).to.eql(['6x6', 36, 'Size']);
    expect([game.size, game.hasAttribute('size')]).to.eql([undefined, false]);
    await use(game, 'New game');
    expect(sidesOf(game)).to.equal('6x6');
  });

  it("gives way to the host's later word", async () => {
    const game = await puzzle('size="4x3" controls="+size"');
    expect(control(game, 'Size').selectedOptions[0].text).to.equal('4×3');
    await pick(game, '6');
    game.size = 3;
    await settle();
    expect([sidesOf(game), control(game, 'Size').selectedOptions[0].text]).to.eql(['3x3', '3×3']);
  });

  it('keeps the choice while the host fetches a seed', async () => {
    const game = await puzzle('controls="+size"');
    game.addEventListener('before-new-game', (event) => event.preventDefault());
    await pick(game, '6');
    expect([sidesOf(game), control(game, 'Size').selectedOptions[0].text]).to.eql(['4x4', '4×4']);
    game.seed = 'fetched';
    await settle();
    expect([sidesOf(game), control(game, 'Size').selectedOptions[0].text]).to.eql(['6x6', '6×6']);
  });

  for (const attribute of ['size="4"', 'seed="a"', `board="${NEARLY_SOLVED}"`, 'daily']) {
    it(`stays away where the host set ${attribute}`, async () => {
      expect(controls(await puzzle(attribute)))
        .to.include('Hint')
        .and.not.include('Size');
    });
  }
});
