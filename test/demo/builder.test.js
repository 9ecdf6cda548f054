import assert from 'node:assert/strict';
import { test } from 'node:test';
import { AWKWARD, button, choose, stateOf, useSite } from './support.js';

const site = useSite();

async function openBuilder() {
  const page = await site.open('builder.html');
  return { page, game: page.locator('#preview > *'), snippet: () => page.locator('#snippet').textContent() };
}

test('the preview and the snippet follow the choices', async () => {
  const { page, game, snippet } = await openBuilder();
  await choose(page, 'Numbers');
  await page.getByRole('slider', { name: 'Columns' }).press('ArrowRight');
  await choose(page, '20 moves');
  await choose(page, 'Hints and Solve');
  await choose(page, 'WordPress');
  await button(game, 'Solve').waitFor();
  const { size, scramble } = (await stateOf(game)).options;
  assert.deepEqual([size, scramble], ['5x4', 20]);
  assert.equal(await snippet(), '[slide-puzzle size="5x4" scramble="20" controls="+solve"]');

  await choose(page, 'Block drop');
  await choose(page, 'Endless');
  assert.equal(await snippet(), '[block-drop]');
  await page.getByRole('slider', { name: 'First level' }).press('End');
  assert.equal((await stateOf(game)).level, 20);
});

test('words and colours change without a new deal', async () => {
  const { page, game } = await openBuilder();
  const { seed } = await stateOf(game);
  await page.getByLabel('Win message').pressSequentially('Hi');
  await choose(page, 'Sky');
  await page.getByLabel('Text', { exact: true }).fill('#dddddd');
  await page.getByText('The text is hard to read').waitFor();
  assert.ok(await page.getByRole('radio', { name: 'My own' }).isChecked());
  assert.equal((await stateOf(game)).seed, seed);
});

for (const [name, option, value] of [
  ['Sliding puzzle', 'scramble', 12],
  ['Block drop', 'goal', '10 lines'],
]) {
  test(`${name}: a previewed win shows the message, and then gives way to the chosen game`, async () => {
    const { page, game } = await openBuilder();
    await choose(page, name);
    await button(page, 'Preview a win').click();
    await button(game, 'Play again').waitFor();
    await page.getByLabel('Win message').fill(AWKWARD);
    await game.getByText(AWKWARD, { exact: true }).waitFor();
    await button(game, 'Play again').click();
    assert.equal((await stateOf(game)).options[option], value);
  });
}

test('what would not work is named, and nothing is offered to copy', async () => {
  const { page, snippet } = await openBuilder();
  const refuses = async (message) => {
    await page.getByText(message).waitFor();
    assert.equal(await snippet(), '');
    assert.ok(await button(page, 'Copy the snippet').isDisabled());
  };
  for (const place of ['example.com/games', 'C:\\games']) {
    await page.getByLabel('Where the files are hosted').fill(place);
    await refuses('Give the files’ place as a web address');
  }
  await page.getByLabel('Where the files are hosted').fill('/games/tileplay.js');
  assert.match(await snippet(), /src="\/games\/slide-puzzle\.js"/);

  await choose(page, 'From this device');
  await choose(page, 'HTML');
  await refuses('A snippet can’t carry a picture from this device');

  await choose(page, 'Block drop');
  for (const amount of ['', '0', '2.5', 'ten']) {
    await page.getByLabel('Lines to clear').fill(amount);
    await refuses('Give the goal as a whole number of lines');
  }
  await page.getByLabel('Lines to clear').fill(' １,０００ ');
  assert.match(await snippet(), /goal="1000 lines"/);
});

test('a picture that can’t be read gets a message', async () => {
  const { page } = await openBuilder();
  await choose(page, 'From this device');
  await page
    .getByLabel('Picture file')
    .setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer: Buffer.from('text') });
  await page.getByText('can’t read that picture').waitFor();
  assert.ok(await button(page, 'Save the file').isDisabled());

  await choose(page, 'From the web');
  await page.getByLabel('Address of the picture').fill(`${site.url}missing.png`);
  await page.keyboard.press('Tab');
  await page.getByText('No picture loads from that address').waitFor();
  await button(page, 'Save the file').click();
  await page.getByText('can’t be copied from its site').waitFor();
});
