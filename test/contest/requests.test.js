import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { openContest } from './contests.js';
import { solved } from './players.js';

const SHOP = 'https://shop.example';

describe('requests', () => {
  it('says what is wrong with a request, and the win is not lost', async (t) => {
    const contest = await openContest(t);
    const win = await solved(await contest.deal());
    for (const body of ['{', '', 'null', '[]', '{"name":"Ada"}', '{"name":"Ada","seed":1,"replay":{}}']) {
      const { status, reason, error } = await contest.post('/wins', body);
      assert.match(`${status} ${reason}: ${error}`, /^400 request: .*JSON/i);
    }
    const padded = (bytes) => JSON.stringify({ ...win, name: 'Ada' }).padEnd(bytes);
    const { status, reason, error } = await contest.post('/wins', padded(100_001));
    assert.match(`${status} ${reason}: ${error}`, /^413 size: .* at most 100000 bytes/);
    assert.equal((await contest.post('/wins', padded(100_000))).code, 'SECRET-1');
  });

  it('limits the requests of each visitor for a minute, but not the files', async (t) => {
    t.mock.timers.enable({ apis: ['Date'] });
    const contest = await openContest(t, { requestsPerMinute: 3, origins: [SHOP] });
    const win = await solved(await contest.deal());
    await contest.deal();
    assert.equal((await contest.standings()).status, 200);

    const { status, reason, error, headers } = await contest.request('/contest', {
      headers: { origin: SHOP },
    });
    assert.deepEqual([status, reason, error], [429, 'rate', 'Too many requests. Wait 1 minute.']);
    assert.deepEqual([headers['retry-after'], headers['access-control-allow-origin']], ['60', SHOP]);
    assert.equal((await contest.enter(win)).status, 429);
    assert.equal((await contest.request('/')).status, 200);
    assert.equal((await contest.request('/contest', { remoteAddress: '127.0.0.2' })).status, 200);
    t.mock.timers.tick(60_001);
    assert.equal((await contest.enter(win)).code, 'SECRET-1');
  });

  it("believes X-Forwarded-For only from the site's own proxies", async (t) => {
    for (const [proxies, secondVisitor] of [
      [[], 429],
      [['127.0.0.1'], 200],
    ]) {
      const contest = await openContest(t, { requestsPerMinute: 1, proxies });
      const statusFor = async (visitor) =>
        (await contest.request('/contest', { headers: { 'x-forwarded-for': visitor } })).status;
      assert.deepEqual([await statusFor('192.0.2.1'), await statusFor('192.0.2.2')], [200, secondVisitor]);
      assert.equal(await statusFor('192.0.2.9, 192.0.2.1'), 429);
    }
  });

  it('serves only the origins that it is given, however they were typed', async (t) => {
    const contest = await openContest(t, { origins: [' HTTPS://Shop.example:443/sale/ '] });
    const dealFor = (origin) => contest.request('/games', { method: 'POST', headers: { origin } });
    const { status, headers } = await dealFor(SHOP);
    assert.deepEqual([status, headers['access-control-allow-origin']], [200, SHOP]);
    const page = await contest.request('/');
    assert.match(page.headers['content-security-policy'], /frame-ancestors 'self' https:\/\/shop\.example$/);
    for (const origin of ['https://shop.example.test', 'http://shop.example', 'http://localhost:1', 'null']) {
      const { status, reason, headers } = await dealFor(origin);
      assert.deepEqual([status, reason, headers['access-control-allow-origin']], [403, 'origin', undefined]);
    }
  });

  it('serves neither the codes, the configuration, the database nor its own code', async (t) => {
    const contest = await openContest(t);
    assert.equal((await contest.request('/page/main.js')).status, 200);
    for (const file of ['sample-codes.txt', 'contest.json', 'data/contest.db', 'server/app.js']) {
      for (const way of [
        '/',
        '/..%2f',
        '/page/..%2f',
        '/page/%2e%2e/%2e%2e/',
        '/tileplay/..%2fdemo/leaderboard/',
      ]) {
        const { status } = await contest.request(way + file);
        assert.ok([400, 403, 404].includes(status), `${way}${file} gave ${status}`);
      }
    }
  });
});
