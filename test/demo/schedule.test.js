// The builder's Daily, used by an editor who plans some days ahead.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { eventually } from '../support/eventually.js';
import { demo } from './sources.js';
import { button, previewOf, stateOf, useSite } from './support.js';

const site = useSite();
const designAt = (fields) =>
  demo.designOf(demo.fromAddress(new URLSearchParams({ job: 'daily', ...fields })));
const datesAt = (fields) => designAt(fields).pictures.map(({ date }) => date);

test('the pictures get their days from the first day, in every output', () => {
  const design = designAt({ 'first-day': '28 Feb 2032' });
  assert.deepEqual(demo.toHtml(design).match(/(?<=data-date=")[^"]*/g), [
    '2032-02-28',
    '2032-02-29',
    '2032-03-01',
  ]);
  assert.match(demo.toShortcode(design), / dates="2032-02-28,2032-02-29,2032-03-01"/);
  assert.match(demo.toIframe(design), /dates=2032-02-28%2C2032-02-29%2C2032-03-01/);
});

test('an address without a first day goes round its list, and so does a game that is not daily', () => {
  for (const fields of [{ size: '5' }, { 'first-day': '2031-04-09', daily: 'off' }])
    assert.deepEqual(datesAt(fields), [undefined, undefined, undefined]);
});

test('an address with {date} gets no day', () => {
  const pictures = JSON.stringify(['/{date}.jpg', '/a.jpg'].map((src) => ({ source: 'web', src })));
  assert.deepEqual(datesAt({ 'first-day': '2031-04-09', pictures }), [undefined, '2031-04-09']);
});

test('a row previews the board and caption that visitors get on its day', async () => {
  const builder = await site.open('builder.html#job=daily&seed=Our+paper&files=tileplay/');
  await builder.clock.setFixedTime('2031-04-10T12:00Z');
  await builder.getByLabel('First day').fill('2031-04-09');
  await builder.getByLabel('Caption 3').fill('Photo: our own');
  const preview = previewOf(builder);
  const seen = {};
  for (const [day, name] of [
    [9, 'aurora'],
    [10, 'harbour'],
    [11, 'pond'],
  ]) {
    await builder.getByRole('button', { name: new RegExp(`^Preview .* ${day} Apr 2031`) }).click();
    const picture = () => preview.locator('[part~=board]').evaluate(({ style }) => style.backgroundImage);
    await eventually(async () => assert.match(await picture(), new RegExp(name)));
    seen[day] = (await stateOf(preview)).tiles;
  }
  assert.match(await builder.locator('#previewed-day').textContent(), /11 Apr 2031 Photo: our own/);
  await button(builder, 'Preview a win').click();
  await preview.locator('.caption', { hasText: 'Photo: our own' }).waitFor();

  // Taking out a day that is past leaves the others where they are.
  const snippet = () => builder.locator('#snippet').textContent();
  await button(builder, 'Remove picture 1').click();
  await eventually(async () =>
    assert.deepEqual((await snippet()).match(/(?<=data-date=")[^"]*/g), ['2031-04-10', '2031-04-11']),
  );

  const [element] = /<slide-puzzle.*<\/slide-puzzle>/s.exec(await snippet());
  for (const day of [9, 10, 11]) {
    await builder.clock.setFixedTime(`2031-04-${String(day).padStart(2, '0')}T12:00Z`);
    await builder.locator('#preview').evaluate((box, html) => (box.innerHTML = html), element);
    assert.deepEqual((await stateOf(preview)).tiles, seen[day], `on the ${day}th`);
  }
});

async function openDaily(options) {
  const builder = await site.open('builder.html#job=daily&first-day=2031-04-09', options);
  await builder.clock.setFixedTime('2031-04-11T12:00Z');
  return builder;
}

const hasDays = (builder, ...days) =>
  eventually(async () =>
    assert.deepEqual(
      (await builder.locator('#snippet').textContent()).match(/(?<=data-date="2031-)[^"]*/g),
      days,
    ),
  );

test('removing any past day leaves today its picture', async () => {
  const builder = await openDaily();
  await button(builder, 'Remove picture 2').click();
  await hasDays(builder, '04-10', '04-11');
});

test('typing one part of the first day keeps the others', async () => {
  const builder = await openDaily({ locale: 'en-US' });
  await builder.getByLabel('First day').press('0');
  await builder.getByText('Without one, the days go round this list.').waitFor();
  await builder.keyboard.press('5');
  await hasDays(builder, '05-09', '05-10', '05-11');
  // On its way, the year is 0002.
  await builder.keyboard.press('Tab');
  await builder.keyboard.press('2');
  await builder.getByText('First put “First day” right.').waitFor();
  await builder.keyboard.type('031');
  await hasDays(builder, '05-09', '05-10', '05-11');
});

test('a later day’s caption has its {date}', async () => {
  const builder = await openDaily();
  await builder.getByLabel('First day').fill('2031-04-12');
  await builder.getByLabel('Caption 1').fill('Taken on {date}');
  await builder.getByRole('button', { name: /12 Apr 2031/ }).click();
  await previewOf(builder)
    .getByRole('grid', { name: /Taken on 2031-04-12/ })
    .waitFor();
  await builder.locator('#previewed-day', { hasText: 'Taken on 2031-04-12' }).waitFor();
});

test('on a phone the preview comes to the row, which is still there afterwards', async () => {
  const builder = await openDaily({ viewport: { width: 320, height: 640 } });
  const day = builder.getByRole('button', { name: /11 Apr 2031/ });
  const isOnScreen = async (locator) => {
    const { y, height } = await locator.boundingBox();
    return y >= 0 && y + height <= 640;
  };
  await day.click();
  await builder.locator('#previewed-day', { hasText: 'Koi' }).waitFor();
  assert.ok(await isOnScreen(previewOf(builder)));
  await button(builder, 'Hide the preview').click();
  assert.ok(await isOnScreen(day));
});
