import { expect } from '@open-wc/testing';
import { alertText, begin, click, controls, finish, panelText } from '../support/elements.js';
import { settle, shortGame, stub, TAGS, until, use, win, showButtons } from '../support/elements.js';

const PAGE = location.origin + location.pathname;

const refusal = (name) => () => Promise.reject(new DOMException('No', name));

/** Stands in for the share sheet and the clipboard, and returns the texts that the clipboard took. */
function offer({ share, writeText }) {
  const copied = [];
  stub(navigator, 'share', { value: share });
  stub(navigator, 'clipboard', { value: { writeText: writeText ?? (async (text) => copied.push(text)) } });
  return copied;
}

/** Returns the list that every note is added to. Nothing sounds. */
function listen() {
  const notes = [];
  stub(AudioScheduledSourceNode.prototype, 'start', { value: () => notes.push('note') });
  stub(AudioScheduledSourceNode.prototype, 'stop', { value: () => {} });
  return notes;
}

for (const tag of TAGS) {
  const RESULT =
    tag === 'slide-puzzle'
      ? /Sliding puzzle 3×3\sSolved! · 2 moves · 0:\d\d/
      : /Block drop\sYou win! · 1 line · 0:\d\d/;

  async function share(attributes) {
    const game = await shortGame(tag, attributes);
    await win(game);
    await use(game, 'Share');
    return game;
  }

  describe(`sharing a result of <${tag}>`, () => {
    it("hands the share sheet the result and the page's address, and leaves that address alone", async () => {
      const { href } = location;
      const shared = [];
      const copied = offer({ share: async (data) => shared.push(Object.values(data).join(' ')) });
      await share();
      await until(() => expect(shared).to.have.length(1));
      expect(shared[0]).to.match(RESULT).and.include(PAGE);
      expect([copied, location.href]).to.eql([[], href]);
    });

    for (const [name, sheet] of Object.entries({ missing: undefined, refused: refusal('NotAllowedError') })) {
      it(`copies it and says so where the share sheet is ${name}`, async () => {
        const copied = offer({ share: sheet });
        const game = await share();
        await until(() => expect(alertText(game)).to.equal('Copied'));
        expect(copied.join()).to.match(RESULT).and.include(PAGE);
      });
    }

    it('copies nothing when the player closes the share sheet', async () => {
      let hasOpened = false;
      const copied = offer({
        share() {
          hasOpened = true;
          return refusal('AbortError')();
        },
      });
      const game = await share();
      await until(() => hasOpened);
      await settle();
      expect([copied, alertText(game)]).to.eql([[], '']);
    });

    it('shows the text where it can be neither shared nor copied', async () => {
      offer({ writeText: refusal('NotAllowedError') });
      const game = await share();
      await until(() => expect(panelText(game)).to.match(RESULT).and.include(PAGE));
    });

    it('has no Share button under controls="-share"', async () => {
      const game = await shortGame(tag, 'controls="-share"');
      await win(game);
      expect(controls(game)).to.include('Play again').and.not.include('Share');
    });
  });

  describe(`sound of <${tag}>`, () => {
    it('is off until the player turns it on, and then sounds a move and a longer tune for the win', async () => {
      const notes = listen();
      const game = await shortGame(tag);
      await click(game.previousElementSibling);
      await win(game);
      expect(notes).to.eql([]);
      await showButtons(game);
      await use(game, 'Sound', 'New game');
      await until(() => {
        game.newGame();
        return begin(game) && notes.length;
      });
      await settle();
      const forMove = notes.splice(0).length;
      finish(game);
      await until(() => expect(notes.length).to.be.above(Math.max(forMove, 3)));
      expect(game.sound).to.equal(undefined);
    });

    it('starts on where the host says so, until the player turns it off', async () => {
      const notes = listen();
      const game = await shortGame(tag, 'sound');
      await click(game.previousElementSibling);
      begin(game);
      await until(() => notes.length);
      await use(game, 'Sound');
      notes.length = 0;
      finish(game);
      await settle();
      expect([game.state.status, notes]).to.eql(['won', []]);
    });
  });
}
