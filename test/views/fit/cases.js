// The boxes, screens and games that the tests of fit cross.
import { readFileSync } from 'node:fs';

const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8');

/** The game takes the place of the `<i>`. `.limit` is the box that it must stay in. */
export const BOXES = {
  flow: '<main class="limit" style="padding: 90vh 8px"><i></i></main>',
  dialog: '<dialog class="limit"><i></i></dialog>',
  padded: '<dialog class="limit" style="width: min(92vw, 520px); padding: 12px"><i></i></dialog>',
  flex: '<div class="limit" style="display: flex; height: min(90vh, 420px)"><i></i><b style="flex: 0 0 40px"></b></div>',
  grid: '<div class="limit" style="display: grid; grid-template: min(90vh, 420px) / 1fr 40px"><div><i></i></div></div>',
  iframe:
    '<iframe class="limit" src="/frame.html" style="width: 96%; height: min(90vh, 420px); border: 0"></iframe>',
  fullscreen: '<div><i></i></div>',
};

export const PHONES = ['320x568', '390x664', '568x320', '802x293'];
export const MONITORS = ['1280x720', '1920x1080'];

/** The first game under a heading of the recipes. */
function recipe(heading) {
  const section = read('docs/site-owners/recipes.md').split(`## ${heading}\n`)[1];
  return /<(slide-puzzle|block-drop)\b.*?<\/\1>/s.exec(section)[0].replace(/ persist="/, '$&fit-');
}

/** A short way to a win, which leaves the layout as it is. */
const shortened = (puzzle) => puzzle.replace(/<slide-puzzle(?![^>]* scramble)/, '$& scramble="6"');

export const GAMES = {
  puzzle: shortened('<slide-puzzle></slide-puzzle>'),
  picture: shortened('<slide-puzzle src="/pictures/harbour.jpg" alt="A harbour"></slide-puzzle>'),
  promotion: recipe("A shop's promotion"),
  daily: shortened(recipe("A newspaper's daily").replace('/daily/{date}', '/pictures/pond')),
  words: shortened(recipe("A teacher's word puzzle")),
  quiz: shortened(recipe('A quiz')),
  gallery: shortened(recipe("A museum's gallery")),
  coach: shortened('<slide-puzzle hints="teach"></slide-puzzle>'),
  drop: '<block-drop></block-drop>',
  brand: recipe("A brand's block drop").replace(
    'goal="10 lines"',
    'goal="1 line" board="##....##" pieces="I"',
  ),
  match: '<block-drop opponent="1" goal="1 line" size="10x20" board="###....###" pieces="I"></block-drop>',
  friend: '<block-drop opponent="friend" countdown="0"></block-drop>',
};

const DRAWINGS = { garden: 'aurora', town: 'voyage' };

/** What the site has to serve beside the built files. */
export const PAGES = {
  '/fit.js': read('test/views/fit/in-page.js'),
  '/frame.html':
    '<!doctype html><style>html, body, body > * { width: 100%; height: 100%; margin: 0 }</style>' +
    '<script src="/tileplay/tileplay.js"></script><i></i>',
  ...Object.fromEntries(
    [
      ...Object.values(GAMES)
        .join()
        .matchAll(/\/pictures\/(\w+)\.\w+/g),
    ].map(([path, name]) => [
      path,
      {
        body: read(`demo/pictures/${DRAWINGS[name] ?? name}.svg`),
        headers: { 'Content-Type': 'image/svg+xml' },
      },
    ]),
  ),
};

export const BODY = '<style>body { margin: 0; font-family: sans-serif }</style><div id="place"></div>';
