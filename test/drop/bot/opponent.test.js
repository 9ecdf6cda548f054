import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate as nextTask } from 'node:timers/promises';
import { verify } from 'tileplay/engine';
import { Rival } from '../../../dist/esm/games/drop/bot/rival/rival.js';
import { Opponent } from '../../../dist/esm/games/drop/session/opponent.js';
import { BLOCK_DROP, Browser } from '../../session/support.js';

/** Opens a tab with a match. The bot loads while `network.isUp`. */
async function openMatch(isUp = true) {
  const browser = new Browser();
  const tab = browser.open({}, BLOCK_DROP);
  const network = { isUp, requests: 0 };
  new Opponent(tab, async () => (network.requests++, network.isUp ? { Rival } : undefined));
  tab.newGame();
  assert.equal(network.requests, 0, 'a game without an opponent loads no bot');
  tab.set({ opponent: 5, size: '10x20', seed: 'a' });
  await nextTask();
  return { browser, tab, network };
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
  tab.play('ready');
  assert.deepEqual(await activityIn(2250), [true, 4]);
  tab.pause();
  assert.deepEqual(await activityIn(2000), [false, 0]);
  tab.play('paused');
  assert.deepEqual(await activityIn(2000), [true, 4]);
  assert.deepEqual(verify(tab.game.replay).state, tab.game.state);
});

test('a new deal gets a new bot, and a game without an opponent none', async () => {
  const { browser, tab, network } = await openMatch();
  const lockedAfter = async (changes) => {
    tab.set(changes);
    tab.play('ready');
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

test('a match whose bot can’t load pauses, and resuming tries again', async () => {
  const { browser, tab, network } = await openMatch(false);
  tab.play('ready');
  await nextTask();
  assert.deepEqual([tab.status, network.requests], ['paused', 2]);
  network.isUp = true;
  tab.play('paused');
  await nextTask();
  await browser.wait(1250);
  assert.deepEqual([tab.status, tab.game.opponent.locked], ['playing', 2]);
});
