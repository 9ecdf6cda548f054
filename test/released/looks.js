// Ways to see stored data that the game on show does not reveal. A recording names one, and holds what it gave.
import { click, figuresOf, gameIn, plugGamepad, reportOf, setAttributes, type, unfold } from './visitor.js';

const namesOf = (buttons) => buttons.evaluateAll((all) => all.map((button) => button.ariaLabel));

export const LOOKS = {
  async todaysGame(page) {
    await setAttributes(page, { date: null });
    return reportOf(page);
  },

  async archiveDays(page) {
    await click(page, 'Your result');
    const days = [await reportOf(page)];
    for (const date of ['2031-04-01', '2031-04-02', '2031-04-03']) {
      await setAttributes(page, { date });
      days.push(await reportOf(page));
    }
    return { days };
  },

  practiceLabel: (page) => page.getByText('Practice').filter({ visible: true }).first().textContent(),

  async helpedDeal(page) {
    await setAttributes(page, { seed: 'helped' });
    const { seed, assisted } = (await reportOf(page)).state;
    return { seed, assisted };
  },

  async attempts(page) {
    await click(page, 'Records');
    const bars = page.getByRole('button', { name: /^Replay: / });
    await bars.first().waitFor();
    const names = await namesOf(bars);
    await bars.first().click();
    return { names, lengthOfOldest: await page.getByRole('slider').getAttribute('max') };
  },

  async gamepadButtons(page) {
    await plugGamepad(page);
    await click(page, 'Settings');
    await page.getByText('Gamepad').waitFor();
    await unfold(page.getByRole('dialog'));
    const buttons = page.getByRole('group', { name: 'Gamepad' }).getByRole('button', { name: ':' });
    await buttons.first().waitFor();
    const names = await namesOf(buttons);
    await click(page.getByRole('dialog'), 'Close');
    return Object.fromEntries(names.map((name) => name.split(': ')));
  },

  async standingInRace(page) {
    await gameIn(page).evaluate((game) => [game.newGame(), game.focus()]);
    await type(page, 'Enter:1000 Space');
    await page.getByRole('term').getByText('vs. best').waitFor();
    return figuresOf(page);
  },
};
