import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { newFolder, openContest, PROMOTION } from './contests.js';
import { namesOn, solved, winAt } from './players.js';

describe('entries', () => {
  it('answers the same win with the same entry and code, and refuses another on its seed', async (t) => {
    const contest = await openContest(t);
    const options = await contest.deal();
    const win = await solved(options, { detours: 1 });
    const first = await contest.enter({ ...win, name: 'First' });
    const again = await contest.enter({ ...win, name: 'Again', replay: ` ${win.replay}\r\n` });
    assert.equal(first.code, 'SECRET-1');
    assert.equal(again.text, first.text);

    const { status, reason, text } = await contest.enter(await solved(options));
    assert.deepEqual([status, reason], [409, 'used-seed']);
    assert.doesNotMatch(text, /SECRET/);
    assert.deepEqual(namesOn((await contest.standings()).allTime), ['First']);
  });

  it('publishes nothing that would fetch a code', async (t) => {
    const contest = await openContest(t);
    await winAt(contest, 'Ada', { time: 500 });
    assert.deepEqual((await contest.standings()).allTime, [{ id: 1, name: 'Ada', figure: 14, elapsed: 500 }]);
  });

  it('lists ten, by moves, then time, then arrival', async (t) => {
    const contest = await openContest(t);
    for (const name of 'ABCDEFGHI') await winAt(contest, name, { detours: 1, time: 500 });
    await winAt(contest, 'Quicker', { detours: 1, time: 400 });
    await winAt(contest, 'Fewer', { time: 900 });
    const { today, allTime } = await contest.standings();
    assert.deepEqual(namesOn(allTime), ['Fewer', 'Quicker', ...'ABCDEFGH']);
    assert.deepEqual(today, allTime);
  });

  it("turns the day's board at midnight in the contest's time zone", async (t) => {
    t.mock.timers.enable({ apis: ['Date'], now: Date.parse('2031-04-09T23:59:59+12:00') });
    const contest = await openContest(t, { timeZone: 'Pacific/Auckland' });
    assert.equal((await winAt(contest, 'Late')).standings.day, '2031-04-09');
    t.mock.timers.tick(1000);
    const { day, today, allTime } = (await winAt(contest, 'Early')).standings;
    assert.deepEqual([day, namesOn(today), namesOn(allTime)], ['2031-04-10', ['Early'], ['Late', 'Early']]);
  });

  it('starts new boards for new rules, but not for another spelling of the same', async (t) => {
    const folder = newFolder();
    const withOptions = (changes) =>
      openContest(t, { options: { ...PROMOTION.options, ...changes } }, folder);
    await winAt(await withOptions(), 'Old');
    const { code, standings } = await winAt(await withOptions({ scramble: 4 }), 'New');
    assert.deepEqual([code, namesOn(standings.allTime)], ['SECRET-2', ['New']]);
    const respelt = await withOptions({ size: '3 × 3', limit: '40 moves, 1 minute' });
    assert.deepEqual(namesOn((await respelt.standings()).allTime), ['Old']);
  });
});

describe('codes', () => {
  it('gives each once and in order, and enters a win when none is left', async (t) => {
    const contest = await openContest(t, { list: 'ONE\nTWO\nONE\n' });
    const outcomes = [];
    for (const name of 'ABC') {
      const { code, standings } = await winAt(contest, name);
      outcomes.push([code, standings.reward, standings.today.length]);
    }
    assert.deepEqual(outcomes, [
      ['ONE', 'code', 1],
      ['TWO', 'gone', 2],
      [null, 'gone', 3],
    ]);
  });

  it('follows the list at each start, and never gives a code again', async (t) => {
    const folder = newFolder();
    const codeFrom = async (list) => (await winAt(await openContest(t, { list }, folder), 'Ada')).code;
    assert.equal(await codeFrom('ONE\nWITHDRAWN'), 'ONE');
    assert.equal(await codeFrom('TWO'), 'TWO');
    assert.equal(await codeFrom('ONE\nTWO\nTHREE'), 'THREE');
  });

  it("reads a spreadsheet's column", async (t) => {
    for (const list of [
      '\uFEFF007\r\n',
      '\n\n 007 \n',
      'Code\r007',
      '"Discount codes"\n"007"',
      'coupon_code\n007',
    ]) {
      assert.equal((await winAt(await openContest(t, { list }), 'Ada')).code, '007');
    }
  });

  it('refuses a line that is not one code, without printing it', async (t) => {
    const utf16 = Buffer.from('\uFEFFSECRET', 'utf16le');
    for (const [list, fault] of [
      ...['SECRET,10%', 'SECRET;10', 'SECRET\t10'].map((list) => [list, 'has no heading .*"codesColumn"']),
      ['Our SECRET list', 'is not one code.* a title'],
      [utf16, 'is not one code.* UTF-8'],
    ]) {
      await assert.rejects(openContest(t, { list }), ({ message }) => {
        assert.doesNotMatch(message, /SECRET/);
        return new RegExp(`^Line 1 of .*codes.txt ${fault}`).test(message);
      });
    }
  });
});

describe('names', () => {
  it('keeps a name as text, tidied', async (t) => {
    const contest = await openContest(t);
    for (const [given, kept = given] of [
      ['<b>Zoë</b> &amp; "co"'],
      ["'); DROP TABLE entries; --"],
      ['👩‍👩‍👧'.repeat(20)],
      ['می\u200Cخواهم'],
      ['x'.repeat(30)],
      ['  Zoe\u0308\u00A0\n Li ', 'Zoë Li'],
      ['\u202Eevil\0\uD800', 'evil'],
    ]) {
      assert.equal((await winAt(contest, given)).entry.name, kept);
    }
  });

  it('refuses one that is empty, invisible or long, and the win is not lost', async (t) => {
    const contest = await openContest(t);
    const win = await solved(await contest.deal());
    for (const name of [undefined, 7, ' ', '\u200B\u3164', 'x'.repeat(31), `x${'\u0301'.repeat(300)}`]) {
      const { status, error } = await contest.enter({ ...win, name });
      assert.deepEqual([status, error], [400, 'Give a name of 1 to 30 characters.']);
    }
    assert.equal((await contest.enter(win)).code, 'SECRET-1');
  });
});
