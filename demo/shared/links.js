import { copy } from './copy.js';
import { nameOfDrawing } from './drawings.js';

const LABELS = { beat: 'Beat my game', watch: 'Watch my game' };

const create = (tag, properties, ...children) => {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
};

/** The game goes in the fragment, which no server sees and none cuts short. */
export const linkTo = (kind, replay, picture) =>
  `challenge.html#${new URLSearchParams({ ...(picture && { picture }), [kind]: replay })}`;

function linkRow(kind, href, status) {
  const label = LABELS[kind];
  const link = create('a', { href }, label);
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
    const picture = nameOfDrawing(game.src);
    const rows = Object.keys(LABELS).map((kind) => linkRow(kind, linkTo(kind, replay, picture), status));
    box.replaceChildren(...rows, status);
    box.hidden = false;
  };
  game.addEventListener('win', offer);
  game.addEventListener('game-over', offer);
}
