import assert from 'node:assert/strict';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { configure, Database, newFolder, openContest, startServer } from './contests.js';
import { winAt } from './players.js';

/** The codes that a server would give, in their order. */
async function freeCodes(t, list, codesColumn) {
  const folder = newFolder();
  await openContest(t, { list, codesColumn, database: 'codes.db' }, folder);
  const database = new Database(join(folder, 'codes.db'));
  t.after(() => database.close());
  return database.prepare('SELECT code FROM codes ORDER BY rowid').pluck().all();
}

const CODES = ['AB12C', 'XY34Z'];
const under = (first) => [first, ...CODES].join('\r\n');

describe('a file of codes', () => {
  it('may have a usual heading, which nobody gets', async (t) => {
    for (const heading of [
      'Coupon',
      'Gutscheincode',
      'VOUCHERS',
      'Promo-Code',
      'Código',
      'Summer codes',
      '优惠码',
    ]) {
      assert.deepEqual(await freeCodes(t, under(heading)), CODES, heading);
    }
  });

  it('loses no first code that is like the others', async (t) => {
    for (const codes of [
      ['SUMMER_CODE', 'WINTER_CODE'],
      ['PROMO10', 'SAVE20'],
      ['SHOP-DJEADX', 'SHOP-Y49C3T'],
      ['CODE-ABCD', 'CODE-12CD'],
      ['xKfPq', 'a1B2c'],
      ['APPLE', 'BANANA'],
    ]) {
      assert.deepEqual(await freeCodes(t, codes.join('\n')), codes);
    }
  });

  it('never gives out a first line that is unlike the rest, whichever remedy the owner takes', async (t) => {
    for (const first of ['SKU', 'TOKEN', 'SUMMER_CODE', 'Kortingsbon', 'KUPON', 'ID', 'Column1', '쿠폰']) {
      const remedy = new RegExp(
        `Line 1 .* heading or a code\\..*"codesColumn": "${first}".*move it to the end`,
      );
      await assert.rejects(freeCodes(t, under(first)), remedy);
      for (const column of [first, 1])
        assert.deepEqual(await freeCodes(t, under(first), column), CODES, first);
    }
    assert.deepEqual(await freeCodes(t, [...CODES, 'SUMMER_CODE'].join('\n')), [...CODES, 'SUMMER_CODE']);
    await assert.rejects(freeCodes(t, 'SKU\nQWHZKD\nPLMXRT\nBNVCXA'), /It has "SKU"/);
  });

  it('is refused with the headings that it has, if none is known', async (t) => {
    for (const codes of [CODES, ['Apple', 'Pear']]) {
      const list = ['Name,Value', ...codes.map((code) => `${code},10`)].join('\n');
      await assert.rejects(freeCodes(t, list), /It has "Name", "Value"\./);
      for (const column of ['Name', 1]) assert.deepEqual(await freeCodes(t, list, column), codes);
    }
  });

  it('needs no remedy for a first line that a winner has had already', async (t) => {
    const folder = newFolder();
    assert.equal((await winAt(await openContest(t, { list: 'WELCOME' }, folder), 'Ada')).code, 'WELCOME');
    assert.equal(
      (await winAt(await openContest(t, { list: under('WELCOME') }, folder), 'Bo')).code,
      CODES[0],
    );
  });

  it('loses the rows that the shop marks as spent', async (t) => {
    for (const [heading, free, spent] of [
      ['Times Used', '0', '1'],
      ['times_used', '', '12'],
      ['Usage / Limit', '0 / 1', '1 / 1'],
      ['Redeemed at', '-', '2020-01-31'],
      ['Status', 'Active', 'Expired'],
      ['Status', '', 'USED'],
      ['isActive', 'TRUE', 'FALSE'],
      ['Status', 'Active.', 'Paused'],
      ['Expiry date', '2999-01-31', '2020-01-31T12:00:00Z'],
      ['Valid until', '31.01.2999', '31.01.2020'],
      ['Expires', 'never', '1/31/2020 12:00'],
      ['Expires', '31 Jan 2999', '31 Jan 2020'],
      ['Expires', '69000', '43861'],
    ]) {
      const list = `Code,${heading}\nOLD11,${spent}\nAB12C,${free}\nXY34Z,${free}`;
      assert.deepEqual(await freeCodes(t, list), CODES, heading);
    }
    assert.deepEqual(await freeCodes(t, 'Code,Usage limit,Uses,State\nAB12C,1,1,NY\nXY34Z,1,1,TX'), CODES);
    assert.deepEqual(await freeCodes(t, 'Code,Used\nOLD11,no\nAB12C,no\nCode,Used\nOLD11,yes'), ['AB12C']);
  });

  it('may have a title, or a note of its delimiter, above a sure heading', async (t) => {
    const table = 'Value;Code\r\n9,99;AB12C\r\n5,00;XY34Z';
    for (const top of [
      'sep=;',
      '\uFEFF"sep=;"',
      'Our export',
      'Codes, spring 2031',
      'Spring codes, 2031;\r\n;',
      'Tea "Time\n\nPage 1',
    ]) {
      for (const column of [undefined, 'Code'])
        assert.deepEqual(await freeCodes(t, `${top}\r\n${table}`, column), CODES, top);
    }
    assert.deepEqual(await freeCodes(t, `Spring sale\n${under('Coupon')}`), CODES);
  });

  it('is refused with both lines, where a title could pass for the heading', async (t) => {
    for (const [title, heading, row, column] of [
      ['Codes,spring', 'Name,Value', 'AB12C,10'],
      ['Codes,spring', 'Value,Code', '10,AB12C'],
      ['Codes,spring', 'Type,Code', 'Gift,AB12C'],
      ['Coupons;', 'NAME;VALUE', 'AB12C;10'],
      ['Spring codes', 'SKU', 'AB12C'],
      ['Spring codes', 'Kortingsbon', 'AB12C'],
      ['Our,export', 'Name,Value', 'AB12C,10', 1],
    ]) {
      const found = heading.split(/[,;]/).join('", "');
      await assert.rejects(
        freeCodes(t, [title, heading, row].join('\n'), column),
        new RegExp(`Lines 1 and 2 .* line 2 has "${found}"\\. If the first is a title, delete it`),
      );
    }
  });

  it('loses no first code below a sure heading', async (t) => {
    for (const [list, first, column] of [
      ['Code\nWELCOME\nAB12C', 'WELCOME'],
      ['Code,Type\nWELCOME,Coupon\nAB12C,Coupon', 'WELCOME'],
      ['Code\nWelcome\nAB12C', 'Welcome', 'Code'],
    ]) {
      assert.deepEqual(await freeCodes(t, list, column), [first, 'AB12C']);
    }
    assert.deepEqual(await freeCodes(t, 'Code\nfree-tea\nsave10'), ['free-tea', 'save10']);
  });

  it("may be a shop's table", async (t) => {
    for (const [list, column] of [
      [
        '\uFEFFId,Discount code,Note\r\n1,AB12C,"Tea, ""green""\r\nor black"\r\n2, "XY34Z" ,12" pot\r\n,,\r\n',
      ],
      ['Wert;Gutscheincode\n9,99;AB12C\n5,00;XY34Z\n1,00;'],
      ['Note\tCode\n\tAB12C\nA, b\t"XY34Z"\n'],
      ['Name,Country code\nAB12C,FR\nName,Country code\nXY34Z,DE', ' name '],
      ['10%,AB12C\n20%,XY34Z', 2],
    ]) {
      assert.deepEqual(await freeCodes(t, list, column), CODES, list);
    }
  });

  it('is refused, with no code in the message, where the column is in doubt', async (t) => {
    for (const [list, column, message] of [
      ['Name,Country code\nSECRET,FR', undefined, /Line 1 .*"codesColumn"/],
      ['Coupon,Code\nSECRET,SECRET2', undefined, /Line 1 .*"codesColumn"/],
      ['SECRET,10', 'Name', /no heading "Name"/],
      ['Name,Name\nSECRET,SECRET2', 'Name', /"Name" twice/],
      ['SECRET,10', 3, /no column 3/],
      ['Coupon\nSECRET', 1, /has the heading "Coupon"/],
      ['Note,Code\n\nTea, green,SECRET', undefined, /Line 3 .* number of columns/],
      ['Code\nSECRET 1', undefined, /Line 2 .* not one code/],
      ['Code\n"SECRET\nSECRET2', undefined, /misplaced quotation mark/],
      ['Code,Value\nSECRET,5\nTotal,5', undefined, /Line 3 .* a total/],
      ['Our export\nName,Value\nSECRET,5', undefined, /Line 1 .* a title/],
      ['Coupon,Redemption code\nSpring,SECRET', undefined, /both "Coupon" and "Redemption code"/],
      ['Code\nSECRET\n```', undefined, /Line 3 .* not one code/],
      ['Code\nSECRET\n#N/A', undefined, /Line 3 .*"#N\/A" in place of a code/],
      ['Code\n1.23457E+11\nSECRET', undefined, /Line 2 .* a spreadsheet has rounded/],
      ['SECRET1\nCoupon\nSECRET2', undefined, /Line 2 .* heading "Coupon" among the codes/],
      ['Codes,spring\nDate,2031-04-01\nName,Value\nSECRET,5', undefined, /Line 3 .* heading "Name" among/],
      ['SECRET', 0, /codesColumn/],
    ]) {
      await assert.rejects(freeCodes(t, list, column), (error) => {
        assert.match(error.message, message);
        return !error.message.includes('SECRET');
      });
    }
  });

  it('is counted at each start, without repeats and those that were given', async (t) => {
    const file = configure({ list: 'Coupon\nA1\nB2\nA1\nC3' });
    const server = await startServer(t, file);
    assert.match(server.greeting, /^Free codes: 3$/m);
    await winAt(server, 'Ada');
    assert.match((await startServer(t, file)).greeting, /^Free codes: 2$/m);
  });

  it('is reported at the start with what was left out', async (t) => {
    for (const [list, codesColumn, note] of [
      ['Code,Times Used\nA1,1\nB2,0\nC3,2', undefined, /^Spent codes, left out by "Times Used": 2$/m],
      ['Name,Value\nA1,5', 1, /^Line 1 .* is left out, because "Name" looks like a heading/m],
    ]) {
      const { greeting } = await startServer(t, configure({ list, codesColumn }));
      assert.match(greeting, /^Free codes: 1$/m);
      assert.match(greeting, note);
    }
  });
});
