const BUTTONS = { left: 0, middle: 1, right: 2 };
const NARROWEST = 450;

// WebDriver names a key by a character, from a private range where the key has none of its own.
const KEYS = {
  Backspace: '\uE003',
  Tab: '\uE004',
  Enter: '\uE006',
  Shift: '\uE008',
  ShiftLeft: '\uE008',
  Control: '\uE009',
  ControlLeft: '\uE009',
  Alt: '\uE00A',
  AltLeft: '\uE00A',
  Escape: '\uE00C',
  Space: ' ',
  PageUp: '\uE00E',
  PageDown: '\uE00F',
  End: '\uE010',
  Home: '\uE011',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
  Delete: '\uE017',
  F1: '\uE031',
  Meta: '\uE03D',
  MetaLeft: '\uE03D',
  ShiftRight: '\uE050',
  ControlRight: '\uE051',
};

function character(key) {
  const value = KEYS[key] ?? /^(?:Key|Digit)(.)$/.exec(key)?.[1].toLowerCase() ?? key;
  if ([...value].length !== 1) throw new Error(`Add the key "${key}" to test/support/webdriver-page.js.`);
  return value;
}

/** The part of Puppeteer's `Page` that the tests use, over a WebDriver session. */
export function webDriverPage(send) {
  const perform = (type, actions, id = type) =>
    send('POST', '/actions', { actions: [{ id, type, actions }] });
  // WebKit remembers one held letter for each keyboard, so every key gets a keyboard of its own.
  const key = (name, ...types) =>
    perform(
      'key',
      types.map((type) => ({ type, value: character(name) })),
      character(name),
    );
  const evaluate = (run, ...args) =>
    send('POST', '/execute/sync', { script: `return (${run})(...arguments)`, args });
  const pressed = new Set();

  const keyboard = {
    down: (name) => key(name, 'keyDown'),
    up: (name) => key(name, 'keyUp'),
    press: (name) => key(name, 'keyDown', 'keyUp'),
    async type(text) {
      for (const letter of text) await keyboard.press(letter);
    },
  };

  const mouse = {
    move: (x, y) => perform('pointer', [{ type: 'pointerMove', x, y, duration: 0 }]),
    async down({ button = 'left' } = {}) {
      pressed.add(button);
      await perform('pointer', [{ type: 'pointerDown', button: BUTTONS[button] }]);
    },
    async up({ button = 'left' } = {}) {
      pressed.delete(button);
      await perform('pointer', [{ type: 'pointerUp', button: BUTTONS[button] }]);
    },
    async click(x, y, options) {
      await mouse.move(x, y);
      await mouse.down(options);
      await mouse.up(options);
    },
    async reset() {
      for (const button of pressed) await mouse.up({ button });
      await mouse.move(0, 0);
    },
  };

  async function setViewport({ width, height }) {
    if (width < NARROWEST) throw new Error(`WebKit's window can't be narrower than ${NARROWEST} pixels.`);
    const [frameWidth, frameHeight] = await evaluate(() => [
      outerWidth - innerWidth,
      outerHeight - innerHeight,
    ]);
    await send('POST', '/window/rect', { width: width + frameWidth, height: height + frameHeight });
    // The page learns its new size some time after the window has it.
    const deadline = Date.now() + 30_000;
    while (!(await evaluate((x, y) => innerWidth === x && innerHeight === y, width, height))) {
      if (Date.now() > deadline) throw new Error(`The page didn't become ${width} by ${height} pixels.`);
    }
  }

  return {
    keyboard,
    mouse,
    evaluate,
    setViewport,
    goto: (url) => send('POST', '/url', { url }),
    reload: () => send('POST', '/refresh', {}),
  };
}

/** Likewise for Puppeteer's `Browser`. WebDriver talks to one tab at a time: the one that is in front. */
export function webDriverBrowser(send) {
  const switchTo = (handle) => send('POST', '/window', { handle });
  return {
    async newPage() {
      const { handle } = await send('POST', '/window/new', { type: 'tab' });
      await switchTo(handle);
      return {
        ...webDriverPage(send),
        bringToFront: () => switchTo(handle),
        async close() {
          await switchTo(handle);
          const [first] = await send('DELETE', '/window');
          await switchTo(first);
        },
      };
    },
    close: () => send('DELETE', ''),
  };
}
