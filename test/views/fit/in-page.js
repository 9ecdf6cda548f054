// Runs in the page: puts a game in a box, takes it through its states, and lists what does not fit.
import { solve } from '/tileplay/esm/solver.js';

const frame = () => new Promise(requestAnimationFrame);
const DIRECTIONS = { U: 'up', D: 'down', L: 'left', R: 'right' };

async function until(isDone) {
  for (const end = Date.now() + 30_000; !isDone(); await frame()) {
    if (Date.now() > end) throw new Error(`Never: ${isDone}`);
  }
}

/** Resolves to the game, once its picture and chunks are there. */
export async function mount(box, markup) {
  localStorage.clear();
  // Removing the element would leave the full screen too, but later, and cancel the next request.
  if (document.fullscreenElement) await document.exitFullscreen();
  const place = document.querySelector('#place');
  place.innerHTML = box;
  const iframe = place.querySelector('iframe');
  if (iframe) await new Promise((loaded) => (iframe.onload = loaded));
  const parent = (iframe?.contentDocument ?? place).querySelector('i').parentNode;
  parent.querySelector('i').outerHTML = markup;
  const game = parent.querySelector('slide-puzzle, block-drop');
  place.querySelector('dialog')?.showModal();
  if (!place.querySelector('.limit')) await game.requestFullscreen();
  await game.updateComplete;
  const has = (selector) => game.shadowRoot.querySelector(selector);
  if (game.matches('slide-puzzle[src], :has([slot=picture])')) await until(() => has('.pictured'));
  await until(() => !has('.busy, .pending'));
  // A pop-up's room is measured in the frame after it is shown.
  for (let count = 0; count < (place.querySelector('dialog') ? 3 : 1); count++) await frame();
  return game;
}

const press = (game, name) => game.shadowRoot.querySelector(`[aria-label="${name}"]`).click();

/** Each leads on from the one before. A step that gives `false` does not apply to the game. */
const STEPS = {
  'slide-puzzle': {
    start() {},
    async play(game) {
      game.start();
      if (!game.slide('left')) game.slide('right');
      if (game.hints === 'teach') await game.hint();
    },
    settings: (game) => press(game, 'Settings'),
    pause: (game) => (press(game, 'Close'), game.pause()),
    async win(game) {
      game.resume();
      const { columns, rows, tiles } = game.state;
      for (const letter of (await solve(`${columns}x${rows}:${tiles}`)).path) game.slide(DIRECTIONS[letter]);
      await until(() => game.state.status === 'won');
    },
    loss(game) {
      if (!game.limit) return false;
      game.newGame();
      game.start();
      const there = game.slide('left') ? ['right', 'left'] : ['left', 'right'];
      while (game.state.status !== 'over') there.forEach((direction) => game.slide(direction));
    },
  },
  'block-drop': {
    start() {},
    play: (game) => (game.start(), until(() => game.state.status === 'playing')),
    settings: (game) => press(game, 'Settings'),
    pause: (game) => press(game, 'Close'),
    async win(game) {
      if (!game.goal) return false;
      game.resume();
      game.act('drop');
      await until(() => game.state.status === 'won');
    },
    async loss(game) {
      game.newGame();
      game.start();
      await until(() => game.state.status === 'playing');
      game.act('left');
      await until(() => {
        while (game.act('drop'));
        return game.state.status === 'over';
      });
    },
  },
};

/** Yields the name of each state once the game has come to rest in it. */
export async function* statesOf(game) {
  for (const [state, step] of Object.entries(STEPS[game.localName])) {
    if ((await step(game)) === false) continue;
    await game.updateComplete;
    await until(() => !game.shadowRoot.querySelector('.busy'));
    for (const animation of game.shadowRoot.getAnimations()) {
      if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
    }
    if (state === 'start') game.scrollIntoView({ block: 'nearest' });
    yield state;
  }
}

const nameOf = (node) => (node.getAttribute('aria-label') ?? node.textContent).trim().slice(0, 30);
const isInside = (inner, outer) =>
  Math.min(
    inner.left - outer.left,
    inner.top - outer.top,
    outer.right - inner.right,
    outer.bottom - inner.bottom,
  ) > -1;
const isShown = (node) =>
  node.getClientRects().length > 0 &&
  getComputedStyle(node).visibility === 'visible' &&
  !node.closest('[inert]');

/** Whether a finger finds the node at the top, the middle and the bottom of a box. */
function isHit(node, { left, width, top, height }) {
  return [0.2, 0.5, 0.8].every((down) =>
    node.contains(node.getRootNode().elementFromPoint(left + width / 2, top + height * down)),
  );
}

