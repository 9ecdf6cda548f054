import { expect } from '@open-wc/testing';
import { blockDrop, create, NEARLY_SOLVED, panelText, puzzle, settle } from '../../support/elements.js';
import { shortGame, TAGS, win } from '../../support/elements.js';

function dateOf(daysAgo) {
  const date = new Date();
  date.setDate(date.getDate() - daysAgo);
  return date.toLocaleDateString('sv');
}

function storeStreak(tag, streak, daysAgo) {
  const data = { best: {}, streak, date: dateOf(daysAgo) };
  localStorage.setItem(`tileplay:${tag}:records:Ours`, JSON.stringify({ version: 1, data }));
}

function solveIn(game, ways) {
  game.newGame();
  for (const way of ways.split(' ')) game.slide(way);
  return settle();
}

describe('records', () => {
  it('keeps the fewest moves, and says when they are beaten', async () => {
    const game = await shortGame('slide-puzzle', 'persist="Ours"');
    await solveIn(game, 'down up left left');
    expect(panelText(game)).not.to.include('New best');
    await solveIn(game, 'left left');
    expect(panelText(game)).to.include('New best!');
    await solveIn(game, 'down up down up left left');
    expect(panelText(game)).to.include('Fewest moves 2');
    expect(game.records).to.eql({
      best: { [`3x3 board ${NEARLY_SOLVED}`]: { moves: 2, elapsed: 0 } },
      averages: { [`3x3 board ${NEARLY_SOLVED}`]: { ao5: null, ao12: null } },
      streak: 0,
      longestStreak: 0,
      days: {},
      played: 3,
      won: 3,
    });
  });

  it('keeps sizes and assisted puzzles apart, and loses none to another element of the same name', async () => {
    const small = await puzzle('persist="Ours" size="3" scramble="1"');
    const large = await puzzle('persist="Ours" size="4" scramble="1"');
    for (const game of [small, large]) game.slide(game.state.tiles.at(-1));
    small.newGame();
    small.slide(await small.hint());
    expect(large.records.best).to.have.keys('3x3 scramble 1', '4x4 scramble 1', '3x3 scramble 1 assisted');
  });

  it('keeps rules, goals and untimed games apart, with a time only for a finished race', async () => {
    const game = await blockDrop('persist="Ours" size="6x8" pieces="OOOOO"');
    for (const options of [{}, { gravity: 'off' }, { rules: 'modern', goal: '1 point' }]) {
      Object.assign(game, options).start();
      while (game.act('drop'));
    }
    expect(game.records.best).to.eql({
      'classic 6x8 level 1 pieces OOOOO': { score: 0, lines: 0 },
      'classic 6x8 level 1 pieces OOOOO untimed': { score: 0, lines: 0 },
      'modern 6x8 level 1 1 points pieces OOOOO untimed': { score: 14, lines: 0, elapsed: 0 },
    });
  });
});

for (const tag of TAGS) {
  describe(`daily on <${tag}>`, () => {
    it("deals by the visitor's date, after the seed if there is one", async () => {
      const game = await create(tag, 'daily');
      game.newGame();
      expect(game.state).to.eql({ ...(await create(tag, `seed="${dateOf(0)}"`)).state, date: dateOf(0) });
      game.seed = 'Our site';
      expect(game.state.seed).to.equal(`Our site ${dateOf(0)}`);
      game.daily = 'off';
      expect(game.state.seed).to.equal('Our site');
    });

    it("adds one day to yesterday's streak, however often today's game is won", async () => {
      storeStreak(tag, 4, 1);
      const game = await shortGame(tag, 'daily persist="Ours"');
      expect(game.records.streak).to.equal(4);
      await win(game);
      game.newGame();
      await win(game);
      expect(game.records.streak).to.equal(5);
      expect(panelText(game)).to.include('5 days in a row');
    });

    it('starts the streak again after a missed day, and only with a daily game', async () => {
      storeStreak(tag, 4, 2);
      const game = await shortGame(tag, 'persist="Ours"');
      await win(game);
      expect(game.records.streak).to.equal(0);
      game.daily = 'on';
      await win(game);
      expect(panelText(game)).to.include('1 day in a row');
    });
  });
}
