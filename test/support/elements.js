// Plays the elements as a visitor meets them: by roles, labels and parts, with real keys and a real mouse.
/* global afterEach, beforeEach */
import { aTimeout, fixtureCleanup, fixtureSync } from '@open-wc/testing';
import { sendKeys, sendMouse } from '@web/test-runner-commands';

const EVENTS =
  'start move win status-change before-new-game game-error piece-locked lines-cleared level-up game-over';
const PATIENCE_MS = 20_000;

/** Won by Left, Left. */
export const NEARLY_SOLVED = '1 2 3/4 5 6/0 7 8';

/** For each element, options under which `begin()` and `finish()` win. */
export const SHORT_GAME = {
  'slide-puzzle': `board="${NEARLY_SOLVED}" controls="+new"`,
  'block-drop': 'size="6x8" board="....##" pieces="I" goal="1 line" gravity="off" das="1000"',
};
export const TAGS = Object.keys(SHORT_GAME);

/** What the page has heard in this test, and what the console has. */
export const events = [];
export const warnings = [];
for (const type of EVENTS.split(' ')) document.addEventListener(type, (event) => events.push(event));
console.warn = (message) => warnings.push(message);

/** The types of the events since the last call. */
export const heard = () => events.splice(0).map(({ type }) => type);
export const details = (type) => events.filter((event) => event.type === type).map(({ detail }) => detail);

/** Lets the elements draw and send what they have. */
export const settle = () => aTimeout(0);

/** Resolves to the first truthy result of `check`, which may also be a chai assertion. */
export async function until(check, patience = PATIENCE_MS) {
  for (const deadline = performance.now() + patience; ; await aTimeout(10)) {
    try {
      const result = check();
      if (result) return result;
      throw new Error(`Never came true: ${check}`);
    } catch (error) {
      if (performance.now() > deadline) throw error;
    }
  }
}

/** Adds markup to the page, after a button for the focus to go to, and resolves to its first element. */
export async function mount(markup, properties) {
  const element = fixtureSync(`<div><button>Before</button>${markup}</div>`).children[1];
  Object.assign(element, properties);
  await settle();
  return element;
}
export const create = (tag, attributes = '', properties) =>
  mount(`<${tag} ${attributes}></${tag}>`, properties);
export const puzzle = (attributes, properties) => create('slide-puzzle', attributes, properties);
export const blockDrop = (attributes, properties) => create('block-drop', attributes, properties);
export const shortGame = (tag, attributes = '') => create(tag, `${attributes} ${SHORT_GAME[tag]}`);

/** A block drop in play. Unless `attributes` say otherwise, nothing falls and a slow key press doesn't repeat. */
export async function started(attributes = '', properties) {
  const game = await blockDrop(`${attributes} gravity="off" das="1000"`, properties);
  game.start();
  await settle();
  events.length = 0;
  return game;
}

/** Takes a game out of the page, as closing the tab would, and forgets its events. */
export async function leave(game) {
  game.remove();
  await settle();
  events.length = 0;
}

/** Makes the first move of a short game. */
export function begin(game) {
  game.start?.();
  return game.act?.('left') ?? game.slide('left');
}

/** Makes the move that is left after `begin()`. */
export const finish = (game) => game.act?.('drop') ?? game.slide('left');

export function win(game) {
  begin(game);
  finish(game);
  return settle();
}

export const isShown = (node) => node.getClientRects().length > 0 && !node.closest('[inert]');
export const all = (game, selector) => [...game.shadowRoot.querySelectorAll(selector)].filter(isShown);
export const parts = (game, name) => all(game, `[part~=${name}]`);
export const part = (game, name) => parts(game, name)[0];

/** The text that can be seen in a node, without what only screen readers get. */
export function textOf(node) {
  if (node instanceof Text) return node.data;
  if (!(node instanceof Element) || getComputedStyle(node).display === 'none') return '';
  if (node.offsetWidth === 1) return '';
  return [...node.childNodes].map(textOf).join(' ').replace(/\s+/g, ' ').trim();
}

