// Plays block drop as thumbs do: at places on the screen, with no help from a locator that scrolls.
import assert from 'node:assert/strict';

/** What is left for a page on common phones, once the browser has its bars. */
export const SIDEWAYS = ['568x320', '802x293', '844x340', '863x360', '915x412'];
export const UPRIGHT = ['320x454', '360x640', '412x780'];

const ACTIONS = {
  Down: 'down',
  Left: 'left',
  Right: 'right',
  Turn: 'cw',
  'Turn back': 'ccw',
  'Half turn': 'flip',
  Hold: 'hold',
  Drop: 'drop',
};

export function viewportOf(size) {
  const [width, height] = size.split('x').map(Number);
  return { width, height };
}

/** The boxes of the well, the opponent's well and the buttons by name, as the screen has them now. */
export const measure = (game) =>
  game.evaluate(async (element) => {
    const root = element.shadowRoot;
    await element.updateComplete;
    for (const animation of root.getAnimations()) animation.finish();
    const boxOf = (node) => node?.getBoundingClientRect().toJSON();
    const named = (selector) =>
      Object.fromEntries(
        [...root.querySelectorAll(selector)].map((node) => [node.ariaLabel ?? node.textContent, boxOf(node)]),
      );
    return {
      well: boxOf(root.querySelector('[part~=board]')),
      others: named('[role=img], [part~=stats]'),
      pad: named('[part~=pad] button'),
      controls: named('[part~=controls] button'),
      panel: named('[part~=panel] button'),
    };
  });

export const tapOn = (page, { x, y, width, height }) => page.touchscreen.tap(x + width / 2, y + height / 2);

const overlap = (a, b) =>
  Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 0.5;

/** Starts a ready game, and taps the centre of every button that play needs. Resolves to the layout in play. */
export async function playByThumbs(game, label) {
  const page = game.page();
  const screen = page.viewportSize();
  await game.getByRole('button', { name: 'Start', exact: true }).scrollIntoViewIfNeeded();
  await game.evaluate((element) => {
    element.taken = [];
    element.addEventListener('move', (element.note ??= ({ detail }) => element.taken.push(detail.action)));
  });
  const reaches = (status) =>
    page.waitForFunction(([element, status]) => element.state.status === status, [handle, status]);
  const handle = await game.elementHandle();
  await tapOn(page, (await measure(game)).panel.Start);
  await reaches('playing');

  const layout = await measure(game);
  const { well, others, pad, controls } = layout;
  const boxes = Object.entries({ well, ...others, ...controls }).concat(Object.entries(pad));
  for (const [name, box] of boxes) {
    const margin = Math.min(box.left, box.top, screen.width - box.right, screen.height - box.bottom);
    assert.ok(margin > -0.5, `${label}: ${name} is off screen`);
    const covered = boxes.find(([, other]) => other !== box && overlap(box, other));
    assert.equal(covered, undefined, `${label}: ${name} overlaps ${covered?.[0]}`);
  }

  const names = Object.keys(ACTIONS).filter((name) => pad[name]);
  assert.ok(names.length >= 6);
  for (const name of names) {
    assert.ok(Math.min(pad[name].width, pad[name].height) >= 43.9, `${label}: ${name} is small`);
    await tapOn(page, pad[name]);
  }
  await tapOn(page, controls.Pause);
  await reaches('paused');
  const taken = await game.evaluate((element) => element.taken);
  assert.deepEqual(
    taken,
    names.map((name) => ACTIONS[name]),
    label,
  );

  await tapOn(page, controls.Sound);
  await game.getByRole('button', { name: 'Sound', pressed: true }).waitFor();
  await tapOn(page, controls.Sound);
  await tapOn(page, controls.Settings);
  await game.getByRole('button', { name: 'Close' }).tap();
  await tapOn(page, (await measure(game)).controls['New game']);
  await reaches('ready');
  return layout;
}

export function assertThumbsFlank({ well, pad }, label) {
  assert.ok(
    pad.Left.right <= well.left && pad.Drop.left >= well.right,
    `${label}: the buttons are not beside`,
  );
}
