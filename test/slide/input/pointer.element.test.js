import { expect } from '@open-wc/testing';
import { cellOf, centreOf, click, details, drawnTiles, focused, heard } from '../../support/elements.js';
import { mouseDown, mouseTo, mouseUp, NEARLY_SOLVED, panelText } from '../../support/elements.js';
import { parts, press, puzzle, statsText, textOf, until, use, controls } from '../../support/elements.js';

const GAP_ON_LEFT = 'board="1 2 3/0 4 5/7 8 6"';

const tileOf = (game, number) => cellOf(game, number).querySelector('[part~=tile]');
const offsetOf = (game, number) =>
  centreOf(tileOf(game, number)).map((side, axis) => side - centreOf(cellOf(game, number))[axis]);

/** Takes hold of a tile, and pulls it by these parts of a cell. */
async function pull(game, number, right, down = 0) {
  const cell = cellOf(game, number);
  const [x, y] = centreOf(cell);
  await mouseDown(cell);
  await mouseTo([x + right * cell.offsetWidth, y + down * cell.offsetWidth]);
  return cell.offsetWidth;
}

describe('<slide-puzzle> by mouse', () => {
  it('slides a clicked neighbour of the gap, once', async () => {
    const game = await puzzle(GAP_ON_LEFT);
    await click(cellOf(game, 4));
    expect(drawnTiles(game)).to.eql([1, 2, 3, 4, 0, 5, 7, 8, 6]);
    expect(statsText(game)).to.include('Moves 1');
    expect(focused(game)).to.equal('board');
  });

  it('shows a hand over a tile for as long as it can move', async () => {
    const game = await puzzle(GAP_ON_LEFT);
    const cursorOver = (number) => getComputedStyle(tileOf(game, number)).cursor;
    await mouseTo(centreOf(cellOf(game, 7)));
    await until(() => cursorOver(7) === 'pointer');
    game.slide(4);
    await game.updateComplete;
    expect(cursorOver(7)).to.equal('auto');
    await mouseTo(centreOf(cellOf(game, 8)));
    await until(() => cursorOver(8) === 'pointer');
  });

  it('moves and counts nothing for a tile round the edge, further off, diagonal, or the gap', async () => {
    const game = await puzzle(GAP_ON_LEFT);
    for (const number of [3, 5, 2, 0]) await click(cellOf(game, number));
    expect([game.state.status, game.state.moves, heard()]).to.eql(['ready', 0, []]);
  });

  it('slides a whole line under reach="line", counting each tile, but never round the edge', async () => {
    const game = await puzzle(`${GAP_ON_LEFT} reach=" Line "`);
    await click(cellOf(game, 3));
    await click(cellOf(game, 5));
    expect(drawnTiles(game)).to.eql([1, 2, 3, 4, 5, 0, 7, 8, 6]);
    expect(details('move').map(({ tile }) => tile)).to.eql([4, 5]);
    expect(game.state.moves).to.equal(2);
  });

  it('ignores the right button', async () => {
    const game = await puzzle(GAP_ON_LEFT);
    const [clientX, clientY] = centreOf(cellOf(game, 4));
    // After a real right click, WebKit's driver sends no more pointerdown events.
    let pointerId;
    game.onpointermove = (event) => ({ pointerId } = event);
    await mouseTo([clientX + 1, clientY]);
    await until(() => pointerId !== undefined);
    const movesAfter = (button) => {
      for (const type of ['pointerdown', 'pointerup']) {
        const init = { bubbles: true, pointerId, button, clientX, clientY };
        cellOf(game, 4).dispatchEvent(new PointerEvent(type, init));
      }
      return game.state.moves;
    };
    expect([movesAfter(2), movesAfter(0)]).to.eql([0, 1]);
  });

  it('takes the click that a screen reader sends without a pointer', async () => {
    const game = await puzzle(GAP_ON_LEFT);
    tileOf(game, 4).click();
    expect(game.state.moves).to.equal(1);
  });

  it('keeps a dragged tile under the pointer and on its track, and moves it on release', async () => {
    const game = await puzzle(GAP_ON_LEFT);
    const side = await pull(game, 4, -0.6, 0.2);
    await until(() => expect(offsetOf(game, 4)[0]).to.be.closeTo(-0.6 * side, 2));
    expect([offsetOf(game, 4)[1], game.state.moves]).to.eql([0, 0]);
    await mouseUp();
    expect([drawnTiles(game), game.state.moves]).to.eql([[1, 2, 3, 4, 0, 5, 7, 8, 6], 1]);
    await until(() => expect(offsetOf(game, 4)).to.eql([0, 0]));
  });

  it('stops a dragged tile at the gap, and takes a release outside the element', async () => {
    const game = await puzzle(GAP_ON_LEFT);
    const side = await pull(game, 1, 0, 3.5);
    await until(() => expect(offsetOf(game, 1)[1]).to.be.closeTo(side, 2));
    await mouseUp();
    expect(drawnTiles(game)).to.eql([0, 2, 3, 1, 4, 5, 7, 8, 6]);
  });

  for (const [name, way] of [
    ['a short drag', -0.15],
    ['a drag away from the gap', 0.8],
  ]) {
    it(`springs back after ${name}`, async () => {
      const game = await puzzle(GAP_ON_LEFT);
      await pull(game, 4, way);
      await mouseUp();
      await until(() => expect(offsetOf(game, 4)).to.eql([0, 0]));
      expect(heard()).to.eql([]);
    });
  }

  it('drags a whole line under reach="line"', async () => {
    const game = await puzzle(`${GAP_ON_LEFT} reach="line"`);
    const side = await pull(game, 5, -0.6);
    for (const tile of [4, 5])
      await until(() => expect(offsetOf(game, tile)[0]).to.be.closeTo(-0.6 * side, 2));
    await mouseUp();
    expect(game.state.moves).to.equal(2);
  });

  it('lets go of a dragged tile when a key changes the board', async () => {
    const game = await puzzle(GAP_ON_LEFT);
    await pull(game, 4, -0.6);
    await press('ArrowDown');
    await mouseUp();
    expect(details('move').map(({ tile }) => tile)).to.eql([1]);
    await until(() => expect(offsetOf(game, 4)).to.eql([0, 0]));
  });

  it('undoes, redoes and restarts by its buttons, which show when they have something to do', async () => {
    const game = await puzzle(GAP_ON_LEFT);
    const shown = () => controls(game).filter((name) => ['Restart', 'Undo', 'Redo'].includes(name));
    expect(shown()).to.eql([]);
    await click(cellOf(game, 4));
    await click(cellOf(game, 5));
    expect(shown()).to.eql(['Restart', 'Undo']);
    await use(game, 'Undo');
    expect([drawnTiles(game), shown()]).to.eql([
      [1, 2, 3, 4, 0, 5, 7, 8, 6],
      ['Restart', 'Undo', 'Redo'],
    ]);
    await use(game, 'Redo');
    expect(statsText(game)).to.include('Moves 2');
    await use(game, 'Restart');
    expect(drawnTiles(game)).to.eql([1, 2, 3, 0, 4, 5, 7, 8, 6]);
    expect(statsText(game)).to.equal('Moves 0 Time 0:00');
  });

  it('shows moves and time on a win, and plays again', async () => {
    const game = await puzzle(`board="${NEARLY_SOLVED}"`);
    expect(parts(game, 'home').map(textOf).join('')).to.equal('123456');
    await click(cellOf(game, 7));
    await click(cellOf(game, 8));
    expect(panelText(game)).to.match(/Solved! Moves 2 Time 0:\d\d/);
    expect(parts(game, 'home').length).to.equal(8);
    await use(game, 'Play again');
    expect([game.state.status, panelText(game), focused(game)]).to.eql(['ready', '', 'board']);
  });
});
