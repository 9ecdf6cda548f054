// What a visitor does and sees. The recorder and the test share it, so that both builds are asked the same.

/** The page's clock stands, and moves this far after each key, so that a game is the same in every run. */
const THINKING_MS = 230;

export const TIME_ZONE = 'Asia/Tokyo';

export const gameIn = (page) => page.locator('slide-puzzle, block-drop');

export const click = (page, name) => page.getByRole('button', { name, exact: true }).first().click();

/** Presses keys, given with spaces between. `ArrowLeft:400` holds one down for 400 ms. */
export async function type(page, keys) {
  for (const [key, heldMs] of keys.split(' ').map((word) => word.split(':'))) {
    await page.keyboard.down(key);
    if (heldMs) await page.clock.runFor(Number(heldMs));
    await page.keyboard.up(key);
    await page.clock.runFor(THINKING_MS);
  }
}

export const reportOf = (page) =>
  gameIn(page).evaluate(({ state, records, replay }) => ({ state, records, replay }));

/** Opens each fold of the settings that is shut. A release may have none. */
export async function unfold(dialog) {
  await dialog.locator('label').first().waitFor();
  const shut = dialog.getByRole('button', { expanded: false });
  while (await shut.count()) await shut.first().click();
}

/** Opens the settings, and resolves to what each field shows, by its label. */
export async function settingsOf(page) {
  // A puzzle's result stands in place of its buttons.
  if (await page.getByRole('button', { name: 'Close', exact: true }).count()) await click(page, 'Close');
  const sound = await page.getByRole('button', { name: 'Sound', exact: true }).getAttribute('aria-pressed');
  await click(page, 'Settings');
  await unfold(page.getByRole('dialog'));
  const fields = await page.getByRole('dialog').evaluate((dialog) =>
    [...dialog.querySelectorAll('label')].map(({ control, textContent }) => {
      if (control.localName === 'button') return control.ariaLabel.split(': ');
      const name = textContent.replace(control.textContent, '').trim();
      return [name, control.type === 'checkbox' ? control.checked : control.value];
    }),
  );
  await click(page.getByRole('dialog'), 'Close');
  return { Sound: sound === 'true', ...Object.fromEntries(fields) };
}

/** Deals again, and resolves to the options that the game got. A fresh seed differs from run to run. */
export const nextDealOf = (page) =>
  gameIn(page).evaluate((game) => {
    game.newGame();
    const { seed, ...options } = game.state.options;
    return options;
  });

/** Watches a replay to its end, and resolves to the figures then shown, by their labels. */
export async function watchToEnd(page, { replay, state }) {
  if (!(await gameIn(page).evaluate((game, replay) => game.watch(replay), replay)))
    throw new Error(`watch() refused ${replay}`);
  await page.clock.runFor(state.elapsed + 3000);
  return figuresOf(page);
}

/** The figures beside the board, by their labels. */
export async function figuresOf(page) {
  const stats = page.locator('[part~=stats]');
  const labels = await stats.getByRole('term').allTextContents();
  const values = await stats.getByRole('definition').allTextContents();
  return Object.fromEntries(labels.map((label, index) => [label, values[index]]));
}

/** Connects a gamepad, whose buttons are `pad.buttons` in the page. */
export const plugGamepad = (page) =>
  gameIn(page).evaluate((game) => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    const gamepad = (window.pad = { index: 0, mapping: 'standard', connected: true, axes: [0, 0], buttons });
    navigator.getGamepads = () => [gamepad];
    game.focus();
    dispatchEvent(Object.assign(new Event('gamepadconnected'), { gamepad }));
  });

/** Changes attributes, as the host's script would. `null` removes one. */
export const setAttributes = (page, attributes) =>
  gameIn(page).evaluate(async (game, attributes) => {
    for (const [name, value] of Object.entries(attributes)) {
      if (value === null) game.removeAttribute(name);
      else game.setAttribute(name, value);
    }
    await game.updateComplete;
  }, attributes);
