import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { escapeScript } from '../../demo/builder/escape.js';
import { folderOf, toHtml, toIframe, toShortcode } from '../../demo/builder/snippets.js';

const NAMED = { amp: '&', lt: '<', gt: '>', quot: '"' };
const decode = (text) =>
  text.replace(/&(#?)(\w+);/g, (_all, hash, name) => (hash ? String.fromCharCode(name) : NAMED[name]));

const pieces = fc.constantFrom(...'[]"\'<>&\\#%+= é', '</script>', '&amp;', '[/slide-puzzle]', '$&');
const anyText = fc.string({ unit: pieces }).map((text) => `a${text}z`);

test('any text comes back whole from each output', () => {
  const property = fc.property(anyText, anyText, (alt, win) => {
    const choices = { game: 'slide-puzzle', alt, win };
    const html = /<slide-puzzle alt="([^"<>]*)">\s*<p slot="win">([^<>]*)<\/p>\s*<\/slide-puzzle>$/;
    const shortcode = /^\[slide-puzzle alt="([^"'<>[\]\\]*)"\]([^"'<>[\]\\]*)\[\/slide-puzzle\]$/;
    const query = new URLSearchParams(decode(/\?([^"<>#]*)"/.exec(toIframe(choices))[1]));
    assert.deepEqual(html.exec(toHtml(choices)).slice(1).map(decode), [alt, win]);
    assert.deepEqual(shortcode.exec(toShortcode(choices)).slice(1).map(decode), [alt, win]);
    assert.deepEqual([query.get('alt'), query.get('win')], [alt, win]);
  });
  fc.assert(property, { seed: 1 });
});

test('only the game’s own options and hex colours are written', () => {
  const choices = {
    game: 'block-drop',
    src: 'a.png',
    onclick: 'x',
    level: 3,
    seed: ' ',
    accent: '#0aF',
    text: 'red;top:0',
  };
  assert.equal(toShortcode(choices), '[block-drop level="3" accent="#0aF"]');
  assert.match(toHtml(choices), /<block-drop level="3" style="--tileplay-accent: #0aF"><\/block-drop>$/);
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
