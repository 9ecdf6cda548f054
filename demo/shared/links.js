import { copy } from './copy.js';

const LABELS = { beat: 'Beat my game', watch: 'Watch my game' };

const create = (tag, properties, ...children) => {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
};

/** The replay goes in the fragment, which no server sees and none cuts short. */
function linkRow(kind, replay, status) {
  const label = LABELS[kind];
  const link = create('a', { href: `challenge.html#${kind}=${replay}` }, label);
  const button = create('button', { type: 'button', ariaLabel: `Copy link: ${label}` }, 'Copy link');
  button.addEventListener('click', async () => {
    status.textContent = (await copy(link.href))
      ? `“${label}” is copied. Send it to a friend.`
      : 'This browser won’t let the page copy. Right-click or hold the link to copy it.';
  });
  return create('p', { className: 'row' }, link, button);
}

/** After each game, fills `box` with links that hold that game. */
export function offerLinks(game, box) {
  const offer = ({ detail: { replay } }) => {
    const status = create('p', { className: 'note', role: 'status' }, 'Each link holds your whole game.');
    box.replaceChildren(...Object.keys(LABELS).map((kind) => linkRow(kind, replay, status)), status);
    box.hidden = false;
  };
  game.addEventListener('win', offer);
  game.addEventListener('game-over', offer);
}
