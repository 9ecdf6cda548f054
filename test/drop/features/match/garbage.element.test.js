import { expect } from '@open-wc/testing';
import { verify } from 'tileplay/engine';
import { all, blockDrop, details, heard, leave, nameOf, panelText, part } from '../../../support/elements.js';
import { press, settle, spoken, started, statsText, textOf, until, use } from '../../../support/elements.js';

const MODERN = 'rules="modern" size="10x20" seed="rubble"';

const meter = (game) => all(game, '[role=img]').find((image) => /incoming/.test(nameOf(image)));
const blocks = (game) => all(game, '[part~=board] [part~=block]:not(.burst *)');
const colourOf = (block) => getComputedStyle(block).backgroundColor;

describe('garbage in <block-drop>', () => {
  it('shows and says what is coming, as high as those rows, and sends no event', async () => {
    const game = await started(MODERN);
    expect([meter(game), game.receive(3), game.receive('2')]).to.eql([undefined, true, true]);
    await until(() => expect(spoken(game)).to.include('5 rows incoming'));
    expect(nameOf(meter(game))).to.equal('5 rows incoming');
    expect(meter(game).offsetHeight).to.be.closeTo(part(game, 'board').offsetWidth / 2, 1);
    expect([game.state.incoming, heard()]).to.eql([5, []]);
    await press('KeyH');
    expect(spoken(game)).to.include('5 rows incoming');
  });

  it('raises the rows in the colour that the page gives them', async () => {
    const game = await started(`${MODERN} style="--tileplay-garbage: rgb(1, 2, 3)"`);
    game.receive(2);
    await press('Space');
    await until(() => expect(spoken(game)).to.include('2 rows rose'));
    expect(blocks(game).filter((block) => colourOf(block) === 'rgb(1, 2, 3)')).to.have.length(18);
    expect([meter(game), heard()]).to.eql([undefined, ['move', 'piece-locked']]);
    expect(verify(game.replay).state.well).to.eql(game.state.well);
  });

  it('refuses what is no number of rows, the classic rules and a game that is over', async () => {
    const game = await started(MODERN);
    expect([0, 1e9, 'x', 1.5, undefined].map((rows) => game.receive(rows))).to.not.include(true);
    while (game.act('drop'));
    expect([game.receive(1), game.state.incoming]).to.eql([false, 0]);
    expect((await started()).receive(1)).to.equal(false);
  });

  it('keeps rows that came during a pause over a reload', async () => {
    const game = await started(`${MODERN} persist="linked"`);
    game.pause();
    expect(game.receive(4)).to.equal(true);
    await leave(game);
    const again = await blockDrop(`${MODERN} persist="linked" gravity="off"`);
    expect(again.state).to.include({ status: 'paused', incoming: 4 });
  });

  it('tells what an attack sent after cancelling, and keeps such a game out of the plain records', async () => {
    const game = await started('rules="modern" size="6x8" board="#....#" pieces="I" goal="1 line"');
    game.receive(3);
    let calledOut;
    game.addEventListener('lines-cleared', () => (calledOut = textOf(part(game, 'board'))));
    await press('Space');
    expect(details('lines-cleared')[0].attack).to.equal(7);
    expect(calledOut).to.include('Sent 7');
    expect(Object.keys(game.records.best)[0]).to.match(/ linked$/);
    game.controls = '+records';
    await use(game, 'Records');
    expect(textOf(await until(() => all(game, '[role=dialog]')[0]))).to.include(
      'Modern 6×8 · 1 line · Set start · Untimed game · With garbage',
    );
  });

  it('shows blocks that locked in the row above the well', async () => {
    const game = await started(`${MODERN} pieces="OT" ghost="off" board="${'##......../'.repeat(19)}"`);
    for (const action of ['left', 'left', 'left', 'left', 'drop']) game.act(action);
    await settle();
    const { top } = part(game, 'board').getBoundingClientRect();
    expect(blocks(game)).to.have.length(19 * 2 + 4 + 4);
    expect(blocks(game).filter((block) => block.getBoundingClientRect().top < top - 0.5)).to.eql([]);
  });

  it('wins a digging race by keys, and keeps a record of its own', async () => {
    const game = await blockDrop('rules="modern" size="6x12" goal="3 garbage" gravity="off" das="1000"', {
      pieces: 'I'.repeat(20),
      seed: 'spade',
    });
    expect(panelText(game)).to.include('Goal: 3 garbage rows');
    expect(statsText(game)).to.include('Dug 0/3');
    await digOut(game);
    const [{ replay, elapsed }] = details('win');
    expect(verify(replay).state).to.include({ status: 'won', dug: 3 });
    expect(statsText(game)).to.include('Dug 3/3');
    const [[kind, best]] = Object.entries(game.records.best);
    expect([kind.includes('3 garbage'), best.elapsed]).to.eql([true, elapsed]);
  });
});

/** Stands an I in the hole of the top garbage row, until there is none. */
async function digOut(game) {
  game.start();
  while (game.state.status === 'playing') {
    const hole = game.state.well.find((row) => row.includes('g')).indexOf('.');
    await press('KeyX');
    const way = () => hole - game.state.piece.cells[0][0];
    for (let steps = 0; way() && steps < 6; steps++) await press(way() < 0 ? 'ArrowLeft' : 'ArrowRight');
    await press('Space');
  }
}