export const nameOf = (node) => node.getAttribute('aria-label') ?? textOf(node.labels?.[0] ?? node);
export const controls = (game) => all(game, 'button,select,input').map(nameOf);
export const control = (game, name) => all(game, 'button,select,input').find((node) => nameOf(node) === name);
export const panelText = (game) => textOf(part(game, 'panel'));
export const statsText = (game) => textOf(part(game, 'stats'));
export const alertText = (game) => textOf(all(game, '[role=alert]')[0]);
export const spoken = (game) => game.shadowRoot.querySelector('[role=status]').textContent.trim();

/** `board`, the name of the focused control, or nothing if the focus is elsewhere. */
export function focused(game) {
  const node = game.shadowRoot.activeElement;
  return node ? (node.part.contains('board') ? 'board' : nameOf(node)) : undefined;
}

/** The puzzle's cells, and the numbers that they give a screen reader, with 0 for the gap. */
export const cells = (game) => all(game, '[role=gridcell]');
export const drawnTiles = (game) => cells(game).map((cell) => Number(cell.textContent) || 0);
export const cellOf = (game, tile) => cells(game)[drawnTiles(game).indexOf(tile)];

const heldKeys = new Set();
let isMouseDown = false;

export async function press(...keys) {
  for (const key of keys) await sendKeys({ press: key });
}

export function pressOn(node, ...keys) {
  node.focus();
  return press(...keys);
}

export const keyDown = (key) => heldKeys.add(key) && sendKeys({ down: key });
export const keyUp = (key) => heldKeys.delete(key) && sendKeys({ up: key });

export async function pressWith(modifier, ...keys) {
  await keyDown(modifier);
  await press(...keys);
  await keyUp(modifier);
}

/** For keys that a driver can't send: another layout's, the system's repeats, or one at an exact moment. */
export function fakeKey(game, type, init) {
  const event = new KeyboardEvent(type, { bubbles: true, composed: true, cancelable: true, ...init });
  part(game, 'board').dispatchEvent(event);
  return event;
}

export function centreOf(node) {
  const { x, y, width, height } = node.getBoundingClientRect();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}

/** Resolves to a point where the mouse meets the node, once that has come to rest and nothing covers it. */
async function aimAt(node) {
  const root = node.getRootNode();
  const inner = node.assignedSlot ?? node;
  for (const animation of inner.getRootNode().getAnimations()) {
    // Rows that fold away move what is beside them.
    if (animation.effect.target.contains(inner) || animation.animationName === 'fold') animation.finish();
  }
  node.scrollIntoView({ block: 'nearest' });
  await until(() => node.contains(root.elementFromPoint(...centreOf(node))));
  return centreOf(node);
}

export const click = async (node) => sendMouse({ type: 'click', position: await aimAt(node) });
export const mouseTo = (position) => sendMouse({ type: 'move', position: position.map(Math.round) });

export async function mouseDown(node) {
  await mouseTo(await aimAt(node));
  isMouseDown = true;
  await sendMouse({ type: 'down' });
}

export function mouseUp() {
  isMouseDown = false;
  return sendMouse({ type: 'up' });
}

/** Waits for the control of that name, which may be in a part that has yet to load. */
export const find = (game, name) =>
  until(() => control(game, name)).catch(() => {
    throw new Error(`No "${name}" among: ${controls(game).join(', ')}`);
  });

/** Clicks controls by name. */
export async function use(game, ...names) {
  for (const name of names) await click(await find(game, name));
}

/** The puzzle's result stands in place of its row of buttons. */
export async function showButtons(game) {
  if (game.localName === 'slide-puzzle') await use(game, 'Close');
}

const restorers = [];

/** Replaces a property until the test ends. */
export function stub(object, name, descriptor) {
  const original = Object.getOwnPropertyDescriptor(object, name);
  Object.defineProperty(object, name, { configurable: true, ...descriptor });
  restorers.unshift(() => (original ? Object.defineProperty(object, name, original) : delete object[name]));
}

beforeEach(() => {
  events.length = warnings.length = 0;
});

afterEach(async () => {
  for (const key of heldKeys) await keyUp(key);
  if (isMouseDown) await mouseUp();
  for (const restore of restorers.splice(0)) restore();
  // An element saves its game as it leaves the page.
  fixtureCleanup();
  await settle();
  localStorage.clear();
  scrollTo(0, 0);
});
