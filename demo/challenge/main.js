import { setAttributes } from '../shared/attributes.js';
import { drawing } from '../shared/drawings.js';
import { linkTo, offerLinks } from '../shared/links.js';
import { readLink } from './link.js';
import { aimOf, compare, describe, figuresOf } from './results.js';

const KINDS = {
  beat: { title: 'Beat my game', other: 'watch', invitation: 'Watch how it went' },
  watch: { title: 'Watch my game', other: 'beat', invitation: 'Try to beat it' },
};

const [heading, summary, figures, stage, outcome, links, other] = [
  'h1',
  '#summary',
  '#figures',
  '.stage',
  '#outcome',
  '.links',
  '#other',
].map((selector) => document.querySelector(selector));

function figure([label, value]) {
  const group = document.createElement('div');
  group.append(
    Object.assign(document.createElement('dt'), { textContent: label }),
    Object.assign(document.createElement('dd'), { textContent: value }),
  );
  return group;
}

function present({ kind, replay, picture, game, state }) {
  const element = document.createElement(game);
  const { piece, ...options } = state.options;
  setAttributes(element, Object.entries({ ...options, ...drawing(picture) }));
  for (const type of ['win', 'game-over']) {
    element.addEventListener(type, ({ detail }) => (outcome.textContent = compare(detail.state, state)));
  }
  element.addEventListener('start', () => outcome.replaceChildren());
  offerLinks(element, links);
  stage.append(element);

  summary.textContent = kind === 'beat' ? `${describe(state)} ${aimOf(state)}` : describe(state);
  figures.append(...figuresOf(state).map(figure));
  other.href = linkTo(KINDS[kind].other, replay, picture);
  other.textContent = KINDS[kind].invitation;
  other.hidden = Boolean(piece);
  if (kind === 'watch') element.watch(replay);
}

function open() {
  const link = readLink(location.hash);
  for (const box of [figures, stage, outcome]) box.replaceChildren();
  links.hidden = true;
  heading.textContent = link.problem ? 'This link doesn’t work' : KINDS[link.kind].title;
  document.title = `${heading.textContent} · tileplay`;
  if (!link.problem) return present(link);
  summary.textContent = link.problem;
  other.hidden = true;
}

customElements.whenDefined('block-drop').then(() => {
  open();
  addEventListener('hashchange', open);
});
