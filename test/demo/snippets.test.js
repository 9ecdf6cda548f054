import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { demo, toHtml, toIframe, toShortcode } from './sources.js';

const { designOf, escapeScript, folderOf, fromAddress, JOBS, optionsOf, toAddress } = demo;

const FRAMED = { format: 'iframe', files: 'https://example.com/' };
const NAMED = { amp: '&', lt: '<', gt: '>', quot: '"' };
const decode = (text) =>
  text.replace(/&(#?)(\w+);/g, (_all, hash, name) => (hash ? String.fromCodePoint(name) : NAMED[name]));

const pieces = fc.constantFrom(...'[]"\'<>&\\#%+=*_` é你🧩\n', '</script>', '&amp;', '[/slide-puzzle]', '$&');
const anyText = fc.string({ unit: pieces }).map((text) => `a${text}z`);

test('any text comes back whole from each output', () => {
  const property = fc.property(anyText, anyText, (alt, win) => {
    const choices = { game: 'slide-puzzle', src: '/a', alt, win };
    const html =
      /<slide-puzzle src="\/a" alt="([^"<>]*)">\s*<span slot="win">([^<>]*)<\/span>\s*<\/slide-puzzle>$/;
    const shortcode = /^\[slide-puzzle src="\/a" alt="([^"'<>[\]\\]*)"\]([^"'<>[\]\\]*)\[\/slide-puzzle\]$/;
    const query = new URLSearchParams(decode(/\?([^"<>#]*)"/.exec(toIframe(choices))[1]));
    assert.deepEqual(html.exec(toHtml(choices)).slice(1).map(decode), [alt, win]);
    assert.deepEqual(shortcode.exec(toShortcode(choices)).slice(1).map(decode), [alt, win]);
    assert.match(toHtml(choices) + toIframe(choices), /^[ -~\n]*$/);
    assert.deepEqual([query.get('alt'), query.get('win')], [alt, win]);
  });
  fc.assert(property, { seed: 1 });
});

test('only the game’s own options and hex colours are written', () => {
  const address =
    'job=blocks&goal=&src=a.png&onclick=x&level=3&seed=+&accent=%2300aaFF&text=red;top:0&theme=auto';
  const design = designOf(fromAddress(new URLSearchParams(address)));
  assert.equal(demo.toShortcode(design), '[block-drop level="3" accent="#00aaFF"]');
  assert.match(
    demo.toHtml(design),
    /<block-drop level="3" style="--tileplay-accent: #00aaFF"><\/block-drop>$/,
  );
});

test('block drop’s pictures are written as two attributes, and its start text as text', () => {
  const pictures = JSON.stringify([
    { source: 'web', src: '/a b.png', use: 'artwork' },
    { source: 'web', src: '/well.png', use: 'backdrop' },
    { source: 'drawing', src: 'pictures/pear.svg', use: 'artwork' },
    { source: 'web', src: '/a-puzzle.png' },
  ]);
  const design = designOf(
    fromAddress(new URLSearchParams({ job: 'blocks', goal: '', start: '<b>', pictures })),
  );
  const attributes = 'artwork="/a%20b.png /tileplay/pictures/pear.svg" backdrop="/well.png"';
  assert.equal(decode(demo.toShortcode(design)), `[block-drop ${attributes} start="<b>"]`);
  assert.ok(
    demo
      .toHtml(design)
      .endsWith(`<block-drop ${attributes}>\n  <span slot="start">&lt;b&gt;</span>\n</block-drop>`),
  );
});

test('a friend is offered as an opponent, and a remote player is not', () => {
  const { choices } = optionsOf('block-drop').find(({ name }) => name === 'opponent');
  assert.deepEqual(
    choices.map(({ value }) => value),
    ['', '1', '2', '3', '4', '5', 'friend'],
  );
});

test('each job shows only options that its game has', () => {
  for (const { game, fields } of Object.values(JOBS)) {
    const attributes = optionsOf(game).map(({ attribute }) => attribute);
    assert.deepEqual(
      fields.filter((name) => !attributes.includes(name)),
      [],
    );
  }
});

test('an address holds what differs from the job’s start, and gives it back', () => {
  const start = fromAddress(new URLSearchParams('job=promotion'));
  assert.equal(String(toAddress(start)), 'job=promotion');
  const property = fc.property(anyText, anyText, (win, alt) => {
    const values = { ...start.values, limit: '', win };
    const choices = {
      ...start,
      format: 'file',
      files: win,
      values,
      pictures: [{ source: 'web', src: win, alt }],
    };
    assert.deepEqual(fromAddress(new URLSearchParams(String(toAddress(choices)))), choices);
  });
  fc.assert(property, { seed: 1 });
});

test('a damaged address gives the plain start', () => {
  const plain = fromAddress(new URLSearchParams());
  for (const address of ['job=toString', 'format=pdf', 'pictures=[{"src', 'pictures=5', 'pictures=[null]']) {
    assert.deepEqual(fromAddress(new URLSearchParams(address)), plain);
  }
});

test('what would not work as previewed is named at its field', () => {
  const web = (src, alt = '') => ({ source: 'web', src, alt });
  for (const [choices, field, message] of [
    [{ files: 'example.com/games' }, 'files', /Give a web address/],
    [{ files: 'C:\\games' }, 'files', /Give a web address/],
    [{ files: 'games/', format: 'shortcode' }, 'files', /Give a web address/],
    ...['0 lines', '2.5 lines', 'ten'].map((goal) => [
      { job: 'blocks', goal },
      'goal',
      /^Use a whole number/,
    ]),
    [{ job: 'brand', limit: '19 pieces' }, 'limit', /goal is 10 lines.* at most 9/],
    [{ job: 'match', opponent: 'remote' }, 'opponent', /script of your own/],
    [{ job: 'friend', format: 'scorm' }, 'opponent', /one learner/],
    [
      { job: 'brand', pictures: Array(8).fill({ ...web('/a.png'), use: 'artwork' }) },
      'pictures',
      /at most 7/,
    ],
    [{ job: 'brand', pictures: [{ ...web('javascript:x'), use: 'backdrop' }] }, 'pictures', /full address/],
    [{ job: 'words', size: '3' }, 'labels', /15/],
    [{ job: 'daily', 'time-zone': 'Mars/Olympus' }, 'time-zone', /Europe|America|Asia/],
    [{ job: 'daily', date: '2999-01-01' }, 'date', /not come yet/],
    [{ job: 'promotion', link: 'javascript:alert(1)' }, 'link', /full address/],
    [{ job: 'promotion', link: '/shop', ...FRAMED }, 'link', /full address/],
    [{ job: 'promotion', 'link-text': '' }, 'link-text', /Give the link a text/],
    [{ format: 'iframe' }, 'files', /full address/],
    [{ job: 'gallery', pictures: [] }, 'pictures', /Add a picture/],
    [{ 'pass-mark': '120', format: 'scorm' }, 'pass-mark', /from 1 to 100/],
    [{ job: 'blocks', goal: '', format: 'scorm' }, 'goal', /can be won/],
    [{ job: 'daily', format: 'inline', pictures: [web('/{date}.png')] }, 'pictures', /“No hosting” can’t/],
    [{ ...FRAMED, pictures: [web('/a.png')] }, 'pictures', /full address/],
    [{ pictures: [web('/{date}.png')] }, 'pictures', /Only a daily game/],
    [
      { job: 'daily', format: 'file', pictures: [web('https://example.com/{date}.png')] },
      'pictures',
      /“One file” can’t/,
    ],
    [
      { job: 'gallery', format: 'shortcode', pictures: [web('/a', 'a|b'), web('/b')] },
      'pictures',
      /the sign \|/,
    ],
  ]) {
    const address = new URLSearchParams({ ...choices, pictures: JSON.stringify(choices.pictures) ?? '' });
    const problems = demo.problemsOf(fromAddress(address), new Map());
    assert.deepEqual([...problems.keys()], [field], String(address));
    assert.match(problems.get(field), message);
  }
});

test('a value whose field is hidden is neither a problem nor handed out', () => {
  for (const [address, hidden] of [
    ['board=1 2 3/4 5 6/7 0 8&scramble=many&size=huge', /scramble|size/],
    ['theme=blue', /theme/],
    ['job=promotion&cover=off', /start/],
    ['format=scorm&share-url=mailto:a&persist=mine', /mailto|mine/],
    ['job=gallery&format=scorm&level=2', /level/],
  ]) {
    const choices = fromAddress(new URLSearchParams(address));
    assert.deepEqual([...demo.problemsOf(choices, new Map())], []);
    assert.doesNotMatch(demo.toShortcode(designOf(choices)), hidden);
  }
});

test('block drop keeps its starting level in a course', () => {
  assert.equal(
    designOf(fromAddress(new URLSearchParams('job=blocks&format=scorm&level=2'))).values.level,
    '2',
  );
});

test('each new game that saves has a name of its own, and an address keeps it', () => {
  const read = (address) => fromAddress(new URLSearchParams(address));
  for (const job of ['daily', 'gallery']) {
    const [first, second] = [read({ job }), read({ job })];
    assert.notEqual(first.values.persist, second.values.persist);
    assert.equal(read(toAddress(first)).values.persist, first.values.persist);
    assert.equal(read({ job, size: '5' }).values.persist, job, 'an address of the first release');
  }
});

test('the folder is found however its address is typed', () => {
  for (const typed of [
    '',
    '/tileplay',
    ' /tileplay/ ',
    '/tileplay/tileplay.js?v=2',
    '/tileplay/embed.html',
  ]) {
    assert.equal(folderOf(typed), '/tileplay/');
  }
  assert.equal(folderOf('https://example.com'), 'https://example.com/');
});

test('inlined code can’t end its script tag, and means the same', () => {
  const escaped = escapeScript('["</SCRIPT>", /<!--/.test("<!--")]');
  assert.doesNotMatch(escaped, /<\/script|<!--/i);
  assert.deepEqual(new Function(`return ${escaped}`)(), ['</SCRIPT>', true]);
});
