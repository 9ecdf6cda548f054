import { expect } from '@open-wc/testing';
import { verify } from 'tileplay/engine';
import { begin, click, create, details, events, finish, focused, heard } from '../support/elements.js';
import { isShown, mount, panelText, parts, press, settle, SHORT_GAME } from '../support/elements.js';
import { shortGame, TAGS, until, use, warnings, win, showButtons } from '../support/elements.js';
import { engineState } from '../support/engine-state.js';

const STATUSES = ['ready', 'playing', 'paused', 'won', 'over'];
const customStates = (game) => STATUSES.filter((status) => game.matches(`:state(${status})`));

for (const tag of TAGS) {
  describe(`events and state of <${tag}>`, () => {
    it('sends custom events that bubble, are composed, and carry plain JSON', async () => {
      const game = await shortGame(tag, 'theme="pink"');
      await win(game);
      await use(game, 'Play again');
      expect(events.map(({ type }) => type)).to.include.members([
        'game-error',
        'start',
        'move',
        'win',
        'status-change',
        'before-new-game',
      ]);
      for (const event of events) {
        const { type, bubbles, composed, cancelable, detail } = event;
        expect([event instanceof CustomEvent, bubbles, composed], type).to.eql([true, true, true]);
        expect(cancelable, type).to.equal(type === 'before-new-game');
        expect(JSON.parse(JSON.stringify(detail)), type)
          .to.eql(detail)
          .and.include({ game: tag });
        expect(detail.state).to.have.keys(Object.keys(game.state));
      }
    });

    it('hands out copies, so that a host cannot change the game through them', async () => {
      const game = await shortGame(tag);
      const spoil = (data) => {
        for (const key in data) data[key] = data[key] && typeof data[key] === 'object' ? spoil(data[key]) : 0;
        return data;
      };
      for (const type of ['start', 'move', 'piece-locked', 'lines-cleared'])
        game.addEventListener(type, ({ detail }) => spoil(detail));
      spoil(game.state);
      await win(game);
      spoil(game.records);
      expect(engineState(game.state)).to.eql(verify(game.replay).state).and.include({ status: 'won' });
      expect(Object.values(Object.values(game.records.best)[0]).some(Boolean)).to.equal(true);
      expect(() => (game.state = {})).to.throw(TypeError);
    });

    it('queues the events that a listener causes behind those of the action', async () => {
      const game = await shortGame(tag);
      const order = [];
      game.addEventListener('win', () => game.newGame());
      begin(game);
      for (const type of ['win', 'status-change']) {
        game.addEventListener(type, ({ detail }) => order.push([type, detail.previous, detail.state.status]));
      }
      finish(game);
      expect(order).to.eql([
        ['win', undefined, 'won'],
        ['status-change', 'playing', 'won'],
        ['status-change', 'won', 'ready'],
      ]);
      await settle();
      expect(panelText(game)).not.to.include('Play again');
    });

    it('lets a move listener make the winning move, and sends win once', async () => {
      const game = await shortGame(tag);
      game.addEventListener('move', () => finish(game), { once: true });
      begin(game);
      expect(details('move').map(({ state }) => state.status)).to.eql(['playing', 'won']);
      expect(heard().filter((type) => /start|move|win/.test(type))).to.eql(['start', 'move', 'move', 'win']);
    });

    it('sends the rest of its events when a listener removes it', async () => {
      const game = await shortGame(tag);
      const later = [];
      begin(game);
      game.addEventListener('move', () => game.remove());
      for (const type of ['win', 'status-change']) game.addEventListener(type, () => later.push(type));
      finish(game);
      await settle();
      expect(later).to.eql(['win', 'status-change']);
    });

    it('sends status-change for a new deal even from ready, and before-new-game only for the player', async () => {
      const game = await create(tag);
      game.newGame();
      expect([details('status-change')[0].previous, heard()]).to.eql(['ready', ['status-change']]);
      await use(game, 'New game');
      expect(heard()).to.eql(['before-new-game', 'status-change']);
    });

    it('keeps the game while the host cancels before-new-game and fetches a seed', async () => {
      const game = await shortGame(tag);
      game.addEventListener('before-new-game', (event) => event.preventDefault());
      await win(game);
      heard();
      await use(game, 'Play again');
      await showButtons(game);
      await use(game, 'New game');
      expect([game.state.status, heard()]).to.eql(['won', ['before-new-game', 'before-new-game']]);
      game.seed = 'fetched';
      await settle();
      expect([game.state.seed, focused(game), heard()]).to.eql(['fetched', 'board', ['status-change']]);
    });

    it('deals once when a before-new-game listener sets a seed and lets it pass', async () => {
      const game = await create(tag);
      game.addEventListener('before-new-game', () => (game.seed = 'next'));
      await use(game, 'New game');
      expect([game.state.seed, heard()]).to.eql(['next', ['before-new-game', 'status-change']]);
    });

    it('shows its status as a custom state, already when the event comes', async () => {
      const game = await shortGame(tag);
      const seen = [customStates(game)];
      game.addEventListener('status-change', () => seen.push(customStates(game)));
      await win(game);
      expect(seen).to.eql([['ready'], ['playing'], ['won']]);
    });

    it('answers before it is in a page, and reports a bad option once it is', async () => {
      const game = Object.assign(document.createElement(tag), { seed: 'a', theme: 'pink' });
      expect(game.state).to.include({ seed: 'a', status: 'ready' });
      game.focus();
      (await mount('<div></div>')).append(game);
      await until(() => expect(details('game-error')).to.have.length(1));
      expect([parts(game, 'board').length, warnings.length]).to.eql([1, 1]);
    });

    it('lets a win listener focus a field in the win slot', async () => {
      const game = await mount(`<${tag} ${SHORT_GAME[tag]}><input slot="win"></${tag}>`);
      game.addEventListener('win', () => game.firstElementChild.focus());
      await win(game);
      expect(document.activeElement.localName).to.equal('input');
    });

    it('reveals the win slot on a win only, and leaves its keys and clicks alone', async () => {
      const game = await mount(
        `<${tag} ${SHORT_GAME[tag]}><input slot="win"><p slot="game-over">Lost</p></${tag}>`,
      );
      const shown = () => [...game.children].map(isShown);
      expect(shown()).to.eql([false, false]);
      await win(game);
      expect(shown()).to.eql([true, false]);
      heard();
      await click(game.firstElementChild);
      await press('KeyG', 'Space', 'KeyP', 'ArrowLeft', 'KeyR', 'Enter');
      expect([game.firstElementChild.value, heard(), warnings]).to.eql(['g rp', [], []]);
      game.newGame();
      await settle();
      expect([shown(), focused(game)]).to.eql([[false, false], 'board']);
    });
  });
}

it('gives <block-drop> its paused and over states, and the game-over slot', async () => {
  const game = await mount('<block-drop><p slot="win">Won</p><p slot="game-over">Lost</p></block-drop>');
  game.start();
  game.pause();
  await until(() => expect(customStates(game)).to.eql(['paused']));
  game.resume();
  while (game.act('drop'));
  await until(() => expect(customStates(game)).to.eql(['over']));
  expect([...game.children].map(isShown)).to.eql([false, true]);
});
