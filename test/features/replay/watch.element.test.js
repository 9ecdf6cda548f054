import { aTimeout, expect } from '@open-wc/testing';
import { DropGame, SlideGame, verify } from 'tileplay/engine';
import { alertText, all, begin, centreOf, control, controls, create } from '../../support/elements.js';
import { details, drawnTiles, find, finish, focused, heard, isShown, mount } from '../../support/elements.js';
import { NEARLY_SOLVED, pressOn, puzzle, settle, shortGame, started } from '../../support/elements.js';
import { statsText, TAGS, until, use } from '../../support/elements.js';
import { DROP_DEALS, REPLAYS, SLIDE_DEALS } from '../../support/golden.js';

const ENGINES = { 'slide-puzzle': SlideGame, 'block-drop': DropGame };

/** What a player sees of a game: its figures, and where each tile or block is. */
function pictureOf(game) {
  const places = all(game, '[part~=board] [part~=block]:not(.burst *)').map(centreOf).sort();
  return [statsText(game), ...drawnTiles(game), ...places].join(' ');
}

/** A won short game whose last move comes after `ms`. */
function replayOf(tag, ms) {
  const isDrop = tag === 'block-drop';
  const engine = new ENGINES[tag](
    isDrop
      ? { size: '6x8', board: '....##', pieces: 'I', goal: '1 line', gravity: false }
      : { board: NEARLY_SOLVED },
  );
  begin(engine);
  engine.advance(ms);
  finish(engine);
  return engine.replay;
}

const seek = async (game, ...keys) => pressOn(await find(game, 'Replay'), ...keys);
const isAtEnd = (game) => /Moves 2|Lines 1/.test(statsText(game));

for (const tag of TAGS) {
  describe(`watching a replay in <${tag}>`, () => {
    it("plays to the end unheard, reveals no slot, and leaves the player's game and records alone", async () => {
      const game = await mount(`<${tag} persist="watched"><p slot="win">Prize</p></${tag}>`);
      const kept = () => [game.state, game.replay, game.records, { ...localStorage }];
      const [before, picture] = [kept(), pictureOf(game)];
      expect(await game.watch(replayOf(tag, 100))).to.equal(true);
      await until(() => isAtEnd(game) && control(game, 'Play'));
      expect([kept(), heard(), isShown(game.firstElementChild)]).to.eql([before, [], false]);
      expect(game.matches(':state(ready)')).to.equal(true);
      await use(game, 'Close');
      expect([kept(), heard(), pictureOf(game), focused(game)]).to.eql([before, [], picture, 'board']);
    });

    it('holds a game under way still, takes no moves for it, and gives it back', async () => {
      const game = await shortGame(tag);
      begin(game);
      await game.watch(replayOf(tag, 60_000));
      const { state } = game;
      heard();
      await pressOn(game, 'ArrowLeft', 'Space');
      expect([finish(game), game.state, heard()]).to.eql([false, state, []]);
      await use(game, 'Close');
      game.resume?.();
      finish(game);
      expect(details('win')).to.have.length(1);
    });

    it('pauses, plays on, and changes speed', async () => {
      const game = await create(tag);
      await game.watch(replayOf(tag, 600_000));
      const slider = await find(game, 'Replay');
      await use(game, 'Pause');
      const position = slider.valueAsNumber;
      await aTimeout(300);
      expect(slider.valueAsNumber).to.equal(position);
      await use(game, 'Speed 1×', 'Speed 2×');
      await find(game, 'Speed 4×');
      const start = performance.now();
      await use(game, 'Play');
      await until(() => slider.valueAsNumber - position > 2 * (performance.now() - start));
    });

    it('shows the same game each time, seeking back and forth', async () => {
      const game = await create(tag);
      const { replay } = REPLAYS.find((golden) => golden.game === tag);
      const viewings = [];
      for (const pictures of [[], []]) {
        await game.watch(replay);
        await use(game, 'Pause');
        for (const keys of [
          ['Home'],
          ['PageUp', 'PageUp', 'PageUp'],
          ['End'],
          ['Home'],
          ['PageUp', 'PageUp', 'PageUp'],
        ]) {
          await seek(game, ...keys);
          pictures.push(pictureOf(game));
        }
        expect(new Set(pictures).size).to.equal(3);
        viewings.push(pictures);
      }
      expect(viewings[1]).to.eql(viewings[0]);
    });

    it('plays again from the start after the end', async () => {
      const game = await create(tag);
      await game.watch(replayOf(tag, 60_000));
      await seek(game, 'End');
      await until(() => isAtEnd(game));
      await use(game, 'Play');
      expect(isAtEnd(game)).to.equal(false);
    });

    it('ends with newGame(), even one that comes before the replay has begun', async () => {
      const game = await create(tag);
      await game.watch(replayOf(tag, 60_000));
      game.newGame();
      const watching = game.watch(replayOf(tag, 60_000));
      game.newGame();
      expect(await watching).to.equal(false);
      await settle();
      expect(controls(game)).to.include('New game').and.not.include('Replay');
    });

    it('reads a replay that mail has wrapped', async () => {
      const game = await create(tag);
      expect(await game.watch(` ${replayOf(tag, 100).replace(/.{9}/g, '$&\r\n ')}`)).to.equal(true);
    });

    it('tells the host and the player of a bad replay, and the game goes on', async () => {
      const game = await shortGame(tag);
      const good = replayOf(tag, 100);
      const ofOtherGame = REPLAYS.find((golden) => golden.game !== tag).replay;
      const bad = [
        '',
        'hello',
        good.slice(0, 12),
        `9${good.slice(1)}`,
        ofOtherGame,
        good.padEnd(1_000_001, 'A'),
        null,
        7,
        {},
      ];
      begin(game);
      for (const replay of bad) expect(await game.watch(replay), `${replay}`.slice(0, 40)).to.equal(false);
      await settle();
      expect(details('game-error').map(({ code }) => code)).to.eql(bad.map(() => 'replay'));
      expect(alertText(game)).to.equal("This replay can't be played");
      finish(game);
      expect(game.state.status).to.equal('won');
    });
  });
}

describe('golden games in the elements', () => {
  it('deals the golden puzzles', async () => {
    for (const { options, tiles } of SLIDE_DEALS)
      expect(drawnTiles(await puzzle('', options)).join(' ')).to.equal(tiles);
  });

  it('deals the golden pieces', async () => {
    for (const { options, kinds } of DROP_DEALS) {
      const game = await started('', options);
      for (let count = 0; count < kinds.length; count++) game.act('drop');
      expect(
        details('piece-locked')
          .map(({ kind }) => kind)
          .join(''),
      ).to.equal(kinds);
    }
  });

  for (const { name, game: tag, replay, state } of REPLAYS) {
    it(`shows ${name} to its end, and verifies it`, async () => {
      expect(verify(replay).state).to.eql(state);
      const game = await create(tag);
      await game.watch(replay);
      await seek(game, 'End');
      const figures =
        tag === 'block-drop'
          ? [`Score ${state.score.toLocaleString('en')}`, `Lines ${state.lines}`]
          : [`Moves ${state.moves}`];
      for (const figure of figures) await until(() => expect(statsText(game)).to.include(figure));
      expect(drawnTiles(game)).to.eql(state.tiles ?? []);
    });
  }
});
