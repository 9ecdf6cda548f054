import { expect } from '@open-wc/testing';
import { all, control, controls, create, details, heard, mount } from '../support/elements.js';
import { NEARLY_SOLVED, part, parts, puzzle, settle, SHORT_GAME, shortGame } from '../support/elements.js';
import { started, TAGS, until, warnings, win } from '../support/elements.js';

const DEFAULT_CONTROLS = {
  'slide-puzzle': ['Size', 'New game', 'Hint', 'Sound', 'Settings'],
  'block-drop': ['Start', 'New game', 'Pause', 'Sound', 'Settings'],
};
const ATTRIBUTES = {
  'slide-puzzle': {
    size: '5',
    board: NEARLY_SOLVED,
    scramble: '3',
    alt: 'A',
    numbers: 'on',
    reach: 'line',
    arrows: 'gap',
  },
  'block-drop': {
    rules: 'modern',
    size: '6x8',
    level: '2',
    goal: '5 lines',
    board: '#.....',
    pieces: 'I',
    gravity: 'off',
    ghost: 'on',
    das: '1',
    arr: '2',
    autoplay: 'off',
  },
};
const SHARED = { seed: 'a', daily: 'on', sound: 'on', controls: 'none', persist: 'name', theme: 'dark' };

const isDark = (game) => Number(/\d+/.exec(getComputedStyle(part(game, 'frame')).backgroundColor)) < 128;

for (const tag of TAGS) {
  describe(`options that <${tag}> shares`, () => {
    it('gives each attribute a property, which holds what the host set and never reflects', async () => {
      const values = { ...SHARED, ...ATTRIBUTES[tag] };
      const byAttribute = await create(tag);
      for (const name in values) byAttribute.setAttribute(name, values[name]);
      const byProperty = await create(tag, '', values);
      expect(byProperty.state).to.eql(byAttribute.state);
      for (const name in values)
        expect([byAttribute[name], byProperty[name]]).to.eql([values[name], values[name]]);
      expect([byProperty.getAttributeNames(), warnings]).to.eql([[], []]);
    });

    it('deals the same game again for a seed, and a fresh one without', async () => {
      const game = await create(tag);
      const { seed } = game.state;
      game.newGame();
      expect(game.state.seed).not.to.equal(seed);
      game.seed = seed;
      const { state } = game;
      game.newGame();
      expect(game.state).to.eql(state).and.include({ seed });
    });

    it('trims and normalises a seed, keeps its case, and refuses one over 200 characters', async () => {
      const game = await create(tag);
      for (const [seed, meant] of [[' Cafe\u0301 ', 'Café'], [0, '0'], ['“A b”', 'A b'], ['x'.repeat(200)]]) {
        game.seed = seed;
        expect([game.state.seed, warnings]).to.eql([meant ?? seed, []]);
      }
      game.seed = 'x'.repeat(201);
      expect(game.state.seed).not.to.include('xxxxx');
      expect(warnings.join()).to.include('seed').and.include('200');
    });

    it('reads a switch as people type it', async () => {
      const game = await create(tag);
      for (const sound of ['', 'off', 'ON', 'false', ' true ', false, true, null, '“on”']) {
        game.sound = sound;
        await settle();
        const isOn = !['off', 'false', false, null].includes(sound);
        expect(control(game, 'Sound').getAttribute('aria-pressed'), `${sound}`).to.equal(`${isOn}`);
      }
      expect(warnings).to.eql([]);
    });

    for (const [name, value, allowed] of [
      ['daily', 'weekly', 'on or off'],
      ['sound', 'loud', 'on or off'],
      ['theme', 'pink', 'dark'],
      ['controls', '+jump', 'settings'],
    ]) {
      it(`says once what is wrong with ${name}="${value}", and uses the default`, async () => {
        const game = await create(tag, `${name}="${value}"`);
        game.setAttribute(name, value);
        game.messages = {};
        await settle();
        expect(warnings).to.have.length(1);
        expect(warnings[0]).to.include(name).and.include(value).and.include(allowed);
        expect(details('game-error').map(({ code }) => code)).to.eql(['option']);
        expect(controls(game)).to.have.members(DEFAULT_CONTROLS[tag]);
      });
    }

    it('shows the controls that are listed, none, or the default with changes', async () => {
      const game = await create(tag);
      const usual = DEFAULT_CONTROLS[tag];
      const always = usual.filter((name) => name === 'Start');
      for (const [value, names, stats] of [
        ['none', always, 0],
        ['New, SOUND', [...always, 'New game', 'Sound'], 0],
        [['stats', 'settings'], [...always, 'Settings'], 1],
        ['-sound, -stats', usual.filter((name) => name !== 'Sound'), 0],
        [null, usual, 1],
      ]) {
        game.controls = value;
        await settle();
        expect(controls(game), `${value}`).to.have.members(names);
        expect(parts(game, 'stats').length, `${value}`).to.equal(stats);
      }
      expect([heard(), warnings]).to.eql([[], []]);
    });

    it("follows the page's color-scheme unless theme says otherwise", async () => {
      const game = await create(tag);
      for (const [scheme, theme, expected] of [
        ['light', null, false],
        ['dark', 'auto', true],
        ['dark', 'Light', false],
        ['light', 'dark', true],
      ]) {
        game.parentNode.style.colorScheme = scheme;
        game.theme = theme;
        await until(() => expect(isDark(game), `${theme} on ${scheme}`).to.equal(expected));
      }
    });

    it('takes its colours and radius from the custom properties', async () => {
      const game = await shortGame(tag);
      const own = tag === 'slide-puzzle' ? ['tile', 'tile-text'] : [];
      const names = ['background', 'text', 'accent', 'accent-text', 'board', ...own];
      names.forEach((name, index) => game.style.setProperty(`--tileplay-${name}`, `rgb(1, 2, ${index})`));
      game.style.setProperty('--tileplay-radius', '3px');
      const styles = all(game, '[part]').map((node) => getComputedStyle(node));
      const colours = styles.flatMap(({ color, backgroundColor }) => [color, backgroundColor]);
      expect(names.filter((_, index) => !colours.includes(`rgb(1, 2, ${index})`))).to.eql([]);
      expect(getComputedStyle(part(game, 'frame')).borderTopLeftRadius).to.equal('3px');
    });

    it("lets the page's styles reach each part", async () => {
      const own = tag === 'slide-puzzle' ? ['tile', 'home'] : ['block'];
      const names = ['frame', 'board', 'stats', 'controls', 'button', 'panel', ...own];
      const rules = names.map((name) => `${tag}::part(${name}) { counter-reset: ${name} 7 }`);
      const game = await mount(`<${tag} ${SHORT_GAME[tag]}></${tag}><style>${rules.join('')}</style>`);
      await win(game);
      for (const name of names) expect(getComputedStyle(part(game, name)).counterReset, name).to.match(/ 7$/);
    });
  });
}

it('shows Solve only when asked', async () => {
  expect(controls(await puzzle('controls="+solve -hint"')))
    .to.include('Solve')
    .and.include('New game')
    .and.not.include('Hint');
});

it('colours each look of block by its own custom property', async () => {
  const game = await started('rules="modern" ghost="off" size="14x40"');
  const colours = [1, 2, 3, 4, 5, 6, 7].map((look) => {
    game.style.setProperty(`--tileplay-block-${look}`, `rgb(1, 2, ${look})`);
    game.act('drop');
    return `rgb(1, 2, ${look})`;
  });
  await settle();
  expect([
    ...new Set(parts(game, 'block').map((block) => getComputedStyle(block).backgroundColor)),
  ]).to.have.members(colours);
});
