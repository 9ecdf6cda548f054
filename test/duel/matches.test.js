import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { DropGame } from 'tileplay/engine';
import { agreeOn, comesTo, pair, visit } from './players.js';
import { lineTo, startDuel, startRedis } from './servers.js';

async function twoProcesses(t, env) {
  const redis = await startRedis(t);
  const start = () => startDuel(t, { ...env, REDIS_URL: redis.url });
  return [...(await Promise.all([start(), start()])), redis];
}

async function oneProcess(t, env) {
  const server = await startDuel(t, env);
  return [server, server];
}

// Most of the time goes in waiting for timeouts, so the tests wait together.
describe('matches', { concurrency: true }, () => {
  for (const [name, start] of Object.entries({ 'one process': oneProcess, 'two processes': twoProcesses })) {
    it(`in ${name}`, async (t) => {
      const [first, second] = await start(t);

      await t.test(
        'both get one deal, each other’s boards and attacks, and one winner a round',
        async (t) => {
          const [host, guest] = await pair(t, 'drop', first, second);
          const { seed } = host.view.round;
          assert.equal(guest.view.round.seed, seed);
          const { well, piece } = new DropGame({ size: '10x20', opponent: 'remote' }).state;
          for (const page of [host, guest]) page.connection.board({ well, piece, extra: '<b>' });
          host.player.attack(4);
          guest.player.attack(2);
          await comesTo(() => [host.game.received, guest.game.received], [[2], [4]]);
          await comesTo(() => [...host.boards, ...guest.boards], Array(2).fill({ well, piece }));

          for (let round = 1; round <= 10; round++) {
            await comesTo(() => [host, guest].map(({ view }) => view.round.number), [round, round]);
            for (const page of round % 2 ? [host, guest] : [guest, host]) page.finishAt(5000);
            await comesTo(
              () => [host, guest].map(({ view }) => view.round.verdict.hasWon).sort(),
              [false, true],
            );
            const { own, rival } = host.view.tally;
            assert.deepEqual([own + rival, guest.view.tally], [round, { own: rival, rival: own }]);
            host.player.isReady = true;
            await comesTo(() => [guest.view.rival, guest.view.round.number], ['ready', round]);
            guest.player.isReady = true;
          }
          assert.notEqual(host.view.round.seed, seed);
        },
      );

      await t.test('a third visitor and a wrong link are told so, and the game goes on', async (t) => {
        const [host, guest] = await pair(t, 'slide', first, second);
        const { code } = host.view;
        assert.match(code, /^[0-9a-f]{32}$/);
        const others = [first, second].flatMap((at) => [
          visit(t, at, { code }),
          visit(t, at, { code: code.slice(1) }),
        ]);
        await comesTo(
          () => others.map(({ refusal }) => refusal.reason),
          ['taken', 'unknown', 'taken', 'unknown'],
        );
        assert.ok(others.every(({ view }) => !view));
        host.game.progress.elapsed = 9000;
        guest.finishAt(8000);
        await agreeOn(guest, host);
      });

      await t.test('a player who loads the page again keeps the seat, and loses the round', async (t) => {
        const [host, guest] = await pair(t, 'drop', first, second);
        const again = visit(t, first, guest.hello.room, guest.hello.player);
        await agreeOn(host, again, 'reloaded');
        await comesTo(() => guest.refusal.reason, 'replaced');
      });

      await t.test('a connection that goes silent loses no attack and no game', async (t) => {
        const line = await lineTo(t, second);
        const [host, guest] = await pair(t, 'drop', first, line);
        line.silence();
        for (const rows of [1, 2, 3]) host.player.attack(rows);
        for (const rows of [4, 4]) guest.player.attack(rows);
        await comesTo(() => guest.losses > 0, true);
        assert.deepEqual([host.game.received, guest.game.received], [[], []]);
        line.mend(first);
        await comesTo(() => host.game.received, [4, 4]);
        await comesTo(() => guest.game.received, [1, 2, 3]);
        guest.game.progress.elapsed = 9000;
        host.finishAt(8000);
        await agreeOn(guest, host);
      });
    });
  }

  it('a player who is gone too long loses, and both are told why', async (t) => {
    const [first, second] = await twoProcesses(t, { GRACE_SECONDS: '5' });
    const line = await lineTo(t, second);
    const [host, guest] = await pair(t, 'slide', first, line);
    line.cut();
    await comesTo(() => [host.view.rival, host.view.round.verdict], ['away', undefined]);
    await comesTo(() => host.view.round.verdict, { hasWon: true, cause: 'gone' });
    line.mend();
    await agreeOn(host, guest, 'gone');
  });

  it('a player whose room went with its process is told that the game is not there', async (t) => {
    const [first, second] = await twoProcesses(t, { GRACE_SECONDS: '5' });
    const [, guest] = await pair(t, 'drop', first, second);
    await first.stop();
    await comesTo(() => guest.refusal.reason, 'unknown');
    await pair(t, 'drop', second);
  });

  it('a match goes on while a process that holds neither player is frozen', async (t) => {
    const [first, second, redis] = await twoProcesses(t);
    const third = await startDuel(t, { REDIS_URL: redis.url });
    third.child.kill('SIGSTOP');
    const [host, guest] = await pair(t, 'drop', first, second);
    // Its refusal waits for the same timeout as the guest's admission.
    const late = visit(t, second, { code: host.view.code });
    await comesTo(() => late.refusal.reason, 'taken');
    host.player.attack(3);
    await comesTo(() => guest.game.received, [3]);
    assert.deepEqual([guest.losses, host.view.rival], [0, 'here']);
  });

  it('a match outlasts a restart of Redis', async (t) => {
    const [first, second, redis] = await twoProcesses(t, { GRACE_SECONDS: '60' });
    const [host, guest] = await pair(t, 'drop', first, second);
    await redis.stop();
    host.player.attack(1);
    guest.player.attack(2);
    await comesTo(() => guest.losses > 0, true);
    await startRedis(t, redis.port);
    await comesTo(() => [host.game.received, guest.game.received], [[2], [1]]).catch((error) => {
      throw new Error(first.output() + second.output(), { cause: error });
    });
  });
});
