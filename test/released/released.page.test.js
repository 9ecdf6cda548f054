// Each JSON file here holds what a release itself stored and reported. record.js adds one.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { verify } from 'tileplay/engine';
import { heard, open, site } from '../support/page.js';
import { LOOKS } from './looks.js';
import { gameIn, nextDealOf, reportOf, settingsOf, TIME_ZONE, type, watchToEnd } from './visitor.js';

const isObject = (value) => typeof value === 'object' && value !== null;

/** Leaves out the fields that `old` lacks, at any depth. Lists keep their length. */
function withFieldsOf(old, value) {
  if (!isObject(old) || !isObject(value)) return value;
  if (Array.isArray(value)) return value.map((item, index) => withFieldsOf(old[index], item));
  return Object.fromEntries(Object.keys(old).map((key) => [key, withFieldsOf(old[key], value[key])]));
}

const assertStillHolds = (value, old) => assert.deepEqual(withFieldsOf(old, value), old);

/** The settings of a release, apart from those that are now left out where they have their defaults. */
function stillOffered({ markup, settings, resumed, storage }) {
  const isLeftOut = {
    // A game against the clock could be won with no input.
    'Untimed game': (value) => /goal="\d+ (second|minute)/.test(markup) && !value,
    // These two can do nothing there.
    'Tile colours': (value) => / (src|pictures)=|<img/.test(markup) && value === 'home',
    'Drop guard (ms)': (value) => !resumed.state.options.gravity && value === '120',
    // Its default has changed, and only a choice is kept.
    'Show landing place': (value) => !value && !/ghost/.test(markup + JSON.stringify(storage)),
  };
  return Object.fromEntries(Object.entries(settings).filter(([name, value]) => !isLeftOut[name]?.(value)));
}

/** The pace now shows only to a player who has opened the stopwatch. The pieces and the time that give it are checked. */
const withoutPace = (figures) =>
  Object.fromEntries(Object.entries(figures).filter(([label]) => label !== 'Pieces/s'));

const fixtures = readdirSync(import.meta.dirname).filter((file) => file.endsWith('.json'));
assert.notEqual(fixtures.length, 0);
const scenesOf = (file) => JSON.parse(readFileSync(join(import.meta.dirname, file), 'utf8'));

test('every export brings its game and records to an empty browser', async (t) => {
  const scenes = fixtures.flatMap((file) => Object.entries(scenesOf(file))).filter(([, old]) => old.exported);
  assert.notEqual(scenes.length, 0);
  const page = await open(t, '', { now: 1, timezoneId: TIME_ZONE });
  for (const [title, { markup, now, exported, resumed }] of scenes) {
    await page.clock.setSystemTime(now);
    await page.evaluate((markup) => {
      document.body.innerHTML = '';
      localStorage.clear();
      document.body.innerHTML = markup;
    }, markup);
    assert.equal(await gameIn(page).evaluate((game, text) => game.importSaved(text), exported), true, title);
    const { state, replay, records } = await reportOf(page);
    assertStillHolds(records, resumed.records);
    // A game that nobody had touched was not exported.
    if (resumed.state.status !== 'ready') assert.ok(exported.includes(`"${replay}"`), title);
    for (const name of ['date', 'picture', 'moves', 'locked'])
      assert.equal(state[name], resumed.state[name], title);
  }
});

for (const file of fixtures) {
  for (const [title, old] of Object.entries(scenesOf(file))) {
    test(`${file}: ${title}`, async (t) => {
      const page = await open(t, old.markup, {
        now: old.now,
        timezoneId: TIME_ZONE,
        storageState: { cookies: [], origins: [{ origin: site.origin, localStorage: old.storage }] },
      });
      assertStillHolds(await reportOf(page), old.resumed);
      assertStillHolds(await settingsOf(page), stillOffered(old));

      if (old.keys) {
        await gameIn(page).evaluate((game) => game.focus());
        await type(page, old.keys);
        assertStillHolds(await reportOf(page), old.ended);
      }
      const endings = [...(await heard(page, 'win')), ...(await heard(page, 'game-over'))];
      assert.equal(endings.length, old.keys ? 1 : 0, 'only a game that ends now announces its end');
      if (old.look)
        assertStillHolds(await LOOKS[old.look](page), isObject(old.seen) ? withoutPace(old.seen) : old.seen);
      assertStillHolds(await nextDealOf(page), old.nextDeal);

      for (const { replay, verdict, figures } of old.replays) {
        assertStillHolds(verify(replay), verdict);
        assertStillHolds(await watchToEnd(page, { replay, state: verdict.state }), withoutPace(figures));
      }
      assert.deepEqual(await heard(page, 'game-error'), []);
    });
  }
}
