import { aTimeout, expect } from '@open-wc/testing';
import { verify } from 'tileplay/engine';
import { all, blockDrop, centreOf, create, details, focused, heard } from '../../support/elements.js';
import { keyDown, keyUp, panelText, press, pressOn, SHORT_GAME, spoken } from '../../support/elements.js';
import { started, statsText, until, use, win } from '../../support/elements.js';
import { engineState } from '../../support/engine-state.js';

const progressOf = (game) => all(game, 'progress')[0]?.position;

/** Holds a key until the piece is at the wall, and drops it there. */
async function shiftAndDrop(game, key) {
  await keyDown(key);
  await until(() => game.state.piece.cells.some(([x]) => x === 0 || x === 9));
  await keyUp(key);
  await press('Space');
}

describe('goals', () => {
  it('plays a 40-line sprint by keys, with progress on the way and time and pace at the end', async function () {
    this.timeout(300_000);
    const game = await blockDrop(
      `rules="modern" size="10x20" goal="40 lines" das="0" arr="0" pieces="${'IIIIO'.repeat(20)}"`,
    );
    expect(panelText(game)).to.include('Goal: 40 lines');
    await pressOn(game, 'Enter');
    for (let lines = 0; lines < 40; lines += 2) {
      expect(statsText(game)).to.include(`Lines ${lines}/40`);
      expect(progressOf(game)).to.be.closeTo(lines / 40, 0.001);
      for (const way of ['ArrowLeft', 'ArrowLeft', 'ArrowRight', 'ArrowRight']) await shiftAndDrop(game, way);
      await press('Space');
    }
    const [{ lines, elapsed, replay }] = details('win');
    expect([lines, verify(replay).state]).to.eql([40, engineState(game.state)]);
    await use(game, 'Speed and technique');
    await until(() => panelText(game).includes('Finesse faults'));
    const [, minutes, seconds, pace] = /Time (\d+):(\d\d\.\d\d) .*Pieces\/s ([\d.]+)/
      .exec(panelText(game))
      .map(Number);
    expect(minutes * 60 + seconds).to.be.closeTo(elapsed / 1000, 0.011);
    expect(pace).to.be.closeTo(100_000 / elapsed, 0.011);
  });

  it('counts a timed game down, and ends it on the dot with its score', async () => {
    const game = await blockDrop('goal="120 seconds" rules="modern"');
    expect(statsText(game)).to.include('Time 2:00');
    game.goal = '1 second';
    game.start();
    game.act('drop');
    await until(() => details('win').length);
    expect(details('win')[0]).to.include({ elapsed: 1000, score: 34 });
    await until(() => expect(panelText(game)).to.match(/Score 34 You win!/));
    expect([statsText(game).includes('Time 0:00'), progressOf(game)]).to.eql([true, 1]);
  });

  it('shows progress toward points, and none in an endless game', async () => {
    const game = await create('block-drop', `goal="400 points" ${SHORT_GAME['block-drop']}`);
    await win(game);
    expect(progressOf(game)).to.equal(0.25);
    game.goal = null;
    await until(() => progressOf(game) === undefined);
  });

  it('wins even as the stack tops out', async () => {
    const game = await started(`size="6x8" goal="1 line" pieces="IO" board="#....#/${'.####./'.repeat(6)}"`);
    game.act('drop');
    expect(heard()).to.include('win').and.not.include('game-over');
  });
});

describe('autoplay', () => {
  const pictureOf = (game) => all(game, '[part~=board] [part~=block]').map(centreOf).join(' ');

  async function watchBot(game) {
    await until(() => pictureOf(game));
    const first = pictureOf(game);
    await until(() => pictureOf(game) !== first);
  }

  async function expectStill(game) {
    await aTimeout(400);
    const picture = pictureOf(game);
    await aTimeout(400);
    expect(pictureOf(game)).to.equal(picture);
  }

  for (const rules of ['classic', 'modern']) {
    it(`lets a bot play ${rules} unheard, and gives way to a visitor's own game`, async () => {
      const game = await blockDrop(`autoplay rules="${rules}" persist="bot" ghost="off"`);
      const { state } = game;
      await watchBot(game);
      expect([game.state, heard(), spoken(game), focused(game)]).to.eql([state, [], '', undefined]);
      expect([game.act('drop'), game.records.best]).to.eql([false, {}]);
      await use(game, 'Start');
      expect(heard()).to.eql(['start', 'status-change']);
      expect(game.state).to.include({ status: 'playing', seed: state.seed, score: 0, locked: 0 });
      expect(all(game, '[part~=board] [part~=block]').length).to.equal(4);
    });
  }

  it('can be paused, and goes when the attribute does', async () => {
    const game = await blockDrop('autoplay');
    await watchBot(game);
    await use(game, 'Pause');
    await expectStill(game);
    await use(game, 'Play');
    await watchBot(game);
    game.autoplay = 'off';
    await until(() => expect([pictureOf(game), panelText(game).includes('Space Drop')]).to.eql(['', true]));
  });

  it('rests while it is off screen', async () => {
    const game = await blockDrop('autoplay style="margin-top: 3000px"');
    await until(() => pictureOf(game));
    await expectStill(game);
    game.style.margin = 0;
    await watchBot(game);
  });
});