/** Each line of text that is shown, with its box. */
function linesIn(root) {
  const walker = root.ownerDocument.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const lines = [];
  while (walker.nextNode()) {
    const { data, parentElement: parent } = walker.currentNode;
    if (!data.trim() || !parent || !isShown(parent) || parent.closest('[part~=board], .spoken')) continue;
    const range = root.ownerDocument.createRange();
    range.selectNode(walker.currentNode);
    for (const box of range.getClientRects()) if (box.width > 1) lines.push({ parent, box });
  }
  return lines;
}

/** Whether the middle of a line has not been cut off or scrolled away by what is around it. */
function isUncut({ parent, box }) {
  const middle = box.top + box.height / 2;
  for (let node = parent; node; node = node.assignedSlot ?? node.parentElement) {
    const { top, bottom } = node.getBoundingClientRect();
    if (getComputedStyle(node).overflowY !== 'visible' && (middle < top || middle > bottom)) return false;
  }
  return true;
}

const crosses = (a, b) =>
  Math.min(a.right - b.left, b.right - a.left) > 1 &&
  Math.abs(a.top + a.bottom - b.top - b.bottom) < Math.max(a.height, b.height);

/** What the host put in the slots that a state has to show. */
const SLOTS = { start: ['start'], win: ['win', 'actions'], loss: ['game-over', 'actions'] };

export function faultsOf(game, state) {
  const root = game.shadowRoot;
  const page = game.ownerDocument;
  const all = (selector) => [...root.querySelectorAll(selector)].filter(isShown);
  const own = game.getBoundingClientRect();
  const faults = [];

  const { clientWidth, clientHeight } = page.documentElement;
  if (!isInside(own, { left: 0, top: 0, right: clientWidth, bottom: clientHeight }))
    faults.push('leaves the window');
  const limit = game.closest('.limit');
  if (limit && !isInside(own, limit.getBoundingClientRect())) faults.push('leaves its box');
  if (limit && limit.scrollHeight > limit.clientHeight + 1) faults.push('makes its box scroll');
  for (const node of all('[part~=frame], [part~=board], [part~=panel], [part~=stats], [part~=controls] *')) {
    if (!isInside(node.getBoundingClientRect(), own)) faults.push(`"${nameOf(node)}" leaves the game`);
  }

  const needed =
    state === 'settings'
      ? all('[role=dialog] [aria-label=Close]')
      : all('[part~=primary], [part~=controls] button, [part~=pad] button');
  if (state === 'play') needed.push(root.querySelector('[part~=board]'));
  const hasPanel = state === 'win' || state === 'loss' || state === 'pause';
  if (hasPanel && !all('[part~=panel] [part~=primary]').length) faults.push('has no main button');
  for (const node of needed) {
    if (!isHit(node, node.getBoundingClientRect())) faults.push(`"${nameOf(node)}" can't be pressed`);
  }

  // A gallery keeps the host's message for its last picture.
  const slots = game.querySelector('[slot=picture]') ? [] : (SLOTS[state] ?? []);
  for (const message of slots.flatMap((name) => [...game.querySelectorAll(`[slot=${name}]`)])) {
    const lines = linesIn(message);
    if (!lines.length || !lines.every(({ box }) => isHit(message, box)))
      faults.push(`"${nameOf(message)}" is hidden`);
  }

  // A panel hides what is behind it, so only lines on one layer can clash.
  const lines = [...linesIn(root), ...linesIn(game)].filter(isUncut);
  const layerOf = ({ parent }) => (parent.closest('[slot]')?.assignedSlot ?? parent).closest('[part~=panel]');
  lines.forEach((line, index) => {
    const other = lines
      .slice(index + 1)
      .find((each) => crosses(line.box, each.box) && layerOf(line) === layerOf(each));
    if (other) faults.push(`"${nameOf(line.parent)}" lies over "${nameOf(other.parent)}"`);
  });
  return faults;
}

/** Resolves to the faults of a game in a box, in all its states. */
export async function check(box, name, markup) {
  const game = await mount(box, markup);
  const { width, height } = game.getBoundingClientRect();
  const faults = [];
  for await (const state of statesOf(game)) {
    const found = faultsOf(game, state);
    const now = game.getBoundingClientRect();
    if (Math.abs(now.width - width) + Math.abs(now.height - height) > 0.5) found.push('changed its size');
    faults.push(...found.map((fault) => `${name}, ${state}: ${fault}`));
  }
  if (document.fullscreenElement) await document.exitFullscreen();
  return faults;
}
