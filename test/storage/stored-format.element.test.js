import { expect } from '@open-wc/testing';
import { SlideGame } from 'tileplay/engine';
import { all, blockDrop, control, find, nameOf, NEARLY_SOLVED, puzzle } from '../support/elements.js';
import { shortGame, until, use, warnings } from '../support/elements.js';
import { REPLAYS } from '../support/golden.js';
import { engineState } from '../support/engine-state.js';

// Visitors' browsers hold data like this. If a test here fails, mend the reader, and leave the data as it is.
const PUZZLE_REPLAY = REPLAYS.find(({ state }) => state.assisted);
const VERSION_1 = {
  'slide-puzzle:game': {
    setup: '{"size":"3x3","seed":"パズル🧩","board":"1 2 3/0 4 5/7 8 6","daily":false}',
    status: 'playing',
    replay: PUZZLE_REPLAY.replay,
  },
  'slide-puzzle:records': { best: { '4x4': { moves: 88, elapsed: 61000 } }, streak: 3, date: '2020-02-29' },
  'slide-puzzle:settings': { sound: true, reach: 'line', arrows: 'gap', size: '5x5' },
  'block-drop:game': {
    setup:
      '{"rules":"modern","size":"6x8","seed":"a","level":1,"goal":"40 lines","gravity":true,"daily":false}',
    status: 'playing',
    replay: '1dV29_Jy-Xd7b4uLw2xZaWFB2dPdy-ciPTy9eWZYyAENYWAI',
  },
  'block-drop:records': {
    best: { 'modern 10x20 level 1 40 lines': { score: 9000, lines: 41, elapsed: 95000 } },
    streak: 0,
    date: '1970-01-01',
  },
  'block-drop:settings': {
    gravity: false,
    ghost: false,
    das: 90,
    arr: 0,
    softDrop: 5,
    dropGuard: 200,
    keys: { drop: ['KeyD'] },
  },
};

function store(sections) {
  for (const name in sections)
    localStorage.setItem(`tileplay:${name}:Ours`, JSON.stringify({ version: 1, data: sections[name] }));
}

const checked = (game) => all(game, 'input:checked').map(nameOf);

describe('stored data of version 1', () => {
  it('brings back a puzzle with its records and settings', async () => {
    store(VERSION_1);
    const game = await puzzle('persist="Ours" seed="パズル🧩" board="1 2 3/0 4 5/7 8 6"');
    expect({ ...engineState(game.state), elapsed: PUZZLE_REPLAY.state.elapsed }).to.eql(PUZZLE_REPLAY.state);
    expect(game.state.elapsed).to.be.at.least(PUZZLE_REPLAY.state.elapsed);
    expect(game.records).to.eql({
      best: VERSION_1['slide-puzzle:records'].best,
      streak: 0,
      longestStreak: 3,
      played: 0,
      won: 0,
      days: { '2020-02-27': 'won', '2020-02-28': 'won', '2020-02-29': 'won' },
      averages: {},
    });
    expect(control(game, 'Sound').getAttribute('aria-pressed')).to.equal('true');
    await use(game, 'Settings');
    await until(() =>
      expect(checked(game)).to.eql(['Slide whole lines', 'Arrow keys move the gap', 'Show the clock']),
    );
    expect([(await puzzle('persist="Ours"')).state.columns, warnings]).to.eql([5, []]);
  });

  it('brings back a block drop, paused, with its records and settings', async () => {
    store(VERSION_1);
    const game = await blockDrop('persist="Ours" rules="modern" size="6x8" seed="a" goal="40 lines"');
    expect(game.state).to.include({ status: 'paused', held: 'I', locked: 1, score: 14, elapsed: 1500 });
    expect(game.records.best).to.eql(VERSION_1['block-drop:records'].best);
    await use(game, 'Settings', 'Change keys', 'More settings');
    await find(game, 'Drop: D');
    expect(all(game, '[type=number]').map(({ value }) => value)).to.eql(['0', '90', '0', '5', '200']);
    expect([checked(game), warnings]).to.eql([['Untimed game', 'Show effects'], []]);
  });

  for (const [name, ways, goesOn] of [
    ['goes on with', ['left'], true],
    ['replaces', ['left', 'left'], false],
  ]) {
    it(`${name} an earlier day's daily game that was ${goesOn ? 'under way' : 'won'}`, async () => {
      const earlier = new SlideGame({ board: NEARLY_SOLVED, seed: '2020-02-29' });
      for (const way of ways) earlier.slide(way);
      const setup = `{"size":"3x3","board":"${NEARLY_SOLVED}","daily":true}`;
      store({ 'slide-puzzle:game': { setup, status: earlier.state.status, replay: earlier.replay } });
      const { state } = await shortGame('slide-puzzle', 'persist="Ours" daily');
      expect([state.seed === '2020-02-29', state.moves]).to.eql([goesOn, Number(goesOn)]);
    });
  }
});
