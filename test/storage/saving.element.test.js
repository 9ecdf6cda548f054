import { expect } from '@open-wc/testing';
import { verify } from 'tileplay/engine';
import { alertText, begin, control, create, details, find, finish, heard } from '../support/elements.js';
import { leave, panelText, pressOn, puzzle, settle, shortGame, TAGS, until } from '../support/elements.js';
import { use, win } from '../support/elements.js';
import { engineState } from '../support/engine-state.js';

const COUNTS = { longestStreak: 0, played: 0, won: 0, days: {} };
const NO_RECORDS = { 'slide-puzzle': { ...COUNTS, averages: {} }, 'block-drop': COUNTS };
const SECTIONS = ['results', 'days', 'places', 'settings', 'game', 'records'];
const OWN_SECTIONS = { 'slide-puzzle': ['attempts', 'helped'], 'block-drop': ['splits'] };
const stored = () => ({ ...localStorage });
const gameKeys = () => Object.keys(stored()).filter((key) => key.includes(':game-'));
const isSoundOn = (game) => control(game, 'Sound').getAttribute('aria-pressed') === 'true';
const errorCodes = () => details('game-error').map(({ code }) => code);

for (const tag of TAGS) {
  const saved = (attributes = '') => shortGame(tag, `${attributes} persist="Ours"`);
  const keyOf = (section) => `tileplay:${tag}:${section}:Ours`;

  describe(`persist on <${tag}>`, () => {
    it('stores nothing unless it is asked to', async () => {
      for (const attribute of ['', 'persist="off"', 'daily']) {
        const game = await shortGame(tag, attribute);
        await use(game, 'Sound');
        await win(game);
        await leave(game);
      }
      expect([stored(), sessionStorage.length, document.cookie]).to.eql([{}, 0, '']);
    });

    it('brings a game back where it was, and its replay verifies after the win', async () => {
      const first = await saved();
      begin(first);
      await until(() => first.state.elapsed > 20);
      await leave(first);
      const game = await saved();
      expect(heard()).to.eql([]);
      expect(game.state).to.eql({ ...first.state, elapsed: game.state.elapsed });
      expect(game.state.status).to.equal(tag === 'block-drop' ? 'paused' : 'playing');
      expect(game.state.elapsed).to.be.at.least(first.state.elapsed);
      game.resume?.();
      finish(game);
      expect(verify(details('win')[0].replay).state).to.eql(engineState(game.state));
      expect(details('start')).to.eql([]);
    });

    it('saves moves as play goes on, without being removed', async () => {
      const first = await create(tag, 'persist="Ours" seed="a" gravity="off"');
      const move = (way) => first.act?.(way) ?? first.slide(way);
      first.start?.();
      move('left');
      const before = stored();
      move('down');
      await until(() => expect(stored()).not.to.eql(before));
      const { tiles, piece } = (await create(tag, 'persist="Ours" seed="a" gravity="off"')).state;
      expect([tiles, piece]).to.eql([first.state.tiles, first.state.piece]);
    });

    it('brings a won game back without a second win', async () => {
      const first = await saved();
      await win(first);
      const result = panelText(first);
      await leave(first);
      const game = await saved();
      expect([game.state, game.records, heard()]).to.eql([first.state, first.records, []]);
      expect(panelText(game)).to.equal(result).and.include('Play again');
    });

    it('deals afresh when the host has changed its options, and keeps records and settings', async () => {
      const first = await saved('seed="old"');
      await use(first, 'Sound');
      await win(first);
      first.newGame();
      begin(first);
      await leave(first);
      const game = await saved('seed="new"');
      expect(game.state).to.include({ status: 'ready', seed: 'new' });
      expect([game.records, isSoundOn(game)]).to.eql([first.records, true]);
    });

    it("keeps names apart, and takes the page's path for no name", async () => {
      const first = await shortGame(tag, 'persist');
      await win(first);
      await leave(first);
      expect((await saved()).records.best).to.eql({});
      expect((await shortGame(tag, `persist="${location.pathname}"`)).state.status).to.equal('won');
      expect(
        (
          await create(
            TAGS.find((other) => other !== tag),
            'persist',
          )
        ).records.best,
      ).to.eql({});
    });

    for (const [name, forget] of Object.entries({
      'clearSaved()': (game) => game.clearSaved(),
      'its button': (game) => use(game, 'Settings', 'Forget saved data', 'Forget', 'Close'),
    })) {
      it(`forgets the game, records and settings by ${name}, and nothing of anyone else's`, async () => {
        localStorage.theirs = 'kept';
        const game = await saved();
        await use(game, 'Sound');
        await win(game);
        game.newGame();
        begin(game);
        await forget(game);
        await settle();
        expect([game.records, isSoundOn(game)]).to.eql([{ ...NO_RECORDS[tag], best: {}, streak: 0 }, false]);
        await leave(game);
        expect(stored()).to.eql({ theirs: 'kept' });
      });
    }

    for (const [name, text] of Object.entries({
      'cut short': '{"version":1,"da',
      'of another shape': '{"version":1,"data":null}',
      'of the wrong type': '{"version":1,"data":"text"}',
      'from a newer release': '{"version":2,"data":{}}',
    })) {
      it(`plays on over data that is ${name}, and overwrites it only when asked`, async () => {
        await leave(await saved());
        const keys = [...gameKeys(), ...[...SECTIONS, ...OWN_SECTIONS[tag]].map(keyOf)];
        for (const key of keys) localStorage.setItem(key, text);
        const before = stored();
        const game = await saved();
        expect(alertText(game)).to.equal("This game can't be saved here");
        await use(game, 'Sound');
        await win(game);
        expect([game.state.status, errorCodes(), stored()]).to.eql(['won', ['storage'], before]);
        game.clearSaved();
        game.newGame();
        await win(game);
        expect((await saved()).state).to.eql(game.state);
      });
    }

    it('deals afresh when the saved replay no longer plays, and leaves it there', async () => {
      const first = await saved();
      begin(first);
      await leave(first);
      const [key] = gameKeys();
      const text = localStorage.getItem(key).replace(first.replay, first.replay.slice(0, 12));
      localStorage.setItem(key, text);
      const game = await saved();
      await win(game);
      expect([errorCodes(), localStorage.getItem(key)]).to.eql([['storage'], text]);
    });
  });
}

it("keeps the puzzle's undo steps, help, picked size and settings", async () => {
  const first = await puzzle('persist="Ours"');
  await pressOn(control(first, 'Size'), '3');
  await use(first, 'Settings', 'Slide whole lines', 'Close');
  const { tiles } = first.state;
  first.slide(await first.hint());
  await leave(first);
  const game = await puzzle('persist="Ours"');
  expect([game.undo(), game.state.tiles, game.state.assisted]).to.eql([true, tiles, true]);
  await use(game, 'New game', 'Settings');
  expect([game.state.columns, (await find(game, 'Slide whole lines')).checked]).to.eql([3, true]);
});
