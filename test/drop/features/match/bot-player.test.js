import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate as nextTask } from 'node:timers/promises';
import { verify } from 'tileplay/engine';
import { Rival } from '../../../../dist/esm/games/drop/features/match/bot/rival.js';
import { FeatureSet } from '../../../../dist/esm/features/feature-set.js';
import { Flow } from '../../../../dist/esm/games/drop/element/flow.js';
import { MATCH } from '../../../../dist/esm/games/drop/features/match/index.js';
import { BotPlayer } from '../../../../dist/esm/games/drop/features/match/bot-player.js';
import { BLOCK_DROP, Browser } from '../../../session/support.js';

class MatchWithoutView extends BotPlayer {
  constructor({ session }) {
    super(session);
  }
}

/** Opens a tab with a match. The bot loads while `network.isUp`. */
async function openMatch(isUp = true) {
  const browser = new Browser();
  const tab = browser.open({}, BLOCK_DROP);
  const network = { isUp, requests: 0 };
  const host = { addController() {}, requestUpdate() {}, focus() {}, scrollIntoView() {} };
  const load = async (chunk) => (network.requests++, network.isUp ? chunk : undefined);
  const context = { host, session: tab };
  const features = new FeatureSet(load);
  features.add({ ...MATCH, source: async () => MatchWithoutView }, context);
  tab.screen.changes.listen(() => features.follow());
  const flow = new Flow(context, {}, {}, features);
  tab.newGame('player');
  assert.equal(network.requests, 0, 'a game without an opponent loads no bot');
  tab.set({ opponent: 5, size: '10x20', seed: 'a' });
  await nextTask();
  return { browser, tab, network, flow };
}

test('the bot thinks and acts only while the match is being played', async (t) => {
  const think = t.mock.method(Rival.prototype, 'think');
  const { browser, tab } = await openMatch();
  const activityIn = async (ms) => {
    const before = [think.mock.callCount(), tab.game.opponent.locked];
    await browser.wait(ms);
    return [think.mock.callCount() > before[0], tab.game.opponent.locked - before[1]];
  };
  assert.deepEqual(await activityIn(2000), [false, 0]);
  tab.start('player');
  assert.deepEqual(await activityIn(2250), [true, 4]);
  tab.pause('player');
  assert.deepEqual(await activityIn(2000), [false, 0]);
  tab.resume('player');
  assert.deepEqual(await activityIn(2000), [true, 4]);
  assert.deepEqual(verify(tab.game.replay).state, tab.game.state);
});

test('a new deal gets a new bot, and a game without an opponent none', async () => {
  const { browser, tab, network } = await openMatch();
  const lockedAfter = async (changes) => {
    tab.set(changes);
    tab.start('player');
    await browser.wait(2500);
    return tab.game.opponent?.locked;
  };
  assert.equal(await lockedAfter({ opponent: 4 }), 3);
  const left = tab.game;
  const { replay } = left;
  assert.equal(await lockedAfter({ opponent: 1 }), 1);
  assert.equal(await lockedAfter({ opponent: undefined }), undefined);
  assert.deepEqual([left.replay, network.requests], [replay, 1]);
});

test('a match whose bot can’t load does not start, and starting tries again', async () => {
  const { browser, tab, network, flow } = await openMatch(false);
  flow.start();
  await nextTask();
  assert.deepEqual([tab.status, network.requests], ['ready', 2]);
  network.isUp = true;
  flow.start();
  await nextTask();
  await browser.wait(1250);
  assert.deepEqual([tab.status, tab.game.opponent.locked], ['playing', 2]);
});

test('a match that waits for its bot stays ready if the player looks away', async () => {
  const { tab, network, flow } = await openMatch(false);
  network.isUp = true;
  flow.start();
  tab.interrupt();
  await nextTask();
  assert.equal(tab.status, 'ready');
});
